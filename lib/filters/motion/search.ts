// Finds each block's vector at one level. It is all whole numbers, so every machine finds the same.
// A pass's z chooses the other picture. Vectors are pairs, across then down, by z, row and column.
import { array, constPtr, i16, i32, ptr, u8 } from "../../cuda/types/parameters.ts";
import { FRACTION_BITS, ONE_SAMPLE } from "../passes/interpolate.ts";
import { clamp, definePass } from "../passes/pass.ts";
import { BLOCK, type Level, levelParam, MARGIN } from "./pyramid.ts";

/** The most pictures that one is compared with at a time. */
export const OTHERS = 4;

/** A block is judged by the black squares of a chessboard of this side around it. */
const WINDOW = 3 * BLOCK;
/** How far the smallest level is searched. */
const TOP_REACH = 3;
/** What a step from the best guess must gain, so that flat and noisy parts keep that guess. */
const STEP_COST = 6;
/** Steadies the fraction where there is little detail. */
const DAMPING = 128;
const FRACTION_STEPS = 2;

type Codes = Readonly<Uint8Array>;

const picturesParams = {
  pyramids: constPtr(u8),
  /** Where the pyramids start. */
  own: i32,
  others: array(i32, OTHERS),
  level: levelParam,
};

function vectorAt({ columns, rows }: Level, column: number, row: number, other: number): number {
  return 2 * ((other * rows + clamp(row, 0, rows - 1)) * columns + clamp(column, 0, columns - 1));
}

/** The nearest whole move that keeps a window from `start` in the margins, with room for a fraction. */
function confined(move: number, start: number, side: number): number {
  return clamp(start + move, 2 - MARGIN, side + MARGIN - WINDOW - 2) - start;
}

function difference(codes: Codes, a: number, b: number, stride: number): number {
  let sum = 0;
  for (let y = 0; y < WINDOW; y++) {
    const first = y * stride + (y & 1), rowA = a + first, rowB = b + first;
    for (let x = 0; x < WINDOW; x += 2) sum += Math.abs(codes[rowA + x]! - codes[rowB + x]!);
  }
  return sum;
}

/** Whole vectors: the best of the smaller level's nearest and of no motion, and then a step from it. */
export const searchPass = definePass(
  { ...picturesParams, guesses: constPtr(i16), smaller: levelParam, isTop: i32, found: ptr(i16) },
  function search({ pyramids, own, others, level, guesses, smaller, isTop, found }, { x, y, z }) {
    const { width, height, stride } = level;
    const left = BLOCK * (x - 1), top = BLOCK * (y - 1);
    const corner = level.origin + top * stride + left;
    const here = own + corner, there = others[z]! + corner;
    let least = difference(pyramids, here, there, stride), bestX = 0, bestY = 0;

    for (let guess = 0; guess < (isTop ? 0 : 3); guess++) {
      const column = x + (guess === 1 ? 2 * (x & 1) - 1 : 0) >> 1;
      const row = y + (guess === 2 ? 2 * (y & 1) - 1 : 0) >> 1;
      const at = vectorAt(smaller, column, row, z);
      const moveX = confined(2 * guesses[at]!, left, width);
      const moveY = confined(2 * guesses[at + 1]!, top, height);
      if (moveX === bestX && moveY === bestY) continue;
      const cost = difference(pyramids, here, there + moveY * stride + moveX, stride);
      if (cost >= least) continue;
      least = cost;
      bestX = moveX;
      bestY = moveY;
    }

    const reach = isTop ? TOP_REACH : 1, centreX = bestX, centreY = bestY;
    for (let down = -reach; down <= reach; down++) {
      for (let right = -reach; right <= reach; right++) {
        if (right === 0 && down === 0) continue;
        const moveX = confined(centreX + right, left, width);
        const moveY = confined(centreY + down, top, height);
        const cost = difference(pyramids, here, there + moveY * stride + moveX, stride) +
          STEP_COST * (Math.abs(right) + Math.abs(down));
        if (cost >= least) continue;
        least = cost;
        bestX = moveX;
        bestY = moveY;
      }
    }
    const at = vectorAt(level, x, y, z);
    found[at] = bestX;
    found[at + 1] = bestY;
  },
  { BLOCK, confined, difference, MARGIN, STEP_COST, TOP_REACH, vectorAt, WINDOW },
);

function middle(a: number, b: number, c: number): number {
  return clamp(a, Math.min(b, c), Math.max(b, c));
}

/** Each part of a vector becomes the median of the nine around it. */
export const medianPass = definePass(
  { found: constPtr(i16), level: levelParam, vectors: ptr(i16) },
  function median({ found, level, vectors }, { x, y, z }) {
    for (let part = 0; part < 2; part++) {
      // It is the middle one of: the rows' greatest least, middle middle and least greatest.
      let low = -32768, high = 32767, first = 0, second = 0, third = 0;
      for (let row = y - 1; row <= y + 1; row++) {
        const a = found[vectorAt(level, x - 1, row, z) + part]!;
        const b = found[vectorAt(level, x, row, z) + part]!;
        const c = found[vectorAt(level, x + 1, row, z) + part]!;
        low = Math.max(low, Math.min(a, b, c));
        high = Math.min(high, Math.max(a, b, c));
        first = second;
        second = third;
        third = middle(a, b, c);
      }
      vectors[vectorAt(level, x, y, z) + part] = middle(low, middle(first, second, third), high);
    }
  },
  { middle, vectorAt },
);

function between(a: number, b: number, fraction: number): number {
  return (ONE_SAMPLE - fraction) * a + fraction * b;
}

/** Turns whole vectors into fractional ones, by steps of least squares (Lucas and Kanade's). */
export const refinePass = definePass(
  { ...picturesParams, vectors: ptr(i16) },
  function refine({ pyramids, own, others, level, vectors }, { x, y, z }) {
    const { width, height, stride } = level;
    const left = BLOCK * (x - 1), top = BLOCK * (y - 1);
    const corner = level.origin + top * stride + left, at = vectorAt(level, x, y, z);
    let moveX = confined(vectors[at]!, left, width) * ONE_SAMPLE;
    let moveY = confined(vectors[at + 1]!, top, height) * ONE_SAMPLE;

    for (let step = 0; step < FRACTION_STEPS; step++) {
      const there = others[z]! + corner + (moveY >> FRACTION_BITS) * stride +
        (moveX >> FRACTION_BITS);
      const right = moveX & ONE_SAMPLE - 1, down = moveY & ONE_SAMPLE - 1;
      let xx = DAMPING, xy = 0, yy = DAMPING, pullX = 0, pullY = 0;
      for (let row = 0; row < WINDOW; row++) {
        const first = row * stride + (row & 1);
        for (let column = 0; column < WINDOW; column += 2) {
          const a = own + corner + first + column, b = there + first + column;
          const slopeX = pyramids[a + 1]! - pyramids[a - 1]!;
          const slopeY = pyramids[a + stride]! - pyramids[a - stride]!;
          const upper = between(pyramids[b]!, pyramids[b + 1]!, right);
          const lower = between(pyramids[b + stride]!, pyramids[b + stride + 1]!, right);
          // In sixteenths of a code.
          const error = 16 * pyramids[a]! - (between(upper, lower, down) + 32 >> 6);
          xx += slopeX * slopeX;
          xy += slopeX * slopeY;
          yy += slopeY * slopeY;
          pullX += slopeX * error;
          pullY += slopeY * error;
        }
      }
      // With the sums cut to 11 bits and the pulls to 16, no product below overflows.
      const excess = Math.max(21 - Math.clz32(xx | yy), 0);
      xx = (xx >> excess) + 1;
      yy = (yy >> excess) + 1;
      xy >>= excess;
      pullX = clamp(pullX >> excess, -65535, 65535);
      pullY = clamp(pullY >> excess, -65535, 65535);
      const determinant = Math.max(xx * yy - xy * xy, 1), most = ONE_SAMPLE >> 1;
      // 4 is for slopes over two samples, errors in sixteenths and moves in thirty-seconds.
      moveX += clamp(Math.round(4 * (yy * pullX - xy * pullY) / determinant), -most, most);
      moveY += clamp(Math.round(4 * (xx * pullY - xy * pullX) / determinant), -most, most);
    }
    vectors[at] = moveX;
    vectors[at + 1] = moveY;
  },
  {
    between,
    BLOCK,
    confined,
    DAMPING,
    FRACTION_BITS,
    FRACTION_STEPS,
    MARGIN,
    ONE_SAMPLE,
    vectorAt,
    WINDOW,
  },
);
