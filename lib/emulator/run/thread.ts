import type { Region } from "../memory/region.ts";
import { Horizons } from "../races/order.ts";
import type { Block } from "./block.ts";

export const WARP_SIZE = 32;

/** Sets each member's `result`. `mask` has the members' lanes, which index `warp`. */
export type WarpOperation = (
  members: readonly Thread[],
  warp: readonly Thread[],
  mask: number,
) => void;

/** One thread of the running block. Generated code knows it as `t`. */
export class Thread {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly warp: number;
  readonly lane: number;
  readonly windows: Region[];
  /** What it is waiting for, if anything. */
  state: "ready" | "paused" | "warp" | "barrier" | "exited" = "ready";
  /** Whether it ended with `exit`, after which barriers do not wait for it, and not with `ret`. */
  resigned = false;
  /** Where it waits. */
  line = 0;
  operation?: WarpOperation = undefined;
  /** The lanes that it waits for; once resumed, those that took part. */
  mask = 0;
  value = 0;
  extra = 0;
  result = 0;
  /** Its words of the matrices in a warp operation, and afterwards its words of the result. */
  fragments: readonly number[] = [];
  /** The flag of the extended-precision instructions. */
  carry = 0;
  readonly horizons: Horizons = new Horizons();
  /** The rest of its run, in a kernel that synchronises. */
  steps?: Iterator<void> = undefined;

  constructor(readonly block: Block, readonly index: number, readonly stack: Region) {
    const { sizeX, sizeY } = block;
    this.x = index % sizeX;
    this.y = (index / sizeX | 0) % sizeY;
    this.z = index / (sizeX * sizeY) | 0;
    this.warp = index / WARP_SIZE | 0;
    this.lane = index % WARP_SIZE;
    this.windows = block.windows;
  }

  toString(): string {
    return `thread (${this.x}, ${this.y}, ${this.z})`;
  }
}
