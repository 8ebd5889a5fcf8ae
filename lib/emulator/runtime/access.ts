import { accessFault } from "../memory/describe.ts";
import type { Region } from "../memory/region.ts";
import type { Thread } from "../run/thread.ts";

function refuse(
  thread: Thread,
  verb: "reads" | "writes",
  window: number,
  offset: number,
  bytes: number,
  line: number,
): never {
  throw accessFault(thread.block, { verb, window, offset, bytes, line });
}

/** The region in `window`, if `bytes` aligned bytes can be read at `offset`. */
export function readable(
  thread: Thread,
  window: number,
  offset: number,
  bytes: number,
  line: number,
): Region {
  const region = thread.windows[window];
  // One test for a negative and for a misaligned offset.
  if (region !== undefined && !(offset & (1 << 31 | bytes - 1))) {
    if (offset <= region.readable - bytes) return region;
    if (offset <= region.contents.readable - bytes) return region.contents;
  }
  refuse(thread, "reads", window, offset, bytes, line);
}

/** The region in `window`, if `bytes` aligned bytes can be written at `offset`. */
export function writable(
  thread: Thread,
  window: number,
  offset: number,
  bytes: number,
  line: number,
): Region {
  const region = thread.windows[window];
  if (region !== undefined && !(offset & (1 << 31 | bytes - 1))) {
    if (offset <= region.writable - bytes) return region;
    if (offset <= region.contents.writable - bytes) return region.contents;
  }
  refuse(thread, "writes", window, offset, bytes, line);
}

/** Fills the start of `target` with `length` bytes from an offset aligned to its size. */
export function copyBytes(
  thread: Thread,
  target: Uint8Array,
  source: Region,
  offset: number,
  length: number,
  line: number,
): void {
  const bytes = Math.min(length >>> 0, target.length);
  if (offset % target.length !== 0 || offset + bytes > source.readable) {
    const window = thread.windows.findIndex(({ contents }) => contents === source);
    refuse(thread, "reads", window, offset, target.length, line);
  }
  if (source.watchesReads && bytes === target.length) {
    thread.block.races?.read(thread, source, offset, bytes, line);
  }
  target.set(source.u8.subarray(offset, offset + bytes));
}
