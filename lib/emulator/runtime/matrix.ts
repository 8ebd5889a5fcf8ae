// Warp operations on matrices. Each works in tiles of 8 rows of 4 words, of which lane `l` holds
// word `l % 4` of row `l / 4`.
import { Fault } from "../errors.ts";
import { type Thread, WARP_SIZE, type WarpOperation } from "../run/thread.ts";
import { bf16Value } from "./float.ts";
import { f16Bits, f16Value, f32Bits, f32Value } from "./words.ts";

/** An operation that gives each lane new fragments, worked out from those of all 32. */
function exchange(
  resultOf: (given: readonly (readonly number[])[], lane: number) => number[],
): WarpOperation {
  return (members) => {
    if (members.length < WARP_SIZE) {
      const [{ block, line }] = members as [Thread];
      block.running = members[0];
      const problem = `needs all ${WARP_SIZE} lanes of its warp, and has ${members.length}`;
      throw new Fault("ILLEGAL_INSTRUCTION", line, problem);
    }
    const given = members.map(({ fragments }) => fragments);
    for (const thread of members) thread.fragments = resultOf(given, thread.lane);
  };
}

const FOUR = [0, 1, 2, 3];

/** Word `column` of row `row` in the transpose of a tile of 16-bit elements. */
function transposed(wordAt: (row: number, column: number) => number, row: number, column: number) {
  const element = (from: number) => wordAt(from, row >> 1) >>> 16 * (row & 1) & 0xffff;
  return element(2 * column) | element(2 * column + 1) << 16;
}

const straight: typeof transposed = (wordAt, row, column) => wordAt(row, column);

/** Lane `8 * tile + row` gives a whole row, and each lane gets its word of each tile. */
const scatter = (pick: typeof transposed): WarpOperation =>
  exchange((given, lane) =>
    FOUR.map((tile) =>
      pick((row, column) => given[8 * tile + row]![column] ?? 0, lane >> 2, lane & 3)
    )
  );

/** The reverse of `scatter`. */
const gather = (pick: typeof transposed): WarpOperation =>
  exchange((given, lane) =>
    FOUR.map((word) =>
      pick((row, column) => given[4 * row + column]![lane >> 3] ?? 0, lane & 7, word)
    )
  );

export const tileMoves: Readonly<Record<string, WarpOperation>> = {
  ldmatrix: scatter(straight),
  ldmatrixTransposed: scatter(transposed),
  stmatrix: gather(straight),
  stmatrixTransposed: gather(transposed),
};

/** The values in a word, by the type of its elements. */
const UNPACKERS = {
  f16: (word) => [f16Value(word), f16Value(word >>> 16)],
  bf16: (word) => [bf16Value(word), bf16Value(word >>> 16)],
  tf32: (word) => [f32Value(word & -0x2000)],
  f32: (word) => [f32Value(word)],
  s8: (word) => FOUR.map((byte) => word << 24 - 8 * byte >> 24),
  u8: (word) => FOUR.map((byte) => word >>> 8 * byte & 255),
  s32: (word) => [word],
} satisfies Record<string, (word: number) => number[]>;

const PACKERS = {
  f16: (sums) => [0, 2].map((i) => f16Bits(sums[i]!) | f16Bits(sums[i + 1]!) << 16),
  f32: (sums) => sums.map(f32Bits),
  s32: (sums) => sums.map((sum) => sum | 0),
} satisfies Record<string, (sums: number[]) => number[]>;

type Element = keyof typeof UNPACKERS;

/**
 * A * B + C with 16 rows and 8 columns. A lane's fragments are A's, B's and C's. For each of `depth`
 * steps along the sum, A has an upper and a lower tile, and B has one whose rows are its columns.
 */
function product(sum: keyof typeof PACKERS, a: Element, b: Element, depth: number): WarpOperation {
  return exchange((given, lane) => {
    const sums = given[lane]!.slice(3 * depth).flatMap(UNPACKERS[sum]).map((total, index) => {
      const [row, column] = [lane >> 2, 2 * (lane & 3) + (index & 1)];
      for (let step = 0; step < depth; step++) {
        for (const word of FOUR) {
          const left = UNPACKERS[a](given[4 * row + word]![2 * step + (index >> 1)]!);
          const right = UNPACKERS[b](given[4 * column + word]![2 * depth + step]!);
          for (let i = 0; i < left.length; i++) total += left[i]! * right[i]!;
        }
      }
      return total;
    });
    return PACKERS[sum](sums);
  });
}

const products = new Map<string, WarpOperation>();

/** The same function each time, since that is how lanes know that they wait for each other. */
export function matrixProduct(...form: Parameters<typeof product>): WarpOperation {
  const key = form.join();
  if (!products.has(key)) products.set(key, product(...form));
  return products.get(key)!;
}
