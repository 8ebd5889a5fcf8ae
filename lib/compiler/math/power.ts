import { scaledExp } from "./exponential.ts";
import type { Machine } from "./hardware.ts";
import { fineLog } from "./logarithm.ts";
import { isNegative, scale, split, times, withSignOf } from "./parts.ts";

export function pow(m: Machine, x: number, y: number): number {
  if (y === 0) return 1;
  const size = Math.abs(x);
  const isWhole = Math.trunc(y) === y;
  const isEndless = Math.abs(y) === Infinity;
  if (x !== x || y !== y || (size === 1 && isEndless)) return NaN;
  if (x < 0 && size < Infinity && !isWhole) return NaN;
  let result = (size > 1) === (y > 0) ? Infinity : 0;
  if (size > 0 && size < Infinity && !isEndless) {
    const [high, low] = times(m, fineLog(m, size), [y, 0]);
    result = scaledExp(m, high, low, 0);
  }
  const isOdd = isWhole && Math.trunc(0.5 * y) !== 0.5 * y;
  return isOdd && isNegative(m, x) ? -result : result;
}

export function cbrt(m: Machine, x: number): number {
  const size = Math.abs(x);
  if (!(size > 0 && size < Infinity)) return x;
  const [fraction, exponent] = split(m, size);
  const third = Math.floor(exponent / 3);
  const cube = fraction * (1 << (exponent - 3 * third));
  const guess = Math.exp(Math.log(cube) * (1 / 3));
  // One step of Newton's method, from an error that is worked out exactly.
  const square = guess * guess;
  const error = m.fma(-guess, m.fma(guess, guess, -square), m.fma(-guess, square, cube));
  return withSignOf(m, scale(m, guess + error / (3 * square), third), x);
}

export function hypot(m: Machine, x: number, y: number): number {
  if (Math.abs(x) === Infinity || Math.abs(y) === Infinity) return Infinity;
  const larger = Math.max(Math.abs(x), Math.abs(y));
  if (!(larger > 0)) return larger;
  const [a, exponent] = split(m, larger);
  const b = scale(m, Math.min(Math.abs(x), Math.abs(y)), -exponent);
  return scale(m, Math.sqrt(m.fma(a, a, b * b)), exponent);
}

/** `x % y`, which is exact: each turn takes off a multiple that a float can count. */
export function remainder(m: Machine, x: number, y: number): number {
  const divisor = Math.abs(y);
  let left = Math.abs(x);
  if (!(left < Infinity && divisor > 0)) return NaN;
  while (left >= divisor) {
    let step = divisor;
    while (step * 2 ** 20 <= left) step *= 2 ** 20;
    left = m.fma(-Math.trunc(left / step), step, left);
    // The quotient may have been rounded up to a whole number.
    if (left < 0) left += step;
  }
  return withSignOf(m, left, x);
}
