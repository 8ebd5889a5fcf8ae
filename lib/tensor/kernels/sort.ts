// One pass of a radix sort: a stable reordering by eight bits of each key.
import type { Thread } from "../../compiler/body_types.ts";
import { countOnes } from "../../compiler/intrinsics.ts";
import { i32, type NumberType } from "../../cuda/types/scalars.ts";
import type { Numbers } from "./elements.ts";
import { scanWarp } from "./scan.ts";

/** A block has a thread for each digit. */
export const DIGITS = 256;

export interface Sort {
  readonly type: NumberType;
  readonly keysInThread: number;
  /** Whether each key carries the place that it came from. */
  readonly hasPlaces: boolean;
  /** The halves of an `f64`'s bits. An `f32` has only the high one. */
  highWord(value: number): number;
  lowWord(value: number): number;
}

export interface Pass {
  readonly keys: Numbers;
  /** The digit's lowest bit. */
  readonly shift: number;
  /** By digit and then by tile: how many there are, or where the first of them goes. */
  readonly counts: Numbers;
  /** Absent in the first pass, where each key is in its own place. */
  readonly places: Numbers;
  readonly sortedKeys: Numbers;
  readonly sortedPlaces: Numbers;
}

/** Eight bits of a number whose order, as unsigned, is that of the keys. */
function digitOf(sort: Sort, key: number, shift: number): number {
  const { name, size } = sort.type;
  if (name !== "f16" && name !== "f32" && name !== "f64") {
    const isSigned = name === "i8" || name === "i16" || name === "i32";
    return (isSigned ? key ^ 1 << 8 * size - 1 : key) >> shift & 255;
  }
  // A typed array puts -0 before 0. To NumPy's argsort they are equal, and adding 0 makes them so.
  const value = sort.hasPlaces ? key + 0 : key;
  const high = sort.highWord(value);
  const word = size === 8 && shift < 32
    ? sort.lowWord(value) ^ high >> 31
    : high ^ (high >> 31 | 1 << 31);
  return value !== value ? 255 : word >> shift & 255;
}

export async function countDigits(
  sort: Sort,
  { keys, shift, counts }: Pass,
  thread: Thread,
): Promise<void> {
  const own = thread.local.x;
  const inTile = thread.shared(i32, DIGITS);
  inTile[own] = 0;
  const start = thread.block.x * DIGITS * sort.keysInThread + own;
  const left = keys.length - start;
  const loaded = Array.from(
    { length: sort.keysInThread },
    (_, k) => k * DIGITS < left ? keys[start + k * DIGITS]! : 0,
  );
  await thread.sync();
  loaded.forEach((key, k) => {
    if (k * DIGITS < left) thread.atomicAdd(inTile, digitOf(sort, key, shift), 1);
  });
  await thread.sync();
  counts[own * thread.gridSize.x + thread.block.x] = inTile[own]!;
}

/** How many earlier keys of this warp have the same digit. `counts` holds that for earlier calls. */
async function rankInWarp(
  thread: Thread,
  counts: Int32Array,
  digit: number,
): Promise<number> {
  let alike = -1;
  for (let bit = 0; bit < 8; bit++) {
    const isSet = (digit & 1 << bit) !== 0;
    alike &= await thread.ballot(isSet) ^ (isSet ? 0 : -1);
  }
  const last = 31 - Math.clz32(alike);
  const below = countOnes(alike & ~(-1 << thread.lane));
  let earlier = 0;
  if (thread.lane === last) {
    earlier = thread.atomicAdd(counts, (thread.local.x >> 5) * DIGITS + digit, below + 1);
  }
  return await thread.shuffle(earlier, last) + below;
}

/** Sorts a tile in shared memory first, so that each digit's keys leave as one run. */
export async function scatterDigits(sort: Sort, pass: Pass, thread: Thread): Promise<void> {
  const { keys, shift } = pass;
  const tile = DIGITS * sort.keysInThread;
  const warps = DIGITS >> 5;
  const starts = thread.shared(i32, warps * DIGITS), ofWarps = thread.shared(i32, warps);
  const moves = thread.shared(i32, DIGITS);
  const tileKeys = thread.shared(sort.type, tile),
    tilePlaces = thread.shared(i32, sort.hasPlaces ? tile : 1);
  const own = thread.local.x, warp = own >> 5;
  const count = Math.min(tile, keys.length - thread.block.x * tile);
  const first = warp * 32 * sort.keysInThread + thread.lane;
  const from = thread.block.x * tile + first;
  const isThere = (k: number): boolean => 32 * k < count - first;

  const loaded = Array.from(
    { length: sort.keysInThread },
    (_, k) => isThere(k) ? keys[from + 32 * k]! : 0,
  );
  const destination = pass.counts[own * thread.gridSize.x + thread.block.x]!;
  for (let other = 0; other < warps; other++) starts[other * DIGITS + own] = 0;
  await thread.sync();
  // What lies past the end has the last digit and comes last, so it stays past the end.
  const digits = loaded.map((key, k) => isThere(k) ? digitOf(sort, key, shift) : 255);
  const ranks = loaded.map(() => 0);
  for (let k = 0; k < sort.keysInThread; k++) {
    ranks[k] = await rankInWarp(thread, starts, digits[k]!);
  }
  await thread.sync();

  // Each thread turns its digit's counts into where each warp's keys start in the tile.
  const counts = Array.from({ length: warps }, (_, other) => starts[other * DIGITS + own]!);
  const [below, through] = await scanWarp(thread, counts.reduce((a, b) => a + b), 0);
  if (thread.lane === 31) ofWarps[warp] = through;
  await thread.sync();
  let start = below;
  for (let other = 0; other < warps; other++) start += other < warp ? ofWarps[other]! : 0;
  moves[own] = destination - start;
  counts.forEach((count, other) => {
    starts[other * DIGITS + own] = start;
    start += count;
  });
  await thread.sync();

  loaded.forEach((key, k) => {
    const at = starts[warp * DIGITS + digits[k]!]! + ranks[k]!;
    tileKeys[at] = key;
    if (sort.hasPlaces && isThere(k)) {
      tilePlaces[at] = pass.places ? pass.places[from + 32 * k]! : from + 32 * k;
    }
  });
  await thread.sync();
  for (let k = 0; k < sort.keysInThread; k++) {
    const at = k * DIGITS + own;
    const key = tileKeys[at]!;
    const to = moves[digitOf(sort, key, shift)]! + at;
    if (at < count) pass.sortedKeys[to] = key;
    if (sort.hasPlaces && at < count) pass.sortedPlaces[to] = tilePlaces[at]!;
  }
}

export const USES = {
  DIGITS,
  countOnes,
  scanWarp,
  digitOf,
  countDigits,
  rankInWarp,
  scatterDigits,
};
