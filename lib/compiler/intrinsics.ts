// What Weft's own kernels can ask of the hardware, beyond JavaScript's operators. Named in `uses`,
// each compiles to an instruction. Its body is what it means, for code that also runs on the CPU.
import type { Intrinsic } from "./form.ts";
import type { Callable } from "./parse.ts";

/** The upper half of the 64-bit product of two `u32`s. */
export function multiplyHigh(a: number, b: number): number {
  const [high, low] = [a >>> 16, a & 0xffff];
  return Math.floor((high * (b >>> 0) + Math.floor(low * (b >>> 0) / 65536)) / 65536);
}

/** How many bits of a 32-bit word are set. */
export function countOnes(bits: number): number {
  return bits === 0 ? 0 : 1 + countOnes(bits & (bits - 1));
}

/**
 * Four neighbours in one instruction. Their address must be a multiple of their size, or of 16.
 * From a `constPtr`, they must not have been written by this launch.
 */
export function loadFour(array: ArrayLike<number>, at: number): readonly number[] {
  return [array[at]!, array[at + 1]!, array[at + 2]!, array[at + 3]!];
}

/** As `loadFour`. */
export function storeFour(
  array: Record<number, number>,
  at: number,
  values: readonly number[],
): void {
  for (let lane = 0; lane < 4; lane++) array[at + lane] = values[lane]!;
}

export const INTRINSICS: ReadonlyMap<Callable, Intrinsic> = new Map([
  [multiplyHigh, "multiplyHigh"],
  [countOnes, "countOnes"],
]);
