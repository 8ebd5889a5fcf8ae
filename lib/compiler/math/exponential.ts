import type { Machine } from "./hardware.ts";
import { polynomial, scale, withSignOf } from "./parts.ts";

/** e^(x + low) as (1 + near + tail) times 2^n, where `near` is exact and `tail` is small. */
export function expParts(
  m: Machine,
  x: number,
  low?: number,
): { near: number; tail: number; n: number } {
  // Written so that a NaN passes through.
  const limited = Math.abs(x) > m.expLimit ? withSignOf(m, m.expLimit, x) : x;
  const n = m.nearest(limited * Math.LOG2E);
  const near = m.fma(n, -m.ln2[0], limited);
  const left = low === undefined ? n * -m.ln2[1] : m.fma(n, -m.ln2[1], limited === x ? low : 0);
  const curve = near * near * polynomial(m, near, m.expSeries);
  return { near, tail: m.fma(left, near + curve, left) + curve, n };
}

/** e^(x + low) times 2^shift, rounded once, so that an exact power comes out exactly. */
export function scaledExp(m: Machine, x: number, low: number | undefined, shift: number): number {
  const { near, tail, n } = expParts(m, x, low);
  const rough = 1 + near;
  return scale(m, rough + (1 - rough + near + tail), n + shift);
}

export function exp(m: Machine, x: number): number {
  const { near, tail, n } = expParts(m, x);
  return scale(m, 1 + (near + tail), n);
}

export function expm1(m: Machine, x: number): number {
  const { near, tail, n } = expParts(m, x);
  if (x === 0) return x;
  if (n > m.precision + 2) return scale(m, 1 + (near + tail), n);
  const power = scale(m, 1, n);
  return m.fma(tail, power, m.fma(near, power, power - 1));
}

export function sinh(m: Machine, x: number): number {
  const size = Math.abs(x);
  if (size > 20) return withSignOf(m, scaledExp(m, size, undefined, -1), x);
  const grown = Math.expm1(size);
  const twice = size < 1 ? 2 * grown - grown * grown / (grown + 1) : grown + grown / (grown + 1);
  return withSignOf(m, 0.5 * twice, x);
}

export function cosh(m: Machine, x: number): number {
  const half = scaledExp(m, Math.abs(x), undefined, -1);
  return half + 0.25 / half;
}

export function tanh(m: Machine, x: number): number {
  const grown = Math.expm1(2 * Math.abs(x));
  return withSignOf(m, grown < 2 ? grown / (grown + 2) : 1 - 2 / (grown + 2), x);
}
