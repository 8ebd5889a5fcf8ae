// Running totals within a tile. An earlier pass has the total of all the tiles before it.
import type { Thread } from "../../compiler/body_types.ts";
import { loadFour } from "../../compiler/intrinsics.ts";
import { i32, type NumberType } from "../../cuda/types/scalars.ts";
import { LANES, type Numbers, storeUpTo } from "./elements.ts";

export const BLOCK = 256;
/** A thread has four neighbours in each of four stripes. */
const STRIPE = 4 * BLOCK;
export const TILE = 4 * STRIPE;

export interface Scan {
  /** The type that it adds in, and what adding leaves that unchanged. */
  readonly type: NumberType;
  readonly zero: number;
  /** Whether an element's own value is left out of its total. */
  readonly isExclusive: boolean;
}

export interface Tiles {
  readonly input: Numbers;
  readonly out: Numbers;
  /** The running total at the end of each tile. Absent if there is one tile. */
  readonly totals: Numbers;
}

/** Where the thread's four elements of a stripe start. */
function startOf(thread: Thread, stripe: number): number {
  return thread.block.x * TILE + stripe * STRIPE + 4 * thread.local.x;
}

/** The thread's elements, with zeros past the end. */
function loadTile(input: Numbers, thread: Thread): (readonly number[])[] {
  if (input.length - thread.block.x * TILE >= TILE) {
    return LANES.map((stripe) => loadFour(input, startOf(thread, stripe)));
  }
  return LANES.map((stripe) => {
    const at = startOf(thread, stripe);
    return LANES.map((lane) => lane < input.length - at ? input[at + lane]! : 0);
  });
}

/** The sum of `value` over the lanes below this one, and over those and this one. */
export async function scanWarp(
  thread: Thread,
  value: number,
  zero: number,
): Promise<[number, number]> {
  let sum = value;
  for (let distance = 1; distance < 32; distance <<= 1) {
    const below = await thread.shuffleUp(sum, distance);
    if (thread.lane >= distance) sum += below;
  }
  const below = await thread.shuffleUp(sum, 1);
  return [thread.lane > 0 ? below : zero, sum];
}

/** For each of the thread's stripes, the sum of all that comes before its four elements. */
async function sumsBefore(
  scan: Scan,
  totals: Numbers,
  thread: Thread,
  sums: readonly number[],
): Promise<number[]> {
  // Four stripes of eight warps fill one warp.
  const ofWarps = thread.shared(scan.type, 32);
  const warp = thread.local.x >> 5;
  const before = LANES.map(() => scan.zero);
  for (const stripe of LANES) {
    const [below, through] = await scanWarp(thread, sums[stripe]!, scan.zero);
    before[stripe] = below;
    if (thread.lane === 31) ofWarps[8 * stripe + warp] = through;
  }
  const earlier = thread.block.x > 0 ? totals[thread.block.x - 1]! : scan.zero;
  await thread.sync();
  const [inTile] = await scanWarp(thread, ofWarps[thread.lane]!, scan.zero);
  for (const stripe of LANES) {
    before[stripe] = earlier + (await thread.shuffle(inTile, 8 * stripe + warp) + before[stripe]!);
  }
  return before;
}

export async function scanTile(
  scan: Scan,
  { input, out, totals }: Tiles,
  thread: Thread,
): Promise<void> {
  const running = loadTile(input, thread).map((four) => {
    const [a, b, c, d] = four.map((value) => scan.type.name === "f64" ? thread.f64(value) : value);
    return [scan.zero, a!, a! + b!, a! + b! + c!, a! + b! + (c! + d!)];
  });
  const before = await sumsBefore(scan, totals, thread, running.map((sums) => sums[4]!));
  for (const stripe of LANES) {
    const sums = LANES.map((lane) =>
      before[stripe]! + running[stripe]![scan.isExclusive ? lane : lane + 1]!
    );
    storeUpTo(out, startOf(thread, stripe), input.length, sums);
  }
}

/** Moves the elements that `keep` passes to the front of `out`, in order. */
export async function compactTile(
  keep: (value: number, index: number) => unknown,
  { input, out, totals }: Tiles,
  thread: Thread,
): Promise<void> {
  const values = loadTile(input, thread);
  const kept = values.map((four, stripe) =>
    four.map((value, lane) =>
      lane < input.length - startOf(thread, stripe) && keep(value, startOf(thread, stripe) + lane)
        ? 1
        : 0
    )
  );
  const counts = kept.map((four) => four.reduce((a: number, b) => a + b, 0));
  const before = await sumsBefore(
    { type: i32, zero: 0, isExclusive: true },
    totals,
    thread,
    counts,
  );
  for (const stripe of LANES) {
    let at = before[stripe]!;
    for (const lane of LANES) {
      if (kept[stripe]![lane]) out[at] = values[stripe]![lane]!;
      at += kept[stripe]![lane]!;
    }
  }
}

export const USES = {
  STRIPE,
  TILE,
  startOf,
  loadTile,
  scanWarp,
  sumsBefore,
  scanTile,
  compactTile,
};
