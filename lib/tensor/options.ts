import { describe } from "../base/checks.ts";
import {
  checkedLater,
  declareOptions,
  numberIn,
  oneOf,
  record,
  rule,
  whole,
} from "../base/options.ts";
import { NUMBER_TYPES, type NumberType } from "../cuda/types/scalars.ts";
import type { Tensor } from "./tensor.ts";

/** For a function that is compiled. */
export interface CallbackOptions {
  /** The constants, tables and helpers that it names, as for `kernel`. A new value compiles it anew. */
  readonly uses?: Readonly<Record<string, unknown>>;
}

/** How to map. */
export interface MapOptions<T extends NumberType = NumberType> extends CallbackOptions {
  /** The type of the result. The default is that of `out`, or what the function is inferred to give. */
  readonly type?: T;
  /** A tensor of the result's shape to write to, which may be an operand. */
  readonly out?: Tensor<T>;
}

/** Which way to work. */
export interface AxisOptions {
  /** An axis, from 0. A negative one counts from the end. */
  readonly axis?: number;
}

/** Which random numbers to make. */
export interface RandomOptions {
  /** A whole number. The same seed gives the same tensor on every device. The default is a new one. */
  readonly seed?: number;
  /**
   * "uniform", the default, is from 0 up to 1, or over all of a whole type. "normal" has a mean of 0
   * and a deviation of 1.
   */
  readonly distribution?: "uniform" | "normal";
}

/** Which bins to count in. */
export interface HistogramOptions {
  /** How many, of equal width. The default is 10. */
  readonly bins?: number;
  /** Where they start and end. The default is from the least finite element to the greatest. */
  readonly range?: readonly [number, number];
}

const WANTED = `one of the exported ${NUMBER_TYPES.map(({ name }) => name).join(", ")}`;

export function checkNumberType(action: string, type: NumberType): void {
  if (NUMBER_TYPES.includes(type)) return;
  throw new TypeError(
    `Cannot ${action}: the type must be ${WANTED}, not ${type?.name ?? describe(type)}`,
  );
}

const axis = numberIn("a whole number", Number.isInteger);

export const checkCallbackOptions = declareOptions<CallbackOptions>({ uses: record });
export const checkAxisOptions = declareOptions<AxisOptions>({ axis });
export const checkReduceOptions = declareOptions<AxisOptions & CallbackOptions>({
  axis,
  uses: record,
});
export const checkMapOptions = declareOptions<MapOptions>({
  uses: record,
  type: (action, _name, type) => checkNumberType(action, type as NumberType),
  out: checkedLater,
});
export const checkRandomOptions = declareOptions<RandomOptions>({
  seed: whole(Number.MIN_SAFE_INTEGER),
  distribution: oneOf(["uniform", "normal"]),
});
export const checkHistogramOptions = declareOptions<HistogramOptions>({
  bins: whole(1, 2 ** 31 - 1),
  range: rule(
    "two finite numbers in order, such as [0, 256]",
    (range) =>
      Array.isArray(range) && range.length === 2 && range.every(Number.isFinite) &&
      range[0] <= range[1],
  ),
});

/** The default for options, which a map knows that it need not check. */
export const NO_OPTIONS = {};
