import { anyCaseOf, declareOptions, type OptionsCheck } from "../../base/options.ts";

/**
 * Options of `detelecine`.
 *
 * @example
 * ```ts
 * import { detelecine, type DetelecineOptions } from "@weft/cuda/video";
 *
 * // For whole pictures at 30 frames a second, whose fields may be out of step.
 * const options: DetelecineOptions = { pulldown: "2:2" };
 * const step = detelecine(options);
 * ```
 */
export interface DetelecineOptions {
  /**
   * "3:2" gives four frames for five, and "2:2" keeps the rate. "auto" (the default) takes the
   * first at 29.97 or 30 frames a second, and the second at 25.
   */
  readonly pulldown?: "auto" | "3:2" | "2:2";
  /** Which field comes first. "auto" (the default) follows the pictures, and then the clip's mark. */
  readonly fieldOrder?: "auto" | "tff" | "bff";
}

/** The choices for `pulldown`, the default first. */
export const PULLDOWNS: readonly string[] = ["auto", "3:2", "2:2"];

/** Checks the options of `detelecine`. */
export const checkDetelecineOptions: OptionsCheck<DetelecineOptions> = declareOptions({
  pulldown: anyCaseOf(PULLDOWNS),
  fieldOrder: anyCaseOf(["auto", "tff", "bff"]),
});
