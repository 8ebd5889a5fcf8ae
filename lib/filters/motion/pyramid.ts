// A picture as blurred 8-bit codes at ever smaller sizes. Each level has its edges repeated around
// it, so that a search reads without checking each sample's place.
import { constPtr, f32, i32, ptr, struct, u8 } from "../../cuda/types/parameters.ts";
import { CODE } from "../passes/channels.ts";
import { clamp, definePass, type Given } from "../passes/pass.ts";

/** The samples beyond each edge. */
export const MARGIN = 16;
/** The side of the square of samples that shares a vector. */
export const BLOCK = 4;

const MOST_LEVELS = 6;
const SMALLEST_SIDE = 12;

export const levelParam = struct({
  width: i32,
  height: i32,
  stride: i32,
  /** Where its top left sample lies in a pyramid. */
  origin: i32,
  /** Its blocks, across and down. */
  columns: i32,
  rows: i32,
});

/** One size of the picture. */
export type Level = Given<typeof levelParam.fields>;

/** The levels, largest first, and the bytes that they take together. */
export function layOutPyramid(width: number, height: number): { levels: Level[]; length: number } {
  const levels: Level[] = [];
  let length = 0;
  do {
    const stride = width + 2 * MARGIN;
    const [columns, rows] = [Math.ceil(width / BLOCK), Math.ceil(height / BLOCK)];
    levels.push({ width, height, stride, origin: length + MARGIN * (stride + 1), columns, rows });
    length += stride * (height + 2 * MARGIN);
    [width, height] = [width + 1 >> 1, height + 1 >> 1];
  } while (levels.length < MOST_LEVELS && Math.min(width, height) >= SMALLEST_SIDE);
  return { levels, length };
}

/** Makes the largest level, margins included, by blurring with 1 2 1. */
export const blurPass = definePass(
  { pictures: constPtr(f32), start: i32, pyramids: ptr(u8), own: i32, level: levelParam },
  function blur({ pictures, start, pyramids, own, level }, at) {
    const { width, height, stride, origin } = level;
    const x = clamp(at.x - MARGIN, 0, width - 1), y = clamp(at.y - MARGIN, 0, height - 1);
    let sum = 0;
    for (let down = -1; down <= 1; down++) {
      const row = start + clamp(y + down, 0, height - 1) * width;
      for (let right = -1; right <= 1; right++) {
        const sixteenths = pictures[row + clamp(x + right, 0, width - 1)]! * (16 / CODE) | 0;
        sum += sixteenths << (2 - down * down - right * right);
      }
    }
    pyramids[own + origin + (at.y - MARGIN) * stride + at.x - MARGIN] = Math.min(
      sum + 128 >> 8,
      255,
    );
  },
  { CODE, MARGIN },
);

/** Makes a level from the one that is twice its size, with 1 3 3 1. */
export const halvePass = definePass(
  { pyramids: ptr(u8), own: i32, larger: levelParam, level: levelParam },
  function halve({ pyramids, own, larger, level }, at) {
    const { width, height, stride, origin } = level;
    const x = clamp(at.x - MARGIN, 0, width - 1), y = clamp(at.y - MARGIN, 0, height - 1);
    let sum = 0;
    for (let down = -1; down <= 2; down++) {
      const first = own + larger.origin + (2 * y + down) * larger.stride + 2 * x;
      const row = pyramids[first - 1]! + 3 * (pyramids[first]! + pyramids[first + 1]!) +
        pyramids[first + 2]!;
      sum += down === 0 || down === 1 ? 3 * row : row;
    }
    pyramids[own + origin + (at.y - MARGIN) * stride + at.x - MARGIN] = sum + 32 >> 6;
  },
  { MARGIN },
);
