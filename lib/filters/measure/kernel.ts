// Sums PSNR's and SSIM's terms in one pass over two frames. A thread walks down a strip of blocks,
// keeps the row above in registers, and gets the block to its right from the next lane.
import type { Thread } from "../../compiler/body_types.ts";
import { kernel } from "../../compiler/kernel.ts";
import { array, constPtr, f64, i32, ptr, struct } from "../../cuda/types/parameters.ts";
import type { PixelLayout } from "../../image/pixel_format.ts";
import { MAX_PLANES } from "../plane_grid.ts";
import { lastLoad, loadStrip, loadType, sampleAt, type Strip, type Words } from "../wide_loads.ts";
import {
  addSamples,
  ARITHMETIC,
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

/** Strips that a warp sums. Its last lane reads the next warp's first, to complete the windows. */
export const STRIPS_PER_WARP = 31;
/** Rows of blocks that a warp sums. It reads one more, for the same reason. */
export const ROWS_PER_WARP = 4;
/** Warps in a block of threads, one above another. */
export const WARPS = 4;

const place = struct({ start: i32, pitch: i32 });
const planePair = struct({ a: place, b: place, width: i32, height: i32, firstChannel: i32 });

async function fromNextLane(thread: Thread, sums: Moments): Promise<Moments> {
  return {
    a: await thread.shuffleDown(sums.a, 1),
    b: await thread.shuffleDown(sums.b, 1),
    squares: await thread.shuffleDown(sums.squares, 1),
    products: await thread.shuffleDown(sums.products, 1),
  };
}

async function sumOfWarp(thread: Thread, own: number): Promise<number> {
  let sum = own;
  for (let distance = 16; distance > 0; distance >>= 1) {
    sum += await thread.shuffleXor(sum, distance);
  }
  return sum;
}

/** For each word of a strip, the bits that hold its first `samples`. */
function masksFor(strip: Strip, samples: number): number[][] {
  const { loads, wordsPerLoad, samplesPerWord } = strip;
  return Array.from(
    { length: loads },
    (_, load) =>
      Array.from({ length: wordsPerLoad }, (_, word) => {
        const kept = samples - (load * wordsPerLoad + word) * samplesPerWord;
        return kept >= samplesPerWord ? -1 : (1 << Math.max(kept, 0) * (32 / samplesPerWord)) - 1;
      }),
  );
}

/** The kernel for the planes that `strip` fits, one for each `z`. It adds to `sums`. */
export function differenceKernel(layout: PixelLayout, strip: Strip) {
  const { shift, depth } = layout, ceiling = ceilingOf(layout), steady = stabilisersFor(layout);
  const { channels } = strip, blocks = strip.elements / BLOCK;
  // What does not fit 32 bits is still exact in doubles, which are slower.
  const hasWideSums = depth > 12, hasWideScores = depth > 8;
  const frame = constPtr(loadType(layout, strip));
  const parameters = { a: frame, b: frame, planes: array(planePair, MAX_PLANES), sums: ptr(f64) };

  return kernel(parameters, async function differences({ a, b, planes, sums }, thread) {
    const plane = planes[thread.block.z]!, { lane } = thread;
    const column = thread.block.x * STRIPS_PER_WARP + lane, left = column * strip.elements;
    const firstRow = thread.y * ROWS_PER_WARP;
    const partial = thread.shared(f64, WARPS * channels * 2);
    // The grid is that of the largest plane.
    if (
      thread.block.x * STRIPS_PER_WARP * strip.elements >= plane.width ||
      thread.block.y * WARPS * ROWS_PER_WARP * BLOCK >= plane.height
    ) return;

    // What lies outside the plane is taken as zeros in both frames, which adds no error.
    const masks = masksFor(strip, (plane.width - left) * channels);
    const last = lastLoad(strip, plane.width);
    const read = (memory: typeof a, { start, pitch }: typeof plane.a, y: number): Words[] => {
      const rowStart = start + Math.min(y, plane.height - 1) * pitch;
      const rowMask = y < plane.height ? -1 : 0;
      return loadStrip(strip, memory, rowStart, column, last)
        .map((words, load) => words.map((word, i) => word & masks[load]![i]! & rowMask));
    };
    const value = (words: Words[], sample: number): number => {
      const code = codeOf(sampleAt(strip, words, sample), shift, ceiling);
      return hasWideSums ? thread.f64(code) : code;
    };
    const widened = (sum: number): number => hasWideScores ? thread.f64(sum) : sum;
    const score = ({ a, b, squares, products }: Moments): number =>
      similarity(
        { a: widened(a), b: widened(b), squares: widened(squares), products: widened(products) },
        steady,
      );

    const totals = Array.from({ length: channels }, () => ({ error: 0, alike: 0 }));
    const above = totals.map(() => Array.from({ length: blocks }, () => noMoments()));
    for (let row = 0; row <= ROWS_PER_WARP; row++) {
      const top = (firstRow + row) * BLOCK;
      const lines = Array.from({ length: BLOCK }, (_, y) => (
        { a: read(a, plane.a, top + y), b: read(b, plane.b, top + y) }
      ));
      for (let channel = 0; channel < channels; channel++) {
        const own = Array.from({ length: blocks }, (_, block) => {
          const moments = noMoments();
          lines.forEach((line) => {
            for (let x = 0; x < BLOCK; x++) {
              const sample = (block * BLOCK + x) * channels + channel;
              addSamples(moments, value(line.a, sample), value(line.b, sample));
            }
          });
          return moments;
        });
        const beside = [...own, await fromNextLane(thread, own[0]!)], total = totals[channel]!;
        own.forEach((moments, block) => {
          if (row < ROWS_PER_WARP) total.error += squaredError(moments);
          const pair = joined(moments, beside[block + 1]!), upper = above[channel]![block]!;
          const fits = left + (block + 2) * BLOCK <= plane.width && top + BLOCK <= plane.height;
          if (row > 0 && fits) total.alike += score(joined(upper, pair));
          upper.a = pair.a, upper.b = pair.b;
          upper.squares = pair.squares, upper.products = pair.products;
        });
      }
    }

    for (let channel = 0; channel < channels; channel++) {
      const counts = lane < STRIPS_PER_WARP, at = (channel * WARPS + thread.local.y) * 2;
      const error = await sumOfWarp(thread, widened(counts ? totals[channel]!.error : 0));
      const alike = await sumOfWarp(thread, counts ? totals[channel]!.alike : 0);
      if (lane === 0) partial[at] = error, partial[at + 1] = alike;
    }
    await thread.sync();
    if (thread.local.y > 0 || lane >= channels * SUMS_PER_CHANNEL) return;
    const channel = Math.floor(lane / SUMS_PER_CHANNEL), part = lane % SUMS_PER_CHANNEL;
    let sum = 0;
    for (let warp = 0; warp < WARPS; warp++) {
      sum += partial[(channel * WARPS + warp) * 2 + (part === 2 ? 1 : 0)]!;
    }
    const high = Math.floor(sum * (1 / ERROR_SPLIT));
    const share = part === 0 ? high : part === 1 ? sum - high * ERROR_SPLIT : sum;
    thread.atomicAdd(sums, plane.firstChannel * SUMS_PER_CHANNEL + lane, share);
  }, {
    // Every load is clamped to its plane, and checks would be a tenth of the instructions.
    checked: false,
    uses: {
      ...ARITHMETIC,
      ...{ ROWS_PER_WARP, STRIPS_PER_WARP, WARPS, fromNextLane, masksFor, sumOfWarp },
      ...{ lastLoad, loadStrip, sampleAt, strip },
      ...{ blocks, ceiling, channels, hasWideScores, hasWideSums, shift, steady },
    },
  });
}
