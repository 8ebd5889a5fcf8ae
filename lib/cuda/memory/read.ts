import type { Copy } from "../../driver/transfer.ts";
import type { Context } from "../context.ts";
import { INTERNAL } from "../internal.ts";
import type { Lifetime } from "../lifetimes/lifetime.ts";

/**
 * Copies to the host what the work queued so far leaves in a resource. The wait is off the event
 * loop, unless the resource is used again or its context closes first: then the copy is made at once.
 */
export async function readWhenWritten(
  context: Context,
  lifetime: Lifetime,
  copy: Copy,
  { afterReaders = false } = {},
): Promise<void> {
  const { session } = lifetime;
  lifetime.check("read");
  session.checkNotCapturing("read");
  // A stream of its own keeps the copy from waiting behind unrelated work.
  const reader = context[INTERNAL].reader();
  const markers = session.call(() => lifetime.busyQueues(afterReaders).map((q) => q.mark()));
  const reads = lifetime.unfinishedReads ??= new Set();
  let failure: unknown;
  const finish = () => {
    if (!reads.delete(finish)) return;
    if (reads.size === 0) lifetime.unfinishedReads = undefined;
    try {
      for (const marker of markers) marker.synchronize();
      if (copy.rowBytes > 0) session.driver.copy(copy, reader.handle);
    } catch (error) {
      failure = session.reported(error);
    }
  };
  reads.add(finish);
  // If a wait fails, so does `finish`, which keeps the error.
  if (markers.length > 0) await Promise.allSettled(markers.map((marker) => marker.done()));
  finish();
  for (const marker of markers) marker.recycle();
  if (failure) throw failure;
  session.waited();
}
