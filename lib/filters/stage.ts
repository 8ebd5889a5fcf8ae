// What a stage works with. A stage is a generator that turns one stream of frames into another.
import type { Context } from "../cuda/context.ts";
import type { DeviceBuffer } from "../cuda/memory/buffer.ts";
import type { HostArrays, ScalarType } from "../cuda/types/scalars.ts";
import type { DeviceFrame } from "../image/device_frame.ts";
import type { FrameFacts } from "../image/facts.ts";
import type { FrameFormat } from "../image/format.ts";

/**
 * A frame on loan. Whoever holds a lease either yields it or releases it, and `using` does the
 * second unless the first has happened. The memory is reused once its last lease has ended.
 */
export interface Lease<F> extends Disposable {
  /** The frame. Its facts are the holder's to change, but its pixels only if it is a new frame. */
  readonly frame: F;
  /** Another lease on the same pixels, with any changes to its facts. Nothing is copied. */
  share(changes?: Partial<FrameFacts>): Lease<F>;
  /** Ends the lease, unless it has ended. On a device, work that is already queued is safe. */
  release(): void;
}

/** A clip that flows into a stage. It can be iterated once. */
export interface Feed<F> extends AsyncIterable<Lease<F>> {
  /** What messages call its source. */
  readonly name: string;
  /** What its frames are. */
  readonly format: FrameFormat;
  /** How many to expect, where that is known or can be estimated. */
  readonly frameCount?: number;
}

/** What a stage is given for one run. */
export interface Flow<F> {
  /** The frames from the step before. */
  readonly inputs: Feed<F>;
  /** The plan's `otherClips`, with their frames in the same place as `inputs`. */
  readonly others: readonly Feed<F>[];
  /** What is added here is disposed when the run ends. */
  readonly resources: DisposableStack;
  /** A frame of the plan's output format to fill. It has stale pixels, and the facts of `from`. */
  newFrame(from: F): Lease<F>;
  /** Adds to one of the report's `counts`. The label follows the number, as in "3 matched". */
  count(label: string, amount?: number): void;
}

/** What a stage on a device is given. It queues all its work on the context's own stream. */
export interface DeviceFlow extends Flow<DeviceFrame> {
  /** The device. */
  readonly gpu: Context;
  /**
   * Gives each item with its measurement, without stalling the device. `measure` queues the work
   * for one item and returns the buffer that will hold the result, which may be the same buffer
   * every time. It is called a few items ahead of the one that comes out.
   */
  readBack<Item, T extends ScalarType>(
    items: AsyncIterable<Item>,
    measure: (item: Item) => DeviceBuffer<T>,
  ): AsyncIterable<[item: Item, result: HostArrays[T["name"]]]>;
}
