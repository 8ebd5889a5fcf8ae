// Counts in bins of equal width, with NumPy's edges.
import { loadFour } from "../compiler/intrinsics.ts";
import { constPtr, optional, ptr } from "../cuda/types/parameters.ts";
import { f16, f32, f64, i32, type NumberType, u32 } from "../cuda/types/scalars.ts";
import { ownKernel } from "./cache.ts";
import { Callback } from "./callback.ts";
import { type Dense, flat, make } from "./dense.ts";
import { Elements, INDEX } from "./elements.ts";
import type { Numbers } from "./kernels/elements.ts";
import { stored } from "./map.ts";
import { fold } from "./reduce.ts";

const BLOCK = 256;
const BLOCKS_IN_MULTIPROCESSOR = 8;
/** More bins than this are counted in device memory, where they seldom collide. */
const MOST_SHARED_BINS = 4096;

/** Enough blocks to fill the device. Each adds its own counts to the total just once. */
function shapeFor(
  { context, length }: Dense["buffer"],
  inThread: number,
): { grid: number; block: number } {
  const most = context.device.multiprocessors * BLOCKS_IN_MULTIPROCESSOR;
  return {
    grid: Math.max(1, Math.min(most, Math.ceil(length / (BLOCK * inThread)))),
    block: BLOCK,
  };
}

/** How often each of the 256 bytes comes, sixteen at a time. */
function countBytes({ buffer }: Dense): Dense & Disposable {
  const kernel = ownKernel("histogram", `bytes ${buffer.type.name}`, () => ({
    parameters: { words: constPtr(u32), rest: constPtr(buffer.type), counts: ptr(i32) },
    uses: { loadFour },
    async body(
      { words, rest, counts }: Record<"words" | "rest", Numbers> & { counts: Int32Array },
      thread,
    ): Promise<void> {
      const inBlock = thread.shared(i32, 256);
      const own = thread.local.x;
      inBlock[own] = 0;
      await thread.sync();
      for (let at = 4 * thread.x; at < words.length; at += 4 * thread.size.x) {
        for (const word of loadFour(words, at)) {
          for (let shift = 0; shift < 32; shift += 8) {
            thread.atomicAdd(inBlock, word >> shift & 255, 1);
          }
        }
      }
      if (thread.x < rest.length) thread.atomicAdd(inBlock, rest[thread.x]! & 255, 1);
      await thread.sync();
      if (inBlock[own]! > 0) thread.atomicAdd(counts, own, inBlock[own]!);
    },
  }));
  const whole = buffer.length - buffer.length % 16;
  return make(buffer.context, i32, [256], (counts) => {
    const args = {
      words: buffer.view(0, whole).as(u32),
      rest: buffer.view(whole),
      counts: counts.fill(0),
    };
    kernel.launch(args, shapeFor(buffer, 16));
  });
}

interface Binning {
  readonly values: Numbers;
  readonly weights: Numbers | null;
  readonly counts: Int32Array;
  /** The ends of the range: found on the device, or else given. */
  readonly least: Numbers | null;
  readonly greatest: Numbers | null;
  readonly low: number;
  readonly high: number;
}

function binKernel(type: NumberType): ReturnType<typeof ownKernel> {
  // NumPy rounds the edges to the type of the data, if that is a float.
  const round: (edge: number) => number = type === f32
    ? Math.fround
    : type === f16
    ? Math.f16round
    : (edge) => edge;
  const ends = optional(constPtr(f64));
  return ownKernel("histogram", type.name, () => ({
    parameters: {
      values: constPtr(type),
      weights: optional(constPtr(i32)),
      counts: ptr(i32),
      least: ends,
      greatest: ends,
      low: f64,
      high: f64,
    },
    uses: { round, MOST_SHARED_BINS, BLOCK },
    async body(args: Binning, thread): Promise<void> {
      const { values, weights, counts, least, greatest } = args;
      const inBlock = thread.shared(i32, MOST_SHARED_BINS);
      const bins = counts.length;
      const sharedBins = bins <= MOST_SHARED_BINS ? bins : 0;
      for (let bin = thread.local.x; bin < sharedBins; bin += BLOCK) inBlock[bin] = 0;
      await thread.sync();
      let [low, high] = least && greatest ? [least[0]!, greatest[0]!] : [args.low, args.high];
      if (low === high) [low, high] = [low - 0.5, high + 0.5];
      const [step, scale] = [(high - low) / bins, bins / (high - low)];
      const edge = (bin: number): number => round(bin === bins ? high : low + bin * step);
      // Counting down cannot pass 2^31.
      for (let at = values.length - 1 - thread.x; at >= 0; at -= thread.size.x) {
        const value = values[at]!;
        if (!(value >= edge(0) && value <= edge(bins))) continue;
        let bin = Math.max(0, Math.min((value - low) * scale | 0, bins - 1));
        if (value < edge(bin)) bin--;
        else if (bin < bins - 1 && value >= edge(bin + 1)) bin++;
        const weight = weights ? weights[at]! : 1;
        if (sharedBins > 0) thread.atomicAdd(inBlock, bin, weight);
        else thread.atomicAdd(counts, bin, weight);
      }
      await thread.sync();
      for (let bin = thread.local.x; bin < sharedBins; bin += BLOCK) {
        if (inBlock[bin]! > 0) thread.atomicAdd(counts, bin, inBlock[bin]!);
      }
    },
  }));
}

const IF_FINITE = new Callback("", (value: number, weight: number, otherwise: number) => {
  return weight > 0 && Number.isFinite(value) ? value : otherwise;
});

/** The least or the greatest of the finite values. */
export function finiteExtreme(
  values: Dense,
  operation: "min" | "max",
  weights?: Dense,
): Dense["buffer"] {
  const operands = [values, weights ?? 1, operation === "min" ? Infinity : -Infinity];
  return fold(
    new Elements(values.buffer.context, values.shape, operands, IF_FINITE, true),
    operation,
    f64,
  ).buffer;
}

/** The default range is from the least finite value to the greatest. */
export function histogram(input: Dense, bins: number, range?: readonly [number, number]): Dense {
  const { type, context: gpu } = input.buffer;
  // Bytes are counted as they are, and then their 256 values are put in the bins.
  using weights = type.size === 1 ? countBytes(input) : undefined;
  using bytes = weights && stored(new Elements(gpu, [256], [INDEX]), type);
  const values = bytes ?? flat(input);
  using least = range ? null : finiteExtreme(values, "min", weights);
  using greatest = range ? null : finiteExtreme(values, "max", weights);
  const [low, high] = range ?? [0, 0];
  return make(gpu, i32, [bins], (counts) => {
    const args = {
      values: values.buffer,
      weights: weights?.buffer ?? null,
      counts: counts.fill(0),
      least,
      greatest,
      low,
      high,
    };
    binKernel(type).launch(args, shapeFor(values.buffer, 8));
  });
}
