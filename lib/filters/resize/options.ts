import {
  anyCaseOf,
  declareOptions,
  numeric,
  type OptionsCheck,
  required,
} from "../../base/options.ts";

/** How a resize weighs the source's pixels. */
export type ResizeFilter =
  | "box"
  | "area"
  | "bilinear"
  | "bicubic"
  | "lanczos"
  | "bicubic-hs"
  | "bicubic-hq";

/** Every filter. */
export const RESIZE_FILTERS: readonly ResizeFilter[] = [
  "box",
  "area",
  "bilinear",
  "bicubic",
  "lanczos",
  "bicubic-hs",
  "bicubic-hq",
];

/** Options of `resize`. */
export interface ResizeOptions {
  /** Pixels across. */
  readonly width: number;
  /** Pixels down. */
  readonly height: number;
  /** How source pixels are weighed. The default is "bicubic" (Catmull-Rom). */
  readonly filter?: ResizeFilter;
}

/** Checks the options of `resize`. A frame or its format may serve as the size. */
export const checkResizeOptions: OptionsCheck<ResizeOptions> = declareOptions(
  { width: required(numeric), height: required(numeric), filter: anyCaseOf(RESIZE_FILTERS) },
  { open: true },
);
