// From what the user asked for to the integer filter that both back ends run.
import { matchChoice } from "../../base/checks.ts";
import {
  anyCaseOf,
  declareOptions,
  numberIn,
  numeric,
  type OptionsCheck,
  required,
  rule,
} from "../../base/options.ts";
import { ratio } from "../../base/ratio.ts";
import { FIR_FILTERS, type FirName } from "../../image/filter_tables.ts";

/** The most taps in either direction. */
const MAX_TAPS = 31;

/** The most that taps' magnitudes add up to, so that one pass over 16-bit samples fits 32 bits. */
const MAX_WEIGHT = 32767;

const MAX_AMOUNT = 16;
// Sharpening by an amount is done to about one part in this.
const AMOUNT_STEPS = 256;

/** What {@linkcode convolve} filters with. */
export interface ConvolveOptions {
  /**
   * A filter's name, one row of whole numbers to run across and then down, or the rows of a
   * two-dimensional filter. Each side has an odd number of taps, up to 31. The first tap weighs the
   * pixel to the left or above.
   */
  readonly taps: FirName | readonly number[] | readonly (readonly number[])[];
  /** Which way one row of taps runs. The default is "both". */
  readonly direction?: "both" | "horizontal" | "vertical";
  /**
   * How much a band-pass filter, whose taps add up to zero, sharpens: from 0 to 16. The default
   * is 1, which at most doubles the contrast of the detail that it passes.
   */
  readonly amount?: number;
  /**
   * Divides the weighted sum, in each direction. The default is the sum of the taps, which keeps the
   * picture's brightness. With it, a band-pass filter gives its own response and does not sharpen.
   */
  readonly divisor?: number;
  /** Added to every result but chroma, in the samples' own units. The default is 0. */
  readonly offset?: number;
}

/** Checks the options of `convolve`. {@linkcode designFir} checks that they make a filter. */
export const checkConvolveOptions: OptionsCheck<ConvolveOptions> = declareOptions({
  taps: required(
    rule("a filter's name or a list", (taps) => typeof taps === "string" || Array.isArray(taps)),
  ),
  direction: anyCaseOf(["both", "horizontal", "vertical"]),
  amount: numberIn(`from 0 to ${MAX_AMOUNT}`, (amount) => amount >= 0 && amount <= MAX_AMOUNT),
  divisor: numeric,
  offset: rule("a finite number", Number.isFinite),
});

type Taps = readonly number[];

/** A filter ready to run. A sample becomes its weighted sum over `divisor`. */
export interface Fir {
  /** Rows of taps. */
  readonly matrix: readonly Taps[];
  /** Taps for a second pass, downwards, when the filter is separable. `matrix` is then one row. */
  readonly down?: Taps;
  /** Positive. */
  readonly divisor: number;
}

const sum = (taps: Taps): number => taps.reduce((total, tap) => total + tap, 0);
const magnitude = (taps: Taps): number => sum(taps.map(Math.abs));

/** What the weighted sum multiplies a flat picture by. */
export function flatGain({ matrix, down = [1] }: Fir): number {
  return sum(matrix.flat()) * sum(down);
}

/** The most that the weighted sum can multiply a sample by. */
export function peakGain({ matrix, down = [1] }: Fir): number {
  return magnitude(matrix.flat()) * magnitude(down);
}

/** Checks the taps, and normalises them or makes them sharpen. */
export function designFir(options: ConvolveOptions): Fir {
  const { rows, isOneRow } = readTaps(options.taps);
  const { direction = "both" } = options;
  if (!isOneRow && direction !== "both") {
    throw new TypeError(`Cannot run two-dimensional taps in the ${direction} direction alone`);
  }

  const { matrix, divisor } = scaled(rows, options);
  if (!isOneRow || direction === "horizontal") return { matrix, divisor };
  if (direction === "vertical") return { matrix: [[1]], down: matrix[0]!, divisor };
  return { matrix, down: matrix[0]!, divisor: divisor * divisor };
}

function readTaps(given: ConvolveOptions["taps"]): { rows: Taps[]; isOneRow: boolean } {
  const taps = Array.isArray(given)
    ? given
    : FIR_FILTERS[matchChoice("filter", given, Object.keys(FIR_FILTERS) as FirName[])].taps;
  const isOneRow = !Array.isArray(taps[0]);
  const rows = (isOneRow ? [taps] : taps) as Taps[];
  const width = rows[0]!.length;
  if (!rows.every((row) => Array.isArray(row) && row.length === width)) {
    throw new TypeError("Cannot convolve with rows of taps that differ in length");
  }
  if ([width, rows.length].some((side) => side % 2 === 0 || side > MAX_TAPS)) {
    throw new RangeError(
      `Cannot convolve with ${isOneRow ? width : `${width}x${rows.length}`} taps: ` +
        `give an odd number, up to ${MAX_TAPS}, so that one is at the centre`,
    );
  }
  const flat = rows.flatMap((row) => [...row]);
  for (const tap of flat) {
    if (Number.isInteger(tap)) continue;
    throw new TypeError(
      `Cannot convolve with a tap of ${tap}: give whole numbers, which are divided by their sum`,
    );
  }
  if (magnitude(flat) === 0 || magnitude(flat) > MAX_WEIGHT) {
    throw new RangeError(
      `Cannot convolve with taps whose magnitudes add up to ${magnitude(flat)}: ` +
        `the total must be from 1 to ${MAX_WEIGHT}`,
    );
  }
  return { rows, isOneRow };
}

function scaled(rows: readonly Taps[], { amount, divisor }: ConvolveOptions): Fir {
  const total = sum(rows.flat());
  if (total === 0 && divisor === undefined) return sharpening(rows, amount ?? 1);
  if (amount !== undefined) {
    throw new TypeError(
      `Cannot convolve by an amount of ${amount}: it is for sharpen, sharpen-fine and ` +
        "other taps that add up to zero, without a divisor",
    );
  }
  if (
    divisor !== undefined && !(Number.isInteger(divisor) && divisor >= 1 && divisor <= MAX_WEIGHT)
  ) {
    throw new RangeError(
      `Cannot convolve with a divisor of ${divisor}: give a whole number from 1 to ${MAX_WEIGHT}`,
    );
  }
  const sign = Math.sign(divisor ?? total);
  return {
    matrix: rows.map((row) => row.map((tap) => sign * tap)),
    divisor: Math.abs(divisor ?? total),
  };
}

// The picture plus `amount` times its band-pass response, over the taps' magnitudes.
function sharpening(rows: readonly Taps[], amount: number): Fir {
  const weight = magnitude(rows.flat());
  // The finest steps that keep the result within MAX_WEIGHT.
  const steps = Math.min(AMOUNT_STEPS, Math.floor(MAX_WEIGHT / weight / (1 + Math.ceil(amount))));
  if (steps === 0) {
    throw new RangeError(`Cannot sharpen by ${amount} with taps this large: scale them down`);
  }
  const [numerator, denominator] = ratio(Math.round(amount * steps), steps);
  const divisor = denominator * weight;
  const matrix = rows.map((row) => row.map((tap) => numerator * tap));
  const middle = matrix[rows.length >> 1]!;
  middle[middle.length >> 1]! += divisor;
  return { matrix, divisor };
}
