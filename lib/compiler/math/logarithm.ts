import type { Machine, Pair } from "./hardware.ts";
import { plus, polynomial, split, times, withSignOf } from "./parts.ts";

/** The logarithm of a number near 1, as 2 atanh(s), arranged so that its largest term is exact. */
export function logNearOne(m: Machine, x: number): number {
  const f = x - 1;
  const s = f / (2 + f);
  const z = s * s;
  return m.fma(-s, m.fma(-z, m.fma(z, polynomial(m, z, m.logSeries), m.twoThirds[0]), f), f);
}

/** The logarithm of a positive, finite x, with a dozen bits more than a float holds. */
export function fineLog(m: Machine, x: number): Pair {
  const [fraction, exponent] = split(m, x);
  const f = fraction - 1;
  const sum = 2 + f;
  const rough = f / sum;
  const s: Pair = [rough, m.fma(-rough, f - (sum - 2), m.fma(-rough, sum, f)) / sum];
  const z = times(m, s, s);
  const curve = plus(m.twoThirds, [z[0] * polynomial(m, z[0], m.logSeries), 0]);
  const ofFraction = plus([2 * s[0], 2 * s[1]], times(m, times(m, s, z), curve));
  return plus(times(m, [exponent, 0], m.ln2), ofFraction);
}

/** What every logarithm gives where x is not positive and finite, and else `ordinary`. */
export function logOr(x: number, ordinary: number): number {
  if (x > 0 && x < Infinity) return ordinary;
  return x === 0 ? -Infinity : x < 0 ? NaN : x;
}

export function log(m: Machine, x: number): number {
  const [fraction, exponent] = split(m, x);
  const small = m.fma(exponent, m.ln2[1], logNearOne(m, fraction));
  return logOr(x, m.fma(exponent, m.ln2[0], small));
}

export function log2(m: Machine, x: number): number {
  const [fraction, exponent] = split(m, x);
  return logOr(x, m.fma(logNearOne(m, fraction), Math.LOG2E, exponent));
}

/** By the fine logarithm, so that a power of ten gives a whole number. */
export function log10(m: Machine, x: number): number {
  const [high, low] = times(m, fineLog(m, x), m.log10e);
  return logOr(x, high + low);
}

export function log1p(_: Machine, x: number): number {
  const sum = 1 + x;
  if (sum === 1) return x;
  const rough = Math.log(sum);
  return Math.abs(rough) < Infinity ? rough + (x - (sum - 1)) / sum : rough;
}

export function asinh(m: Machine, x: number): number {
  const a = Math.abs(x);
  if (a > 2 ** 28) return withSignOf(m, Math.log(a) + Math.LN2, x);
  return withSignOf(m, Math.log1p(m.fma(a, a / (1 + Math.sqrt(m.fma(a, a, 1))), a)), x);
}

export function acosh(m: Machine, x: number): number {
  if (x > 2 ** 28) return Math.log(x) + Math.LN2;
  const excess = x - 1;
  return x < 1 ? NaN : Math.log1p(excess + Math.sqrt(m.fma(excess, excess, 2 * excess)));
}

export function atanh(m: Machine, x: number): number {
  const a = Math.abs(x);
  const excess = a < 0.5 ? m.fma(2 * a, a / (1 - a), 2 * a) : 2 * a / (1 - a);
  return withSignOf(m, 0.5 * Math.log1p(excess), x);
}
