import type { Address } from "../../driver/driver.ts";
import { cudaError } from "../errors.ts";
import { FIRST_GLOBAL_WINDOW, JUNK_BYTE, Region, UNMAPPED } from "./region.ts";

/** Offsets are signed 32-bit numbers. */
const MAX_ALLOCATION = 2 ** 31 - 1;

// An index that wraps at 2^32 overshoots by as many windows as its element has bytes.
const WINDOW_SPACING = 37;

/** A window is used again only after this many later frees, so stale pointers stay invalid. */
const QUARANTINE = 4096;

// Beyond this, pages are left untouched so that a huge allocation costs nothing until it is used.
const MAX_JUNK_BYTES = 2 ** 26;

export const windowOf = (address: Address): number => Number(address >> 32n);
export const offsetOf = (address: Address): number => Number(address & 0xffffffffn);
export const addressOf = (window: number): Address => BigInt(window) << 32n;

/** One context's memory. */
export class AddressSpace {
  readonly windows: Region[] = Array.from({ length: FIRST_GLOBAL_WINDOW }, () => UNMAPPED);
  readonly #freed: number[] = [];
  #used = 0;

  constructor(readonly total: number) {}

  get available(): number {
    return this.total - this.#used;
  }

  /** Uninitialised device memory. */
  allocate(call: string, bytes: number, label: string, readOnly = false): Address {
    const buffer = this.#reserve(call, bytes, this.available);
    this.#used += bytes;
    return this.#map(new Region(label, buffer, readOnly));
  }

  free(call: string, address: Address): void {
    this.#used -= this.#unmap(call, address);
  }

  allocatePinned(bytes: number): { address: Address; buffer: ArrayBuffer } {
    const buffer = this.#reserve("cuMemHostAlloc", bytes, Infinity);
    return { address: this.#map(Region.ofPinned(buffer)), buffer };
  }

  freePinned(address: Address): void {
    this.#unmap("cuMemFreeHost", address);
  }

  /** The live region that holds `bytes` bytes from `address`. */
  regionAt(call: string, address: Address, bytes: number): Region {
    const region = this.windows[windowOf(address)] ?? UNMAPPED;
    const size = region.allocated ? region.size : 0;
    if (region !== UNMAPPED && offsetOf(address) + bytes <= size) return region;
    const range = `${bytes} bytes at 0x${address.toString(16)}`;
    throw cudaError(call, "INVALID_VALUE", `${range} are not inside one live allocation`);
  }

  #reserve(call: string, bytes: number, available: number): ArrayBuffer {
    if (!(bytes > 0)) throw cudaError(call, "INVALID_VALUE", `cannot allocate ${bytes} bytes`);
    if (bytes > available) throw cudaError(call, "OUT_OF_MEMORY", "out of memory");
    if (bytes > MAX_ALLOCATION) {
      throw new RangeError(`Cannot allocate ${bytes} bytes: the emulator's limit is under 2 GiB`);
    }
    return new Uint8Array(bytes).fill(JUNK_BYTE, 0, MAX_JUNK_BYTES).buffer;
  }

  #map(region: Region): Address {
    const { windows } = this;
    if (this.#freed.length > QUARANTINE) {
      const window = this.#freed.shift()!;
      windows[window] = region;
      return addressOf(window);
    }
    for (let gap = 1; gap < WINDOW_SPACING; gap++) windows.push(UNMAPPED);
    return addressOf(windows.push(region) - 1);
  }

  #unmap(call: string, address: Address): number {
    const region = this.regionAt(call, address, 1);
    if (offsetOf(address) !== 0) {
      throw cudaError(call, "INVALID_VALUE", "the address is not the start of an allocation");
    }
    region.free();
    this.#freed.push(windowOf(address));
    return region.size;
  }
}
