import { anyCaseOf, declareOptions, type OptionsCheck } from "../../base/options.ts";

/** The two filters that go by the name bwdif, and the network that improves on the first. */
export type DeinterlaceMethod = "bwdif" | "bwdif-classic" | "neural";

/** Every method, the default first. */
export const DEINTERLACE_METHODS: readonly DeinterlaceMethod[] = [
  "bwdif",
  "bwdif-classic",
  "neural",
];

/** Options of `deinterlace`. */
export interface DeinterlaceOptions {
  /**
   * "bwdif" (the default) equals FFmpeg's CPU filter, and "bwdif-classic" its CUDA filter. "neural"
   * makes much better pictures, and is slow without a GPU.
   */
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
