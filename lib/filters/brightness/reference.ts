import type { Frame } from "../../image/frame.ts";
import { brightness, codingOf, type Grid } from "./grid.ts";

/** The sum of each cell, row by row. The grid starts at `firstRow`, which chooses the field. */
export function sumCells(frame: Frame, grid: Grid, firstRow = 0): Int32Array {
  const { columns, rows, cellWidth, cellHeight, rowStep } = grid;
  const { data, stride, channels } = frame.planes[0]!, coding = codingOf(frame.layout);
  const next = coding.isRgb ? 1 : 0, sums = new Int32Array(columns * rows);
  for (let line = 0; line < rows * cellHeight; line++) {
    const firstCell = Math.floor(line / cellHeight) * columns;
    let at = (firstRow + line * rowStep) * stride;
    for (let column = 0; column < columns; column++) {
      let sum = 0;
      for (let x = 0; x < cellWidth; x++, at += channels) {
        sum += brightness(data[at]!, data[at + next]!, data[at + 2 * next]!, coding);
      }
      sums[firstCell + column]! += sum;
    }
  }
  return sums;
}
