// Takes the lighting out of a thumbnail, so that a flash or a fade leaves it much as it was.
import type { Thumbnail } from "./thumbnail.ts";

/** Cells from `left` and `top` up to but excluding `right` and `bottom`. */
export interface Area {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** A thumbnail's shapes. */
export interface Pattern {
  readonly columns: number;
  /** Each cell's difference from those around it, as a share of the contrast there. */
  readonly detail: Float32Array;
  /** The part inside any black bars, whose edges two scenes would have in common. */
  readonly area: Area;
  /** The mean brightness, in codes. */
  readonly light: number;
  /** The mean size of a cell's difference from those around it, in codes. */
  readonly contrast: number;
}

/** How many cells each way are "around" one. */
const RADIUS = 3;
/** Contrast well under this many codes is noise, and is not magnified. */
const FAINT = 2;
/** A bar is darker than `light`, varies by less than `spread`, and covers at most `share`. */
const BAR = { light: 24, spread: 6, share: 0.35 };

/** The pattern of a thumbnail. */
export function patternOf(thumbnail: Thumbnail): Pattern {
  const { columns, cells } = thumbnail, area = insideBars(thumbnail);
  const detail = blurred(cells, columns, area), sizes = new Float32Array(cells.length);
  let light = 0, contrast = 0;
  for (let y = area.top; y < area.bottom; y++) {
    for (let at = y * columns + area.left; at < y * columns + area.right; at++) {
      detail[at] = cells[at]! - detail[at]!;
      sizes[at] = Math.abs(detail[at]!);
      light += cells[at]!;
      contrast += sizes[at]!;
    }
  }
  const around = blurred(sizes, columns, area);
  for (let at = 0; at < detail.length; at++) detail[at]! /= around[at]! + FAINT;
  const count = (area.right - area.left) * (area.bottom - area.top);
  return { columns, detail, area, light: light / count, contrast: contrast / count };
}

function insideBars({ columns, rows, cells }: Thumbnail): Area {
  const isBlack = (start: number, step: number, count: number): boolean => {
    let least = Infinity, most = -Infinity;
    for (let i = 0; i < count; i++) {
      least = Math.min(least, cells[start + i * step]!);
      most = Math.max(most, cells[start + i * step]!);
    }
    return most < BAR.light && most - least < BAR.spread;
  };
  const depth = (lines: number, isBar: (line: number) => boolean): number => {
    const most = Math.floor(lines * BAR.share);
    let black = 0;
    while (black < most && isBar(black)) black++;
    // The next line may be part bar.
    return Math.min(black + 1, most);
  };
  return {
    left: depth(columns, (x) => isBlack(x, columns, rows)),
    right: columns - depth(columns, (x) => isBlack(columns - 1 - x, columns, rows)),
    top: depth(rows, (y) => isBlack(y * columns, 1, columns)),
    bottom: rows - depth(rows, (y) => isBlack((rows - 1 - y) * columns, 1, columns)),
  };
}

/** The mean around each cell of an area, and 0 outside it. */
function blurred(cells: Float32Array, columns: number, area: Area): Float32Array {
  const { left, right, top, bottom } = area;
  const across = new Float32Array(cells.length), both = new Float32Array(cells.length);
  for (let y = top; y < bottom; y++) blurLine(cells, across, y * columns + left, 1, right - left);
  for (let x = left; x < right; x++) {
    blurLine(across, both, top * columns + x, columns, bottom - top);
  }
  return both;
}

function blurLine(
  from: Float32Array,
  to: Float32Array,
  start: number,
  step: number,
  count: number,
): void {
  let sum = 0;
  for (let i = -RADIUS; i < count; i++) {
    if (i + RADIUS < count) sum += from[start + (i + RADIUS) * step]!;
    if (i > RADIUS) sum -= from[start + (i - RADIUS - 1) * step]!;
    const taken = Math.min(i + RADIUS + 1, count) - Math.max(i - RADIUS, 0);
    if (i >= 0) to[start + i * step] = sum / taken;
  }
}
