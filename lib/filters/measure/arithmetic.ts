// The arithmetic of PSNR and SSIM, which the CPU calls and the kernel is compiled from. Every sum
// is a whole number, so the order of adding does not matter, and both give the same bits.
import type { PixelLayout } from "../../image/pixel_format.ts";

/** The side of a block. SSIM's windows are two blocks each way, and start at every block. */
export const BLOCK = 4;

/** The similarity of equal windows. It is the largest for which a warp's sum fits 32 bits. */
export const ALIKE = 2 ** 22;

/** A frame's squared error can pass 2^53, so it is summed in two parts, split at this number. */
export const ERROR_SPLIT = 2 ** 26;

/** Each channel's sums are: its squared error's high part, the low part, and its similarity. */
export const SUMS_PER_CHANNEL = 3;

/** Sums over some samples of two pictures. */
export interface Moments {
  a: number;
  b: number;
  /** Of both pictures together. */
  squares: number;
  products: number;
}

/** SSIM's two constants, which steady it in dark and in flat windows. */
export interface Stabilisers {
  readonly light: number;
  readonly contrast: number;
}

const WINDOW_SAMPLES = 4 * BLOCK * BLOCK;

/**
 * The (0.01 L)² and (0.03 L)² of Wang, Bovik, Sheikh and Simoncelli, scaled for sums in place of
 * means. The first is 64 times less than theirs, as ffmpeg's figures for dark pictures show.
 */
export function stabilisersFor({ depth }: PixelLayout): Stabilisers {
  const peak = 2 ** depth - 1;
  return {
    light: Math.round((0.01 * peak) ** 2 * WINDOW_SAMPLES),
    contrast: Math.round((0.03 * peak) ** 2 * WINDOW_SAMPLES * (WINDOW_SAMPLES - 1)),
  };
}

/** The highest code, where samples have spare bits above it, which a damaged file may set. Else 0. */
export function ceilingOf({ depth, shift, sampleBytes }: PixelLayout): number {
  return depth + shift < 8 * sampleBytes ? 2 ** depth - 1 : 0;
}

/** A stored sample's value. */
export function codeOf(stored: number, shift: number, ceiling: number): number {
  return ceiling > 0 ? Math.min(stored, ceiling) : stored >> shift;
}

export function noMoments(): Moments {
  return { a: 0, b: 0, squares: 0, products: 0 };
}

export function addSamples(sums: Moments, a: number, b: number): void {
  sums.a += a;
  sums.b += b;
  sums.squares = sums.squares + a * a + b * b;
  sums.products += a * b;
}

export function joined(one: Moments, other: Moments): Moments {
  return {
    a: one.a + other.a,
    b: one.b + other.b,
    squares: one.squares + other.squares,
    products: one.products + other.products,
  };
}

export function squaredError({ squares, products }: Moments): number {
  return squares - 2 * products;
}

/** A window's SSIM, from -ALIKE to ALIKE. Each rounding is spelt out, so that the CPU makes it too. */
export function similarity({ a, b, squares, products }: Moments, steady: Stabilisers): number {
  const meanProduct = a * b, meanSquares = a * a + b * b;
  const covariance = WINDOW_SAMPLES * products - meanProduct;
  const variances = WINDOW_SAMPLES * squares - meanSquares;
  const shared = Math.fround(2 * meanProduct + steady.light) *
    Math.fround(2 * covariance + steady.contrast);
  const whole = Math.fround(meanSquares + steady.light) * Math.fround(variances + steady.contrast);
  return Math.round(Math.fround(Math.fround(shared) / Math.fround(whole)) * ALIKE) | 0;
}

/** What a kernel's `uses` needs for the functions above. */
export const ARITHMETIC: Readonly<Record<string, unknown>> = {
  ALIKE,
  BLOCK,
  ERROR_SPLIT,
  SUMS_PER_CHANNEL,
  WINDOW_SAMPLES,
  addSamples,
  codeOf,
  joined,
  noMoments,
  similarity,
  squaredError,
};
