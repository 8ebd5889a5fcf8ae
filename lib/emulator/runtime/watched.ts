// Accesses that another thread might also make. Each is checked as in access.ts, and then shown to
// the race detector. "Strong" is PTX's word for atomic, volatile, relaxed, acquire and release.
import { LOCAL_WINDOW, type Region } from "../memory/region.ts";
import type { Thread } from "../run/thread.ts";
import { readable, writable } from "./access.ts";

type Accessor = typeof readable;

export const plainRead: Accessor = (thread, window, offset, bytes, line): Region => {
  const region = readable(thread, window, offset, bytes, line);
  if (region.watchesReads && window !== LOCAL_WINDOW) {
    thread.block.races?.read(thread, region, offset, bytes, line);
  }
  return region;
};

export const plainWrite: Accessor = (thread, window, offset, bytes, line): Region => {
  const region = writable(thread, window, offset, bytes, line);
  if (window !== LOCAL_WINDOW) thread.block.races?.write(thread, region, offset, bytes, line);
  return region;
};

export const strongRead: Accessor = (thread, window, offset, bytes, line): Region => {
  const region = readable(thread, window, offset, bytes, line);
  const { races } = thread.block;
  races?.order.readFlag(thread, window, offset);
  if (region.watchesReads) races?.strongRead(thread, region, offset, bytes, line);
  return region;
};

export const strongWrite: Accessor = (thread, window, offset, bytes, line): Region => {
  const region = writable(thread, window, offset, bytes, line);
  const { races } = thread.block;
  races?.order.setFlag(thread, window, offset);
  races?.strongWrite(thread, region, offset, bytes, line);
  return region;
};

export const atomicUpdate: Accessor = (thread, window, offset, bytes, line): Region => {
  thread.block.races?.order.readFlag(thread, window, offset);
  return strongWrite(thread, window, offset, bytes, line);
};

/** Every write is visible at once, so a fence matters only to the race detector. */
export function fence(thread: Thread): void {
  thread.block.races?.order.fence(thread);
}
