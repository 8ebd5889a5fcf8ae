// A wait for the whole context spoils any capture in it, and the video decoder makes such waits on
// other threads. It does its CUDA work under a lock, so a capture holds each of those.
import type { PrimaryContext } from "./primary_context.ts";

/** A decoder's lock. Taking it also pushes its context. */
export interface CaptureLock {
  readonly context: bigint;
  lock(): void;
  unlock(): void;
}

/** The locks of this thread's decoders that no capture holds. */
export const captureLocks = new Set<CaptureLock>();

/** Blocks until the context's decoders pause, and keeps them so until the result is disposed. */
export function pauseDecoders(context: PrimaryContext): Disposable {
  using held = new DisposableStack();
  held.defer(() => context.enter());
  for (const lock of [...captureLocks].filter((lock) => lock.context === context.handle)) {
    lock.lock();
    captureLocks.delete(lock);
    held.defer(() => {
      captureLocks.add(lock);
      lock.unlock();
    });
  }
  return held.move();
}
