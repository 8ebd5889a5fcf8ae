/** An integer FIR filter, as the classic tables hold it. */
export interface FirFilter {
  /** One row of symmetric taps, or several rows for a two-dimensional filter. */
  readonly taps: readonly number[] | readonly (readonly number[])[];
  /** The weighted sum is shifted right by this many bits. */
  readonly shift: number;
  /**
   * What the shifted sum multiplies a flat picture by. Filters of gain 2 are made for half-empty
   * Bayer planes, and those of gain 0 are band-pass.
   */
  readonly gain: 0 | 1 | 2;
  /** The constant of `filter_tables.ptx` that holds it, and its row there. */
  readonly origin: readonly [table: string, row: number];
}

/** The name of one of {@linkcode FIR_FILTERS}. */
export type FirName =
  | "blur-box"
  | "blur-binomial"
  | "blur-tent"
  | "blur-light"
  | "lowpass-steep"
  | "blur-heavy"
  | "lowpass-binomial"
  | "sharpen"
  | "sharpen-fine"
  | "boost-detail"
  | "lowpass-flat"
  | "fill-checkerboard"
  | "lowpass-checkerboard";

/** The 13 classic filters, which `convolve` takes by name. */
export const FIR_FILTERS: Readonly<Record<FirName, FirFilter>> = {
  "blur-box": { taps: [1, 2, 2, 2, 1], shift: 2, gain: 2, origin: ["d_vlpf", 0] },
  "blur-binomial": { taps: [1, 4, 6, 4, 1], shift: 3, gain: 2, origin: ["d_vlpf", 1] },
  "blur-tent": { taps: [0, 1, 2, 1, 0], shift: 1, gain: 2, origin: ["d_vlpf", 2] },
  "blur-light": { taps: [-1, 4, 10, 4, -1], shift: 3, gain: 2, origin: ["d_vlpf", 3] },
  "lowpass-steep": { taps: [-1, 3, 9, 10, 9, 3, -1], shift: 5, gain: 1, origin: ["d_hlpf", 0] },
  "blur-heavy": { taps: [1, 4, 7, 8, 7, 4, 1], shift: 5, gain: 1, origin: ["d_hlpf", 1] },
  "lowpass-binomial": { taps: [0, 1, 4, 6, 4, 1, 0], shift: 4, gain: 1, origin: ["d_hlpf", 2] },
  "sharpen": { taps: [0, -1, 0, 2, 0, -1, 0], shift: 0, gain: 0, origin: ["d_apc", 0] },
  "sharpen-fine": { taps: [1, -2, -1, 4, -1, -2, 1], shift: 0, gain: 0, origin: ["d_apc", 1] },
  "boost-detail": {
    taps: [1, -4, 9, -14, 6, 68, 6, -14, 9, -4, 1],
    shift: 6,
    gain: 1,
    origin: ["d_ylpf", 0],
  },
  "lowpass-flat": {
    taps: [0, 0, 1, -6, 15, 44, 15, -6, 1, 0, 0],
    shift: 6,
    gain: 1,
    origin: ["d_ylpf", 1],
  },
  "fill-checkerboard": {
    taps: [[-5, 0, -5], [0, 32, 0], [10, 64, 10], [0, 32, 0], [-5, 0, -5]],
    shift: 6,
    gain: 2,
    origin: ["d_spfa", 0],
  },
  "lowpass-checkerboard": {
    taps: [[-1, -1, -1], [8, 16, 8], [18, 34, 18], [8, 16, 8], [-1, -1, -1]],
    shift: 6,
    gain: 2,
    origin: ["d_spfa", 1],
  },
};

/**
 * Bilinear weights at quarter offsets, in sixteenths. Row `2 * py + px` is for the position
 * (1/4 + px/2, 1/4 + py/2), and weighs the top-left, top-right, bottom-left and bottom-right samples.
 */
export const BAYER_WEIGHTS: readonly (readonly [number, number, number, number])[] = [
  [9, 3, 3, 1],
  [3, 9, 1, 3],
  [3, 1, 9, 3],
  [1, 3, 3, 9],
];

/** A piecewise cubic. At distance x, row `floor(x)` gives a·x³ + b·x² + c·x + d; past them, 0. */
export type CubicTable = readonly (readonly [a: number, b: number, c: number, d: number])[];

/** Keys' four-tap cubic with a = -1, which is sharper than Catmull-Rom. */
export const BICUBIC_HS: CubicTable = [
  [1, -2, 0, 1],
  [-1, 5, -8, 4],
];

/** An eight-tap Hermite cubic, close to Lanczos-4. */
export const BICUBIC_HQ: CubicTable = [
  [0.875, -1.875, 0, 1],
  [-0.75, 4.125, -7.125, 3.75],
  [0.25, -2.125, 5.875, -5.25],
  [-0.125, 1.375, -5, 6],
];

const sinc = (x: number): number => x === 0 ? 1 : Math.sin(Math.PI * x) / (Math.PI * x);

/** Lanczos's three-lobed curve, at a distance of up to 3. */
export const lanczos3 = (distance: number): number => sinc(distance) * sinc(distance / 3);
