// Each block counts in shared memory, and adds its counts to the total at its end.
import type { Thread } from "../../compiler/body_types.ts";
import { loadFour } from "../../compiler/intrinsics.ts";
import { i32 } from "../../cuda/types/scalars.ts";
import type { Numbers } from "./elements.ts";

/** One thread for each value of a byte. */
export const BLOCK = 256;
/** More bins than this are counted in device memory, where they seldom collide. */
const MOST_SHARED_BINS = 4096;

export interface Binning {
  /** NumPy rounds the edges to the type of the data, if that is a float. */
  round(edge: number): number;
  /** Bytes are first counted as they are, and then their 256 values are put in the bins. */
  readonly isBytes: boolean;
  readonly isSigned: boolean;
}

export interface Counting {
  readonly values: Numbers;
  /** The bytes again, as far as they make whole sixteens. */
  readonly words: Numbers;
  readonly counts: Int32Array;
  /** The ends of the range: found on the device, or else given. */
  readonly least: Numbers | null;
  readonly greatest: Numbers | null;
  readonly low: number;
  readonly high: number;
}

/** How often the block meets the byte that is this thread's number. */
async function countBytes({ values, words }: Counting, thread: Thread): Promise<number> {
  const counts = thread.shared(i32, BLOCK);
  counts[thread.local.x] = 0;
  await thread.sync();
  for (let at = 4 * thread.x; at < words.length; at += 4 * thread.size.x) {
    for (const word of loadFour(words, at)) {
      for (let shift = 0; shift < 32; shift += 8) thread.atomicAdd(counts, word >> shift & 255, 1);
    }
  }
  if (thread.x < values.length % 16) {
    thread.atomicAdd(counts, values[values.length - 1 - thread.x]! & 255, 1);
  }
  await thread.sync();
  return counts[thread.local.x]!;
}

export async function countInBins(binning: Binning, args: Counting, thread: Thread): Promise<void> {
  const { values, counts, least, greatest } = args;
  const inBlock = thread.shared(i32, MOST_SHARED_BINS);
  const bins = counts.length;
  const sharedBins = bins <= MOST_SHARED_BINS ? bins : 0;
  for (let bin = thread.local.x; bin < sharedBins; bin += BLOCK) inBlock[bin] = 0;
  await thread.sync();

  let [low, high] = least && greatest ? [least[0]!, greatest[0]!] : [args.low, args.high];
  if (low === high) [low, high] = [low - 0.5, high + 0.5];
  const [step, scale] = [(high - low) / bins, bins / (high - low)];
  const edge = (bin: number): number => binning.round(bin === bins ? high : low + bin * step);
  const add = (value: number, count: number): void => {
    if (!(value >= edge(0) && value <= edge(bins))) return;
    let bin = Math.max(0, Math.min((value - low) * scale | 0, bins - 1));
    if (value < edge(bin)) bin--;
    else if (bin < bins - 1 && value >= edge(bin + 1)) bin++;
    if (sharedBins > 0) thread.atomicAdd(inBlock, bin, count);
    else thread.atomicAdd(counts, bin, count);
  };
  if (binning.isBytes) {
    const byte = binning.isSigned ? thread.local.x << 24 >> 24 : thread.local.x;
    add(byte, await countBytes(args, thread));
  } else {
    // Counting down cannot pass 2^31.
    for (let at = values.length - 1 - thread.x; at >= 0; at -= thread.size.x) add(values[at]!, 1);
  }

  await thread.sync();
  for (let bin = thread.local.x; bin < sharedBins; bin += BLOCK) {
    if (inBlock[bin]! > 0) thread.atomicAdd(counts, bin, inBlock[bin]!);
  }
}

export const USES = { BLOCK, MOST_SHARED_BINS, countBytes, countInBins, loadFour };
