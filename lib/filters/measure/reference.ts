import type { Frame, Plane } from "../../image/frame.ts";
import {
  addSamples,
  BLOCK,
  ceilingOf,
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
  const { width, height, channels } = a, steady = stabilisersFor(layout);
  const { shift } = layout, ceiling = ceilingOf(layout);
  const first = a.data, second = b.data, strideA = a.stride, strideB = b.stride;

  function momentsOf(left: number, top: number, across: number, down: number): Moments {
    const block = noMoments(), start = left * channels + channel, end = start + across * channels;
    for (let y = top; y < top + down; y++) {
      const rowA = y * strideA, rowB = y * strideB;
      for (let x = start; x < end; x += channels) {
        addSamples(
          block,
          codeOf(first[rowA + x]!, shift, ceiling),
          codeOf(second[rowB + x]!, shift, ceiling),
        );
      }
    }
    return block;
  }

  // The last row of blocks, as pairs of neighbours: the upper halves of this row's windows.
  const above: Moments[] = Array.from({ length: Math.ceil(width / BLOCK) }, noMoments);
  let high = 0, low = 0, alike = 0;
  for (let top = 0; top < height; top += BLOCK) {
    const down = Math.min(BLOCK, height - top);
    let before = noMoments(), error = 0;
    for (let column = 0, left = 0; left < width; column++, left += BLOCK) {
      const across = Math.min(BLOCK, width - left), block = momentsOf(left, top, across, down);
      error += squaredError(block);
      // Blocks that the edge cuts short count for PSNR alone.
      if (left > 0 && across === BLOCK && down === BLOCK) {
        const pair = joined(before, block);
        if (top > 0) alike += similarity(joined(above[column]!, pair), steady);
        above[column] = pair;
      }
      before = block;
    }
    high += Math.floor(error / ERROR_SPLIT);
    low += error % ERROR_SPLIT;
  }
  return [high, low, alike];
}
