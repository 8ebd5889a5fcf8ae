import { describe } from "../base/checks.ts";
import type { Context } from "../cuda/context.ts";
import { DeviceBuffer } from "../cuda/memory/buffer.ts";
import type { PinnedBuffer } from "../cuda/memory/pinned.ts";
import type { Event } from "../cuda/queues/event.ts";
import { u8 } from "../cuda/types/parameters.ts";
import { hostArray, type HostArrays, type ScalarType } from "../cuda/types/scalars.ts";

// The device has this many items' work queued while the host waits for the oldest result.
const RESULTS_IN_FLIGHT = 4;

/** Where one result lands. */
interface Slot {
  readonly copied: Event;
  memory?: PinnedBuffer<typeof u8>;
}

/**
 * `DeviceFlow.readBack`. Each copy is queued on the stream that made the result, so it is done
 * before the next item's work can overwrite the buffer.
 */
export async function* readBack<Item, T extends ScalarType>(
  gpu: Context,
  items: AsyncIterable<Item>,
  measure: (item: Item) => DeviceBuffer<T>,
): AsyncGenerator<[Item, HostArrays[T["name"]]]> {
  using resources = new DisposableStack();
  const idle: Slot[] = [];
  const inFlight: { item: Item; slot: Slot; type: T; bytes: Uint8Array }[] = [];

  async function finishOldest(): Promise<[Item, HostArrays[T["name"]]]> {
    const { item, slot, type, bytes } = inFlight.shift()!;
    await slot.copied.done();
    idle.push(slot);
    return [item, hostArray(type, bytes.slice().buffer)];
  }

  for await (const item of items) {
    const result = measure(item);
    if (!(result instanceof DeviceBuffer)) {
      throw new TypeError(
        `Cannot read back ${describe(result)}: measure must return a DeviceBuffer`,
      );
    }
    const slot = idle.pop() ?? { copied: resources.use(gpu.createEvent()) };
    if (!slot.memory || slot.memory.array.length < result.byteLength) {
      slot.memory = resources.use(gpu.allocPinned(u8, 2 * result.byteLength || 1));
    }
    const bytes = slot.memory.array.subarray(0, result.byteLength);
    gpu.stream.copy({ from: result.as(u8), to: bytes });
    slot.copied.record(gpu.stream);
    inFlight.push({ item, slot, type: result.type, bytes });
    if (inFlight.length > RESULTS_IN_FLIGHT) yield finishOldest();
  }
  while (inFlight.length > 0) yield finishOldest();
}
