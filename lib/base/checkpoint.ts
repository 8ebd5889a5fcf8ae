import { setImmediate } from "node:timers/promises";

const BREATHE_EVERY_MS = 50;

/** Awaited between pieces of long work. It rejects once the work is to stop. */
export type Checkpoint = () => Promise<void>;

/**
 * Work in memory never leaves the microtask queue, so now and then this lets timers and signal
 * handlers run, which is how an abort gets in.
 */
export function checkpoint(signal?: AbortSignal): Checkpoint {
  let breathedAt = performance.now();
  return async () => {
    if (performance.now() - breathedAt > BREATHE_EVERY_MS) {
      await setImmediate();
      breathedAt = performance.now();
    }
    signal?.throwIfAborted();
  };
}
