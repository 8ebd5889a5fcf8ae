import { anyCaseOf, declareOptions, type OptionsCheck } from "../../base/options.ts";

/** The two filters that go by the name bwdif. */
export type DeinterlaceMethod = "bwdif" | "bwdif-classic";

/** Every method, the default first. */
export const DEINTERLACE_METHODS: readonly DeinterlaceMethod[] = ["bwdif", "bwdif-classic"];

/** Options of `deinterlace`. */
export interface DeinterlaceOptions {
  /** "bwdif" (the default) equals FFmpeg's CPU filter, and "bwdif-classic" its CUDA filter. */
  readonly method?: DeinterlaceMethod;
  /** Which field was shot first. "auto" (the default) follows the clip's flag or its pictures. */
  readonly fieldOrder?: "auto" | "tff" | "bff";
  /** A picture for each "field" (the default), which doubles the rate, or for each "frame". */
  readonly rate?: "field" | "frame";
}

/** Checks the options of `deinterlace`. */
export const checkDeinterlaceOptions: OptionsCheck<DeinterlaceOptions> = declareOptions({
  method: anyCaseOf(DEINTERLACE_METHODS),
  fieldOrder: anyCaseOf(["auto", "tff", "bff"]),
  rate: anyCaseOf(["field", "frame"]),
});
