// What the functions share: exponents, polynomials, and arithmetic on pairs.
import type { Machine, Pair } from "./hardware.ts";

export function isNegative(m: Machine, x: number): boolean {
  return m.highWord(x) < 0;
}

export function withSignOf(m: Machine, size: number, x: number): number {
  return isNegative(m, x) ? -size : size;
}

/** x times 2^n, in two steps, so that n may be twice the largest exponent. */
export function scale(m: Machine, x: number, n: number): number {
  const power = (n: number): number => m.fromHighWord((n + m.bias) << m.exponentShift);
  return x * power(n >> 1) * power(n - (n >> 1));
}

/** A positive, finite x as a number from √½ to √2, and the power of two that it is multiplied by. */
export function split(m: Machine, x: number): [fraction: number, exponent: number] {
  const isSubnormal = x < 2 ** (1 - m.bias);
  const normal = isSubnormal ? x * 2 ** m.precision : x;
  const exponent = (m.highWord(normal) - m.rootHalf) >> m.exponentShift;
  return [scale(m, normal, -exponent), isSubnormal ? exponent - m.precision : exponent];
}

export function polynomial(m: Machine, x: number, coefficients: readonly number[]): number {
  return coefficients.reduce((sum, coefficient) => m.fma(sum, x, coefficient));
}

export function plus([a, aLow]: Pair, [b, bLow]: Pair): Pair {
  const sum = a + b;
  const taken = sum - a;
  return [sum, (a - (sum - taken)) + (b - taken) + (aLow + bLow)];
}

export function times(m: Machine, [a, aLow]: Pair, [b, bLow]: Pair): Pair {
  const product = a * b;
  return [product, m.fma(a, bLow, m.fma(aLow, b, m.fma(a, b, -product)))];
}
