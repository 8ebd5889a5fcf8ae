import { checkInteger, describe, roundUp } from "../../base/checks.ts";
import { checkedLater, declareOptions } from "../../base/options.ts";
import type { DeviceProperties } from "../../driver/device.ts";
import { INTERNAL } from "../internal.ts";
import type { Queue } from "../queues/queue.ts";
import type { Stream } from "../queues/stream.ts";

/** A size along x, or `[x, y]`, or `[x, y, z]`. */
export type Dimensions = number | readonly number[];

/** What any launch may state. */
export interface CommonLaunchOptions {
  /** Dynamic shared memory for each block. The default is 0. */
  readonly sharedBytes?: number;
  /** The default is the context's stream, or the one being captured. */
  readonly stream?: Stream;
}

/** A launch of a stated grid. */
export interface GridLaunchOptions extends CommonLaunchOptions {
  /** Blocks in the grid. */
  readonly grid: Dimensions;
  /** Threads in each block. */
  readonly block: Dimensions;
  /** Not with `grid`. */
  readonly threads?: undefined;
}

/** A launch of so many threads. A kernel in CUDA C gets at least that many, so must check its index. */
export interface ThreadsLaunchOptions extends CommonLaunchOptions {
  /** Threads wanted. 0 launches nothing. */
  readonly threads: Dimensions;
  /** Threads in each block. The default comes from the occupancy calculator. */
  readonly block?: Dimensions;
  /** Not with `threads`. */
  readonly grid?: undefined;
}

/** The shape and stream of a launch. */
export type LaunchOptions = GridLaunchOptions | ThreadsLaunchOptions;

/** The limits that a shape must keep to. */
export type ShapeLimits = Pick<DeviceProperties, "warpSize" | "maxBlock" | "maxGrid">;

// Their limits depend on the device and the kernel, so `resolve` checks the values.
const checkOptions = declareOptions<
  CommonLaunchOptions & Partial<Record<"grid" | "block" | "threads", Dimensions>>
>({
  grid: checkedLater,
  block: checkedLater,
  threads: checkedLater,
  sharedBytes: checkedLater,
  stream: checkedLater,
});
const AXES = ["x", "y", "z"];
const UNLIMITED = Array<number>(3).fill(Number.MAX_SAFE_INTEGER);

const NO_MATCH = Symbol();
type Plain = number | undefined | typeof NO_MATCH;

/** A size to compare later ones with. A list may have changed by then, so it matches nothing. */
const plain = (size?: Dimensions): Plain => typeof size === "object" ? NO_MATCH : size;

function hasUnknown(options: LaunchOptions): boolean {
  for (const name in options) {
    const known = name === "grid" || name === "block" || name === "threads" ||
      name === "stream" || name === "sharedBytes";
    if (!known) return true;
  }
  return false;
}

/** Throws unless a launch's arguments are followed by an object. */
export function checkHasShape(action: string, options: unknown): void {
  if (typeof options === "object" && options !== null) return;
  throw new TypeError(
    `Cannot ${action}: the arguments must be followed by { grid, block } or { threads }, ` +
      `not ${describe(options)}`,
  );
}

/** Checks launch shapes for one kernel, into arrays that it reuses. */
export class LaunchShape {
  readonly grid: number[] = [1, 1, 1];
  readonly block: number[] = [1, 1, 1];
  /** The threads that were asked for, before they were rounded up to whole blocks. */
  readonly threads: number[] = [1, 1, 1];
  sharedBytes = 0;
  /** Whether there is nothing to launch. */
  empty = false;
  #lastGrid: Plain;
  #lastBlock: Plain;
  #lastThreads: Plain;
  #lastQueue: Queue | undefined;

  constructor(
    readonly action: string,
    readonly device: ShapeLimits,
    readonly maxThreadsPerBlock: number,
    readonly suggestBlockSize: (sharedBytes: number) => number,
  ) {}

  /** Whether `options` are those that were resolved last. */
  repeats(options: LaunchOptions): boolean {
    if (typeof options !== "object" || options === null || hasUnknown(options)) return false;
    const { stream } = options;
    return options.grid === this.#lastGrid && options.block === this.#lastBlock &&
      options.threads === this.#lastThreads && (options.sharedBytes ?? 0) === this.sharedBytes &&
      (stream === undefined ? undefined : stream?.[INTERNAL]?.queue ?? null) === this.#lastQueue;
  }

  /** Checks the options, and sets the members from them. */
  resolve(options: LaunchOptions, sharedBytes: number): void {
    const { grid, block, device } = this;
    if (hasUnknown(options)) checkOptions(this.action, options);
    this.#lastGrid = plain(options.grid);
    this.#lastBlock = plain(options.block);
    this.#lastThreads = plain(options.threads);
    this.#lastQueue = options.stream?.[INTERNAL].queue;
    this.sharedBytes = sharedBytes;
    this.empty = false;
    if ((options.threads === undefined) === (options.grid === undefined)) {
      throw new TypeError(`Cannot ${this.action}: give either { grid, block } or { threads }`);
    }
    if (options.threads === undefined) this.#read(grid, "grid", options.grid, 1, device.maxGrid);
    else this.#read(grid, "threads", options.threads, 0, UNLIMITED);

    if (options.threads !== undefined && options.block === undefined) this.#choose(sharedBytes);
    else this.#read(block, "block", options.block!, 1, device.maxBlock);
    if (block[0]! * block[1]! * block[2]! > this.maxThreadsPerBlock) {
      throw new RangeError(
        `Cannot ${this.action}: a block of ${block.join("x")} is more than the ` +
          `${this.maxThreadsPerBlock} threads that this kernel can have`,
      );
    }
    for (let axis = 0; axis < 3; axis++) {
      this.threads[axis] = grid[axis]! * (options.threads === undefined ? block[axis]! : 1);
    }
    if (options.threads === undefined) return;

    for (let axis = 0; axis < 3; axis++) {
      grid[axis] = Math.ceil(grid[axis]! / block[axis]!);
      if (grid[axis]! > device.maxGrid[axis]!) {
        checkInteger(this.action, `grid.${AXES[axis]}`, grid[axis]!, 1, device.maxGrid[axis]);
      }
    }
    this.empty = grid[0] === 0 || grid[1] === 0 || grid[2] === 0;
  }

  #read(into: number[], name: string, size: Dimensions, min: number, max: readonly number[]): void {
    if (typeof size === "number") {
      into[0] = this.#side(name, 0, size, min, max);
      into[1] = into[2] = 1;
    } else if (Array.isArray(size) && size.length >= 1 && size.length <= 3) {
      for (let axis = 0; axis < 3; axis++) {
        into[axis] = axis < size.length ? this.#side(name, axis, size[axis], min, max) : 1;
      }
    } else {
      throw new TypeError(
        `Cannot ${this.action}: ${name} must be a number or [x, y, z], not ${describe(size)}`,
      );
    }
  }

  #side(name: string, axis: number, value: number, min: number, max: readonly number[]): number {
    if (Number.isInteger(value) && value >= min && value <= max[axis]!) return value;
    return checkInteger(this.action, `${name}.${AXES[axis]}`, value, min, max[axis]);
  }

  /** Spreads the suggested size over the threads wanted, which `grid` holds, a warp to a row. */
  #choose(sharedBytes: number): void {
    const { grid: threads, block, device: { warpSize, maxBlock } } = this;
    const size = this.suggestBlockSize(sharedBytes);
    const wholeWarps = roundUp(threads[0] || 1, warpSize);
    const flat = threads[1] === 1 && threads[2] === 1;
    block[0] = Math.min(size, flat ? wholeWarps : warpSize);
    block[1] = Math.min(Math.floor(size / block[0]), threads[1] || 1);
    block[2] = Math.min(Math.floor(size / (block[0] * block[1])), threads[2] || 1, maxBlock[2]);
  }
}
