// What is measured between a frame and the one before it. The CPU loop and the kernel both use it.
import { type FrameFormat, planeSizes } from "../../image/format.ts";
import { pixelLayout } from "../../image/pixel_format.ts";

/** A tile's samples across. */
export const TILE_WIDTH = 32;
/** A tile's row pairs down. A pair is a row of the top field and the row below it. */
export const TILE_PAIRS = 16;
/** The rows that one comparison reads, from a row of the top field on. */
export const WINDOW_ROWS = 6;
/** What a tile sums to where two fields differ by one 8-bit code throughout. */
export const ONE_CODE = 8 * 8 * TILE_WIDTH * TILE_PAIRS;

/** Where each of a tile's sums lies. Each is the squared distance between two fields. */
export const SUM = {
  /** The frame's own two fields. */
  own: 0,
  /** Its top field and the previous bottom field, which are neighbours if the top comes first. */
  topFirst: 1,
  /** Its bottom field and the previous top field. */
  bottomFirst: 2,
  /** Its top field and the previous one. */
  top: 3,
  /** Its bottom field and the previous one. */
  bottom: 4,
} as const;

/** How many sums a tile has. */
export const SUMS = 5;

/** Every tile's sums, end to end, row by row. */
export type Measures = Int32Array;

/** Keeps an 8-bit sample in each half of a word. */
export const BOTH_HALVES = 0x00ff00ff;

/**
 * Adds two columns of a window to a tile's `sums`. Row r of the window is word `at + r * stride` of each
 * frame, and `word >>> shift & mask` leaves one column's 8-bit sample in each half.
 *
 * Each field is first interpolated at the window's middle, so that a top field can be compared with
 * a bottom one: a slope or a curve cancels, and what is left is combing.
 */
export function addColumns(
  sums: Int32Array,
  before: ArrayLike<number>,
  now: ArrayLike<number>,
  at: number,
  stride: number,
  shift: number,
  mask: number,
): void {
  const row1 = at + stride, row2 = row1 + stride, row3 = row2 + stride;
  const row4 = row3 + stride, row5 = row4 + stride;
  // The weights add up to 16, so neither half spills into the other.
  const tops = (now[at]! >>> shift & mask) + 10 * (now[row2]! >>> shift & mask) +
    5 * (now[row4]! >>> shift & mask);
  const bottoms = (now[row5]! >>> shift & mask) + 10 * (now[row3]! >>> shift & mask) +
    5 * (now[row1]! >>> shift & mask);
  const topsBefore = (before[at]! >>> shift & mask) + 10 * (before[row2]! >>> shift & mask) +
    5 * (before[row4]! >>> shift & mask);
  const bottomsBefore = (before[row5]! >>> shift & mask) + 10 * (before[row3]! >>> shift & mask) +
    5 * (before[row1]! >>> shift & mask);
  // Dropping each half's lowest bit keeps a tile's sums within 31 bits.
  for (let bit = 1; bit < 32; bit += 16) {
    const top = tops >> bit & 0x7fff, topBefore = topsBefore >> bit & 0x7fff;
    const bottom = bottoms >> bit & 0x7fff, bottomBefore = bottomsBefore >> bit & 0x7fff;
    sums[0]! += Math.imul(top - bottom, top - bottom);
    sums[1]! += Math.imul(top - bottomBefore, top - bottomBefore);
    sums[2]! += Math.imul(bottom - topBefore, bottom - topBefore);
    sums[3]! += Math.imul(top - topBefore, top - topBefore);
    sums[4]! += Math.imul(bottom - bottomBefore, bottom - bottomBefore);
  }
}

/** The part of the first plane that is measured, and its tiles. */
export interface Tiling {
  /** Samples across. Packed RGB has three or four to a pixel. */
  readonly width: number;
  /** The row on which the first window starts. */
  readonly firstRow: number;
  /** Windows down, each one row pair below the last. */
  readonly pairs: number;
  /** Tiles across. The last may be narrower. */
  readonly across: number;
  /** Tiles down. The last may be lower. */
  readonly down: number;
  /** The bits that a sample takes up: 8 or 16. */
  readonly bits: number;
  /** The bits to drop from a sample to leave its top eight. */
  readonly shift: number;
}

/** Tiles frames that have at least `WINDOW_ROWS` rows. */
export function tiling(format: FrameFormat): Tiling {
  const { depth, shift, sampleBytes } = pixelLayout(format.pixelFormat);
  const { width, channels, height } = planeSizes(format)[0]!;
  // Captions at the top and a tape's head switch at the bottom change with every field.
  const margin = 2 * Math.round(height / 128);
  const pairs = (height - 2 * margin - WINDOW_ROWS >> 1) + 1;
  return {
    width: width * channels,
    firstRow: margin,
    pairs,
    across: Math.ceil(width * channels / TILE_WIDTH),
    down: Math.ceil(pairs / TILE_PAIRS),
    bits: 8 * sampleBytes,
    shift: depth + shift - 8,
  };
}

/** How many numbers a frame's `Measures` has. */
export function measuresLength({ across, down }: Tiling): number {
  return across * down * SUMS;
}
