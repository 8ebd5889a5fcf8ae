// How little two patterns have in common, once each part may have moved.
import type { Area, Pattern } from "./pattern.ts";

/** The side of a part that moves as one, in cells. Smaller ones find a match in any picture. */
const PART = 12;
/** How far a part may move, in cells: about an eighth of the picture's width. */
const REACH = 6;
/** Detail that every cell is taken to share, so that two blank parts are alike. */
const SHARED = 0.05;
/** A mismatch so low that a search, which costs a hundred times more, would change nothing. */
const PLAINLY_ALIKE = 0.25;
/** Pictures with less contrast than this are blank, and differ if their light does by `BLANK_STEP`. */
const BLANK = 0.5, BLANK_STEP = 48;

/** 0 for the same shapes, about 0.6 for unrelated pictures, and nearly 1 against a blank one. */
export function mismatch(a: Pattern, b: Pattern): number {
  if (Math.max(a.contrast, b.contrast) < BLANK && Math.abs(a.light - b.light) > BLANK_STEP) {
    return 1;
  }
  const area: Area = {
    left: Math.max(a.area.left, b.area.left),
    right: Math.min(a.area.right, b.area.right),
    top: Math.max(a.area.top, b.area.top),
    bottom: Math.min(a.area.bottom, b.area.bottom),
  };
  const unmoved = compare(a, b, area, 0, 0).share;
  if (unmoved < PLAINLY_ALIKE) return unmoved;

  let unexplained = 0, total = 0;
  for (const [top, bottom] of split(area.top, area.bottom)) {
    for (const [left, right] of split(area.left, area.right)) {
      const part = { left, right, top, bottom }, { energy } = compare(a, b, part, 0, 0);
      unexplained += energy * bestShare(a, b, part, area);
      total += energy;
    }
  }
  return unexplained / total;
}

function split(start: number, end: number): [number, number][] {
  const parts = Math.max(1, Math.round((end - start) / PART));
  const edge = (part: number): number => start + Math.floor(part * (end - start) / parts);
  return Array.from({ length: parts }, (_, part) => [edge(part), edge(part + 1)]);
}

/** The least mismatch of a part, over the moves that keep at least half of it in the area. */
function bestShare(a: Pattern, b: Pattern, part: Area, area: Area): number {
  let best = Infinity;
  for (let down = -REACH; down <= REACH; down++) {
    for (let across = -REACH; across <= REACH; across++) {
      const kept: Area = {
        left: Math.max(part.left, area.left - across),
        right: Math.min(part.right, area.right - across),
        top: Math.max(part.top, area.top - down),
        bottom: Math.min(part.bottom, area.bottom - down),
      };
      if (2 * sizeOf(kept) < sizeOf(part)) continue;
      best = Math.min(best, compare(a, b, kept, across, down).share);
    }
  }
  return best;
}

function sizeOf({ left, right, top, bottom }: Area): number {
  return Math.max(right - left, 0) * Math.max(bottom - top, 0);
}

/** The energy of a part of `a` and a moved part of `b`, and the share that their difference has. */
function compare(
  a: Pattern,
  b: Pattern,
  part: Area,
  across: number,
  down: number,
): { energy: number; share: number } {
  const { columns } = a, first = a.detail, second = b.detail, move = down * columns + across;
  let squares = 0, products = 0;
  for (let y = part.top; y < part.bottom; y++) {
    for (let at = y * columns + part.left, end = y * columns + part.right; at < end; at++) {
      const p = first[at]!, q = second[at + move]!;
      squares += p * p + q * q;
      products += p * q;
    }
  }
  const energy = squares + SHARED * sizeOf(part);
  return { energy, share: (squares - 2 * products) / energy };
}
