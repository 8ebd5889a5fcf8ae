import type { Context } from "../cuda/context.ts";
import { u8 } from "../cuda/types/parameters.ts";
import { frameBytes, type FrameFormat } from "../image/format.ts";
import { Frame } from "../image/frame.ts";
import { type AnyFrame, Loan } from "./lease.ts";

/**
 * Frames that are made when first needed and then reused. Taking one never waits: a pool stays
 * small because each stage holds only a bounded number of leases.
 */
export class Pool<F extends AnyFrame> {
  readonly #idle: F[] = [];
  readonly #create: () => F;

  constructor(create: () => F) {
    this.#create = create;
  }

  take(): Loan<F> {
    const frame = this.#idle.shift() ?? this.#create();
    return Loan.of(frame, () => this.#idle.push(frame));
  }
}

/** A frame that `gpu` copies to and from without the CPU's help. `resources` owns it. */
export function pinnedFrame(gpu: Context, format: FrameFormat, resources: DisposableStack): Frame {
  return Frame.fromBytes(format, resources.use(gpu.allocPinned(u8, frameBytes(format))).array);
}
