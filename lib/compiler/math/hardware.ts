// What the functions in this folder are compiled with. They never run as JavaScript, and each is
// compiled once for `f32` and once for `f64`, with all of its floats in that width.
import type { FloatType } from "../form.ts";

/** A number that is too fine for one float: the nearest float, and what is left. */
export type Pair = readonly [high: number, low: number];

/** The instructions and constants of one width, which every function takes first. */
export interface Machine extends Constants {
  /** `a * b + c`, rounded once. */
  fma(a: number, b: number, c: number): number;
  /** The nearest `i32`. */
  nearest(x: number): number;
  /** The 32 bits of a float that hold its sign and exponent. */
  highWord(x: number): number;
  fromHighWord(bits: number): number;
}

export interface Constants {
  /** The bits of a float's fraction, and how many of those are in its high word. */
  readonly precision: number;
  readonly exponentShift: number;
  readonly bias: number;
  /** The high word of √½. */
  readonly rootHalf: number;
  /** Past this, `exp` is surely 0 or infinite. */
  readonly expLimit: number;
  /** Below this, an angle is reduced by three parts of π/2. */
  readonly angleLimit: number;
  readonly ln2: Pair;
  readonly log10e: Pair;
  readonly twoThirds: Pair;
  readonly halfPi: readonly [number, number, number];
  /** The digits of 2/π in base 4096, after `LEADING_ZEROS` zeros. */
  readonly twoOverPi: readonly number[];
  /** Digits of an argument, and of its reduced angle, in that base. */
  readonly argumentDigits: number;
  readonly angleDigits: number;
  /** Taylor series without their first terms, the highest power first. */
  readonly expSeries: readonly number[];
  readonly logSeries: readonly number[];
  readonly sinSeries: readonly number[];
  readonly cosSeries: readonly number[];
  readonly atanSeries: readonly number[];
}

export const LEADING_ZEROS = 6;

// Constants are worked out in fixed point, with more bits than the largest `f64` angle needs.
const BITS = 1400n;
const ONE = 1n << BITS;

/** atan(1/n) or, with a sign of 1, atanh(1/n). */
function inverseTangent(n: bigint, sign: bigint): bigint {
  let sum = 0n;
  for (let power = ONE / n, k = 1n; power !== 0n; power = sign * power / (n * n), k += 2n) {
    sum += power / k;
  }
  return sum;
}

const factorial = (n: number): number => n < 2 ? 1 : n * factorial(n - 1);

function series(terms: number, coefficient: (k: number) => number): number[] {
  return Array.from({ length: terms }, (_, k) => coefficient(k)).reverse();
}

export function constantsFor(width: FloatType): Constants {
  const either = <T>(single: T, double: T): T => width === "f32" ? single : double;
  const round = either(Math.fround, Number);
  const parts = (fixed: bigint): [number, number, number] => {
    let rest = fixed >> (BITS - 400n);
    return [0, 1, 2].map(() => {
      const part = round(Number(rest) / 2 ** 400);
      rest -= BigInt(part * 2 ** 400);
      return part;
    }) as [number, number, number];
  };
  const pair = (fixed: bigint): Pair => [parts(fixed)[0], parts(fixed)[1]];
  const halfPi = 8n * inverseTangent(5n, -1n) - 2n * inverseTangent(239n, -1n);
  const ln2 = 2n * inverseTangent(3n, 1n);
  const ln10 = 3n * ln2 + 2n * inverseTangent(9n, 1n);
  const twoOverPi = ONE * ONE / halfPi;
  return {
    precision: either(23, 52),
    exponentShift: either(23, 20),
    bias: either(127, 1023),
    rootHalf: either(0x3f3504f3, 0x3fe6a09e),
    expLimit: either(110, 760),
    angleLimit: either(1e5, 1e9),
    ln2: pair(ln2),
    log10e: pair(ONE * ONE / ln10),
    twoThirds: pair(2n * ONE / 3n),
    halfPi: parts(halfPi),
    twoOverPi: Array.from(
      { length: LEADING_ZEROS + either(20, 104) },
      (_, index) => Number((twoOverPi >> (BITS - 12n * BigInt(index - LEADING_ZEROS + 1))) & 4095n),
    ),
    argumentDigits: either(3, 6),
    angleDigits: either(7, 13),
    expSeries: series(either(7, 12), (k) => 1 / factorial(k + 2)),
    logSeries: series(either(5, 11), (k) => 2 / (2 * k + 5)),
    sinSeries: series(either(4, 8), (k) => (-1) ** (k + 1) / factorial(2 * k + 3)),
    cosSeries: series(either(5, 8), (k) => (-1) ** (k + 1) / factorial(2 * k + 2)),
    atanSeries: series(either(10, 25), (k) => (-1) ** (k + 1) / (2 * k + 3)),
  };
}
