// A product in tiles. A block keeps a thin slab of each matrix in shared memory, and fetches the
// next while it works. Each thread keeps its squares of the result in registers.
import type { Thread } from "../../compiler/body_types.ts";
import { loadFour, storeFour } from "../../compiler/intrinsics.ts";
import type { NumberType } from "../../cuda/types/scalars.ts";
import { type Axis, LANES, type Numbers, offsetOf } from "./elements.ts";

export const BLOCK = 256;
/** Sixteen threads, each with four neighbours. A tile is one or two of these each way. */
export const SQUARE = 64;

export interface Tiling {
  /** The type that it multiplies in. */
  readonly type: NumberType;
  /** Where each square of a tile starts. */
  readonly squares: readonly number[];
  /** How thick a slab is. */
  readonly depth: number;
  /** Whether every row starts on a multiple of four elements. */
  readonly isAligned: boolean;
  fma(a: number, b: number, c: number): number;
}

/** `a` is `m` by `k`, and `b` is `k` by `n`. The walks lead to each pair in a batch. */
export interface Product {
  readonly a: Numbers;
  readonly b: Numbers;
  readonly out: Numbers;
  readonly m: number;
  readonly n: number;
  readonly k: number;
  readonly tilesDown: number;
  readonly tilesAcross: number;
  readonly axes: readonly Axis[];
  readonly walkA: readonly number[];
  readonly walkB: readonly number[];
}

/** Four neighbours, with zeros for those past the `count` that the row has left. */
function fourOrZeros(
  { isAligned }: Tiling,
  array: Numbers,
  at: number,
  count: number,
): readonly number[] {
  if (isAligned) return count > 0 ? loadFour(array, at) : [0, 0, 0, 0];
  return LANES.map((lane) => lane < count ? array[at + lane]! : 0);
}

export async function multiplyTile(tiling: Tiling, args: Product, thread: Thread): Promise<void> {
  const { squares, depth } = tiling;
  const { a, b, out, m, n, k } = args;
  const tile = SQUARE * squares.length;
  // `a`'s slab is stored turned, and the padding keeps those stores out of each other's banks.
  const pitch = tile + 4;
  const slabsA = thread.shared(tiling.type, 2 * depth * pitch),
    slabsB = thread.shared(tiling.type, 2 * depth * tile);
  const own = thread.local.x;
  const band = thread.block.x / args.tilesAcross | 0;
  const batch = band / args.tilesDown | 0;
  const [top, left] = [
    (band - batch * args.tilesDown) * tile,
    (thread.block.x - band * args.tilesAcross) * tile,
  ];

  const fetches = Array.from({ length: depth * tile / (4 * BLOCK) }, (_, turn) => {
    const first = 4 * (turn * BLOCK + own);
    const [rowA, columnA, rowB, columnB] = [
      first / depth | 0,
      first % depth,
      first / tile | 0,
      first % tile,
    ];
    const startA = offsetOf(args.axes, args.walkA, batch) + (top + rowA) * k + columnA;
    const startB = offsetOf(args.axes, args.walkB, batch) + rowB * n + left + columnB;
    return { rowA, columnA, rowB, columnB, startA, startB };
  });
  const fetch = (done: number) =>
    fetches.map((it) => ({
      ofA: fourOrZeros(tiling, a, it.startA + done, it.rowA < m - top ? k - done - it.columnA : 0),
      ofB: fourOrZeros(
        tiling,
        b,
        it.startB + done * n,
        it.rowB < k - done ? n - left - it.columnB : 0,
      ),
    }));
  const stash = (half: number, fetched: ReturnType<typeof fetch>): void =>
    fetches.forEach((it, turn) => {
      const { ofA, ofB } = fetched[turn]!;
      for (const lane of LANES) slabsA[(half + it.columnA + lane) * pitch + it.rowA] = ofA[lane]!;
      storeFour(slabsB, (half + it.rowB) * tile + it.columnB, ofB);
    });

  // A warp is eight threads across and four down, so that it reads few different addresses.
  const [x, y] = [4 * (own & 7 | own >> 2 & 8), 4 * (own >> 3 & 3 | own >> 4 & 12)];
  const side = 4 * squares.length;
  const sums = Array.from({ length: side }, () => new Array<number>(side).fill(0));
  stash(0, fetch(0));
  await thread.sync();
  for (let done = 0, half = 0; done < k; half = depth - half) {
    done += depth;
    const next = fetch(done);
    for (let step = 0; step < depth; step++) {
      const column = squares.map((start) => loadFour(slabsA, (half + step) * pitch + start + y));
      const row = squares.map((start) => loadFour(slabsB, (half + step) * tile + start + x));
      for (let i = 0; i < side; i++) {
        for (let j = 0; j < side; j++) {
          sums[i]![j] = tiling.fma(column[i >> 2]![i & 3]!, row[j >> 2]![j & 3]!, sums[i]![j]!);
        }
      }
    }
    stash(depth - half, next);
    await thread.sync();
  }

  sums.forEach((sumsInRow, i) => {
    const row = top + squares[i >> 2]! + y + (i & 3);
    squares.forEach((start, square) => {
      const [column, four] = [left + start + x, LANES.map((lane) => sumsInRow[4 * square + lane]!)];
      const at = (batch * m + row) * n + column;
      if (row >= m) return;
      if (tiling.isAligned) {
        if (column < n) storeFour(out, at, four);
      } else for (const lane of LANES) if (column + lane < n) out[at + lane] = four[lane]!;
    });
  });
}

export const USES = { BLOCK, SQUARE, fourOrZeros, multiplyTile };
