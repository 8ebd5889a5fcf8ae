// Each buffer or variable has a window of addresses to itself, so a stray access never lands in a
// neighbour. A 64-bit address is `window * 2^32 + offset`. Shared, local and parameter addresses,
// which must fit 32 bits, are `window * 2^20 + offset`. The offset is signed in both.
import type { Shadow } from "../races/detector.ts";

/** Bits of offset in a 32-bit address. */
export const SHORT_OFFSET_BITS = 20;

/** The kernel's parameters. Lower windows stay empty, to catch null pointers. */
export const PARAM_WINDOW = 32;
/** The running thread's stack. */
export const LOCAL_WINDOW = 33;
/** Where it starts, as a 32-bit address. */
export const STACK_BASE = LOCAL_WINDOW << SHORT_OFFSET_BITS;
/** Dynamic shared memory. Each static shared variable has one of the windows after it. */
export const DYNAMIC_SHARED_WINDOW = 34;
/** The first window that 32-bit addresses do not use. */
export const FIRST_GLOBAL_WINDOW = 2048;

/** What uninitialised memory holds, so that a kernel which relies on zeros goes wrong. */
export const JUNK_BYTE = 0xcd;

const NO_BYTES = new ArrayBuffer(0);

const pinnedContents = new WeakMap<ArrayBuffer, Region>();

/** The memory in one window. */
export class Region {
  u8!: Uint8Array;
  u16!: Uint16Array;
  i32!: Int32Array;
  /** Bytes that may be read: `size`, or 0 once freed. */
  readable = 0;
  /** Bytes that a kernel may write. */
  writable = 0;
  readonly size: number;
  /** What the running launch has done to it, for finding races. */
  shadow?: Shadow = undefined;
  /** False while reads of it are not worth checking for races. */
  watchesReads: boolean;

  /** `label` names it in errors, as in "shared variable tile". */
  constructor(readonly label: string, buffer: ArrayBuffer, readonly readOnly = false) {
    this.size = buffer.byteLength;
    this.watchesReads = !readOnly;
    this.#attach(buffer);
  }

  /** Set for pinned memory, which is held weakly so that the SDK can see when it is forgotten. */
  #pinned?: WeakRef<ArrayBuffer>;

  /** Pinned memory. The region itself stays empty: its bytes are reached through `contents`. */
  static ofPinned(buffer: ArrayBuffer): Region {
    const region = new Region("pinned buffer", buffer);
    pinnedContents.set(buffer, new Region(region.label, buffer));
    region.#attach(NO_BYTES);
    region.#pinned = new WeakRef(buffer);
    return region;
  }

  /** The region that has the bytes: this one, unless it is live pinned memory. */
  get contents(): Region {
    const buffer = this.#pinned?.deref();
    return buffer && !buffer.detached ? pinnedContents.get(buffer)! : this;
  }

  /** Whether its bytes are gone. */
  get freed(): boolean {
    return this.contents.readable !== this.size;
  }

  /** Whether it has yet to be freed. Pinned memory may lose its bytes before then. */
  get allocated(): boolean {
    return this.#pinned !== undefined || !this.freed;
  }

  free(): void {
    this.#pinned = undefined;
    this.#attach(NO_BYTES);
  }

  #attach(buffer: ArrayBuffer): void {
    const size = buffer.byteLength;
    this.u8 = new Uint8Array(buffer);
    this.u16 = new Uint16Array(buffer, 0, size >> 1);
    this.i32 = new Int32Array(buffer, 0, size >> 2);
    this.readable = size;
    this.writable = this.readOnly ? 0 : size;
  }
}

/** Stands in every empty window. */
export const UNMAPPED: Region = new Region("nothing", NO_BYTES);
