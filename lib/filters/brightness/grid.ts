// A picture's brightness, summed over a grid of cells. Borders and scene cuts are found from it.
import { rangeOf } from "../../image/assumed_tags.ts";
import type { FrameFormat } from "../../image/format.ts";
import type { PixelLayout } from "../../image/pixel_format.ts";

/** Cells from the top left of a frame. What is left over at the right and the bottom is not read. */
export interface Grid {
  readonly columns: number;
  readonly rows: number;
  /** Pixels across a cell, up to {@linkcode MAX_CELL_WIDTH}. */
  readonly cellWidth: number;
  /** Rows of pixels that a cell sums. */
  readonly cellHeight: number;
  /** 2 to read one field, in which case `cellHeight` counts the field's rows. */
  readonly rowStep: 1 | 2;
}

/** The widest cell that a block of the kernel can hold, wherever it starts. */
export const MAX_CELL_WIDTH = 480;

/** How samples become brightness. Its members are constants to the compiler. */
export interface Coding {
  readonly isRgb: boolean;
  readonly float: boolean;
  /** The bits of a stored sample that are in use, from the lowest up. */
  readonly bits: number;
}

/** Brightness has ten bits, whatever the format has: this many steps to an 8-bit code. */
const STEPS = 4;

export function codingOf({ family, float, depth, shift }: PixelLayout): Coding {
  return { isRgb: family === "rgb", float, bits: depth + shift };
}

function levelOf(sample: number, { float, bits }: Coding): number {
  if (float) {
    return sample > 0 ? Math.round(Math.fround(Math.min(sample, 1) * (255 * STEPS))) | 0 : 0;
  }
  return bits < 10 ? sample << 10 - bits : sample >> bits - 10;
}

/**
 * A pixel's brightness, from its first three samples, of which luma and grey use one. Red and blue
 * weigh the same, so their order does not matter.
 */
export function brightness(first: number, second: number, third: number, coding: Coding): number {
  if (!coding.isRgb) return levelOf(first, coding);
  return levelOf(first, coding) + 2 * levelOf(second, coding) + levelOf(third, coding) >> 2;
}

/** What a kernel's `uses` needs for {@linkcode brightness}. */
export const BRIGHTNESS: Readonly<Record<string, unknown>> = { brightness, levelOf, STEPS };

/** Each cell's mean, in 8-bit codes above black. */
export function cellMeans(format: FrameFormat, grid: Grid, sums: Int32Array): Float32Array {
  const black = rangeOf(format) === "limited" ? 16 : 0;
  const scale = 1 / (STEPS * grid.cellWidth * grid.cellHeight),
    means = new Float32Array(sums.length);
  for (let cell = 0; cell < sums.length; cell++) means[cell] = sums[cell]! * scale - black;
  return means;
}
