// Philox4x32-10 (Salmon and others, "Parallel random numbers: as easy as 1, 2, 3", 2011). These
// functions are compiled into kernels, and called as they are by `reference`.
import { multiplyHigh } from "./intrinsics.ts";

type Words = [number, number, number, number];

/** 128 random bits, as four `i32`s, from a counter of four words and a key of two. */
export function philox([a, b, c, d]: Readonly<Words>, [k0, k1]: readonly [number, number]): Words {
  let state: Words = [a | 0, b | 0, c | 0, d | 0];
  for (let round = 0; round < 10; round++) {
    state = [
      multiplyHigh(0xcd9e8d57, state[2]) ^ state[1] ^ ((k0 | 0) + Math.imul(round, 0x9e3779b9)),
      Math.imul(0xcd9e8d57, state[2]),
      multiplyHigh(0xd2511f53, state[0]) ^ state[3] ^ ((k1 | 0) + Math.imul(round, 0xbb67ae85)),
      Math.imul(0xd2511f53, state[0]),
    ];
  }
  return state;
}

/** From 0 up to but excluding 1, in 2^24 steps, which `f32` holds exactly. */
export function fraction(bits: number): number {
  return Math.fround((bits >>> 8) * 2 ** -24);
}

/** The number that `thread.random(seed, counter)` gives the thread at x, y and z. */
export function uniform(seed: number, counter: number, x: number, y: number, z: number): number {
  return fraction(philox([counter, x, y, z], [seed, 0])[0]);
}

export const RANDOM_USES = { multiplyHigh, philox, fraction };
