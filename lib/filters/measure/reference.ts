import type { Frame, Plane } from "../../image/frame.ts";
import {
  addSamples,
  BLOCK,
  codeOf,
  ERROR_SPLIT,
  joined,
  type Moments,
  noMoments,
  similarity,
  squaredError,
  stabilisersFor,
  SUMS_PER_CHANNEL,
} from "./arithmetic.ts";

/** The sums of each channel of two frames of one shape, in memory order. */
export function sumDifferences(a: Frame, b: Frame): Float64Array {
  const channels = a.planes.flatMap((plane, index) =>
    Array.from({ length: plane.channels }, (_, channel) => ({ index, channel }))
  );
  const sums = new Float64Array(SUMS_PER_CHANNEL * channels.length);
  channels.forEach(({ index, channel }, at) => {
    sums.set(
      sumChannel(a.planes[index]!, b.planes[index]!, channel, a.layout),
      SUMS_PER_CHANNEL * at,
    );
  });
  return sums;
}

function sumChannel(a: Plane, b: Plane, channel: number, layout: Frame["layout"]): number[] {
  const { width, height, channels } = a, { shift, depth } = layout, steady = stabilisersFor(layout);
  const first = a.data, second = b.data;
  // The last row of blocks, as pairs of neighbours: the upper halves of this row's windows.
  const above: Moments[] = Array.from({ length: Math.ceil(width / BLOCK) }, noMoments);
  let high = 0, low = 0, alike = 0;
  for (let top = 0; top < height; top += BLOCK) {
    const bottom = Math.min(top + BLOCK, height);
    let before = noMoments(), error = 0;
    for (let left = 0; left < width; left += BLOCK) {
      const right = Math.min(left + BLOCK, width), block = noMoments();
      for (let y = top; y < bottom; y++) {
        const rowA = y * a.stride + channel, rowB = y * b.stride + channel;
        for (let x = left * channels; x < right * channels; x += channels) {
          addSamples(
            block,
            codeOf(first[rowA + x]!, shift, depth),
            codeOf(second[rowB + x]!, shift, depth),
          );
        }
      }
      error += squaredError(block);
      // Blocks that the edge cuts short count for PSNR alone.
      if (left > 0 && right - left === BLOCK && bottom - top === BLOCK) {
        const pair = joined(before, block);
        if (top > 0) alike += similarity(joined(above[left / BLOCK]!, pair), steady);
        above[left / BLOCK] = pair;
      }
      before = block;
    }
    high += Math.floor(error / ERROR_SPLIT);
    low += error % ERROR_SPLIT;
  }
  return [high, low, alike];
}
