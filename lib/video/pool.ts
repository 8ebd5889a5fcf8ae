import type { Context } from "../cuda/context.ts";
import { u8 } from "../cuda/types/parameters.ts";
import { frameBytes, type FrameFormat } from "../image/format.ts";
import { Frame } from "../image/frame.ts";

/** A frame on loan. Whoever holds it either hands it on or releases it, once. */
export interface Lease<F> {
  readonly frame: F;
  release(): void;
}

/** What one stage of a run hands to the next. */
export type Leases<F> = AsyncIterable<Lease<F>>;

/**
 * Frames that are made when first needed and then reused. Taking one never waits: a pool stays
 * small because each stage holds only a fixed number of leases.
 */
export class Pool<F> {
  readonly #idle: Lease<F>[] = [];
  readonly #create: () => F;
  readonly #resting: number;

  /** A released frame is not reused until `resting` more have been released after it. */
  constructor(create: () => F, resting = 0) {
    this.#create = create;
    this.#resting = resting;
  }

  take(): Lease<F> {
    if (this.#idle.length > this.#resting) return this.#idle.shift()!;
    const lease: Lease<F> = { frame: this.#create(), release: () => this.#idle.push(lease) };
    return lease;
  }
}

/** A frame that `gpu` copies to and from without the CPU's help. `resources` owns it. */
export function pinnedFrame(gpu: Context, format: FrameFormat, resources: DisposableStack): Frame {
  return Frame.fromBytes(format, resources.use(gpu.allocPinned(u8, frameBytes(format))).array);
}
