import type { Frame } from "../../image/frame.ts";
import {
  addColumns,
  BOTH_HALVES,
  type Measures,
  measuresLength,
  SUMS,
  TILE_PAIRS,
  TILE_WIDTH,
  type Tiling,
} from "./measures.ts";

/** Gives a function that measures each frame against the last, and the first against itself. */
export function measureOnHost(tiles: Tiling): (frame: Frame) => Measures {
  let previous: Int32Array | undefined, spare: Int32Array | undefined;
  return (frame) => {
    const current = copyAsWords(frame, tiles, spare);
    const measures = measureWords(previous ?? current, current, tiles);
    [previous, spare] = [current, previous];
    return measures;
  };
}

/** The first plane as the kernel sees it: in aligned words. Rows end in zeros, at a whole tile. */
function copyAsWords(frame: Frame, { width, across, bits }: Tiling, into?: Int32Array): Int32Array {
  const { data, stride, height } = frame.planes[0]!;
  const padded = across * TILE_WIDTH;
  const words = into ?? new Int32Array(padded * height * bits / 32);
  const samples = bits === 8 ? new Uint8Array(words.buffer) : new Uint16Array(words.buffer);
  for (let y = 0; y < height; y++) {
    samples.set(data.subarray(y * stride, y * stride + width), y * padded);
  }
  return words;
}

function measureWords(before: Int32Array, now: Int32Array, tiles: Tiling): Measures {
  const { firstRow, pairs, across, bits, shift } = tiles;
  const tileWords = TILE_WIDTH * bits >> 5, stride = across * tileWords;
  const measures = new Int32Array(measuresLength(tiles));
  const sums = new Int32Array(SUMS);
  for (let top = 0, place = 0; top < pairs; top += TILE_PAIRS) {
    const bottom = Math.min(top + TILE_PAIRS, pairs);
    for (let left = 0; left < stride; left += tileWords, place += SUMS) {
      for (let bit = 0; bit < 16; bit += bits) {
        for (let pair = top; pair < bottom; pair++) {
          const start = (firstRow + 2 * pair) * stride + left;
          for (let at = start; at < start + tileWords; at++) {
            addColumns(sums, before, now, at, stride, bit + shift, BOTH_HALVES);
          }
        }
      }
      measures.set(sums, place);
      sums.fill(0);
    }
  }
  return measures;
}
