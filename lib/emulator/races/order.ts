// Which earlier accesses a thread is ordered after. Threads run one at a time, so one clock dates
// every access of a launch, and a thread needs only three times where an exact account would need
// one for each other thread. That errs towards order: it can miss a race, but not invent one.
import type { Thread } from "../run/thread.ts";

/** What a thread has waited for. Each time covers the accesses made before it. */
export class Horizons {
  /** By its warp, from warp operations. */
  warp = 0;
  /** By its block, from barriers. */
  block = 0;
  /** By any thread, from flags that it has read. */
  launch = 0;
  /** What a flag that it sets would cover for the flag's readers: its latest fence. */
  fenced = 0;
}

/** Flags share this many slots. Two in one slot only make more order. */
const FLAG_SLOTS = 4096;

const slotOf = (window: number, offset: number): number =>
  window * 61 + (offset >> 4) & FLAG_SLOTS - 1;

/** Follows the synchronisation in one launch. */
export class Order {
  /** The time of an access made now. */
  now = 0;
  /** The latest fence that each flag's writers had passed. Absent until the first fence. */
  #flags?: Int32Array;

  startBlock(threads: readonly Thread[]): void {
    if (!this.#flags) return;
    for (const { horizons } of threads) horizons.launch = horizons.fenced = 0;
  }

  /** The lanes of a warp operation have met. */
  meetInWarp(members: readonly Thread[]): void {
    const now = ++this.now;
    for (const { horizons } of members) horizons.warp = now;
    this.#share(members, members);
  }

  /** A barrier lets `waiting` go. Others of the block may have arrived without waiting. */
  meetAtBarrier(waiting: readonly Thread[], block: readonly Thread[]): void {
    const now = ++this.now;
    for (const { horizons } of waiting) horizons.block = now;
    this.#share(block, waiting);
  }

  fence({ horizons }: Thread): void {
    this.#flags ??= new Int32Array(FLAG_SLOTS);
    horizons.fenced = ++this.now;
  }

  /** An atomic or volatile write. */
  setFlag({ horizons }: Thread, window: number, offset: number): void {
    if (!this.#flags) return;
    const slot = slotOf(window, offset);
    this.#flags[slot] = Math.max(this.#flags[slot]!, horizons.fenced, horizons.launch);
  }

  /** An atomic or volatile read. It needs no fence after it, as NVIDIA's own examples have none. */
  readFlag({ horizons }: Thread, window: number, offset: number): void {
    if (!this.#flags) return;
    horizons.launch = Math.max(horizons.launch, this.#flags[slotOf(window, offset)]!);
  }

  /** Threads that meet learn of each other's fences and flags. */
  #share(from: readonly Thread[], to: readonly Thread[]): void {
    if (!this.#flags) return;
    let launch = 0;
    let fenced = 0;
    for (const { horizons } of from) {
      launch = Math.max(launch, horizons.launch);
      fenced = Math.max(fenced, horizons.fenced);
    }
    for (const { horizons } of to) {
      horizons.launch = launch;
      horizons.fenced = fenced;
    }
  }
}
