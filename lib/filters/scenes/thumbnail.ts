// A frame as scene cuts are judged: about a thousand cells of brightness.
import type { FrameFormat } from "../../image/format.ts";
import { type Grid, MAX_CELL_WIDTH } from "../brightness/grid.ts";

const CELLS = 1200;

/** A small picture, in 8-bit codes above black. */
export interface Thumbnail {
  readonly columns: number;
  readonly rows: number;
  readonly cells: Float32Array;
}

/** Nearly square cells over one field, since a cut in interlaced video may fall between the two. */
export function thumbnailGrid({ width, height }: FrameFormat): Grid {
  const side = Math.sqrt(width * height / CELLS), rowStep = height > 1 ? 2 : 1;
  const fieldRows = Math.floor(height / rowStep);
  const within = (size: number, most: number): number =>
    Math.min(Math.max(Math.round(size), 1), most);
  const cellWidth = within(side, Math.min(width, MAX_CELL_WIDTH));
  const cellHeight = within(side / rowStep, fieldRows);
  const [columns, rows] = [Math.floor(width / cellWidth), Math.floor(fieldRows / cellHeight)];
  return { columns, rows, cellWidth, cellHeight, rowStep };
}
