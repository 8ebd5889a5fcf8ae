// Finds two threads that reach the same byte in no fixed order, where one of them changes it.
// Only plain accesses are remembered. Atomic and volatile ones are meant to meet each other, and
// correct code peeks at what they update, as a compare-and-swap loop does before it starts.
import type { Region } from "../memory/region.ts";
import type { Thread } from "../run/thread.ts";
import { type Allowance, History, LINE, type Page, RECORD, TIME } from "./history.ts";
import { Order } from "./order.ts";
import type { Race, RaceReporter } from "./report.ts";

/** What one launch's records may take. Memory first reached after that is not watched. */
const RECORD_BYTES = 128 * 2 ** 20;

/** Most reads are of inputs, so a buffer's are ignored after this many, until it is written. */
const READS_BEFORE_A_WRITE = 2 ** 16;

/** Serial numbers must fit a record. Later blocks are not watched. */
const MAX_WATCHED_THREADS = 2 ** 31 - 1;

/** What one launch has done to one region. */
export interface Shadow {
  readonly owner: RaceDetector;
  /** Whether each block has the region afresh, as with shared memory. */
  readonly perBlock: boolean;
  readonly reads: History;
  /** A negative line marks a place where writers met and agreed, so that any of them may read it. */
  readonly writes: History;
  readsLeft: number;
}

/** A write that is in a race if it turns out to change the bytes. */
interface Suspect extends Race {
  readonly thread: Thread;
  readonly memory: Uint8Array;
  readonly bytes: number;
  readonly before: number;
}

function bitsAt(memory: Uint8Array, offset: number, bytes: number): number {
  let bits = 0;
  for (let i = 0; i < bytes; i++) bits = bits << 8 | memory[offset + i]!;
  return bits;
}

/** Watches one launch. It is told of each access just before the access is made. */
export class RaceDetector {
  readonly order: Order = new Order();
  readonly #shadows = new Map<Region, Shadow>();
  readonly #allowance: Allowance = { bytes: RECORD_BYTES };
  readonly #suspects: Suspect[] = [];
  /** The serial number of the running block's first thread. */
  #first = 0;
  #next = 1;

  constructor(readonly reporter: RaceReporter, readonly shared: readonly Region[]) {}

  /** False if the launch has too many threads for this block to be watched. */
  startBlock(threads: readonly Thread[]): boolean {
    this.#first = this.#next;
    this.#next += threads.length;
    this.order.startBlock(threads);
    return this.#next <= MAX_WATCHED_THREADS;
  }

  read(thread: Thread, region: Region, offset: number, bytes: number, line: number): void {
    const shadow = this.#shadowOf(region);
    if (--shadow.readsLeft === 0) region.watchesReads = false;
    const writes = shadow.writes.find(offset);
    if (writes !== undefined && !this.#followsAll(thread, shadow, writes, offset, bytes)) {
      this.#reportRead(thread, region, shadow, writes, offset, bytes, line);
    }
    const page = shadow.reads.open(offset, bytes);
    if (page === undefined) return;
    const { records } = page;
    const serial = this.#first + thread.index;
    for (let at = page.indexOf(offset), n = bytes >> page.shift; n > 0; n--, at += RECORD) {
      // Another thread's read is kept over this one, in case this thread goes on to write.
      if (!this.#follows(thread, shadow, records, at)) continue;
      records[at] = serial;
      records[at + TIME] = this.order.now;
      records[at + LINE] = line;
    }
  }

  write(thread: Thread, region: Region, offset: number, bytes: number, line: number): void {
    if (this.#suspects.length > 0) this.settle();
    const shadow = this.#shadowOf(region);
    shadow.readsLeft = -1;
    region.watchesReads = true;
    const page = shadow.writes.open(offset, bytes);
    if (page === undefined) return;
    const { records, shift } = page;
    const serial = this.#first + thread.index;
    const reads = shadow.reads.find(offset);
    let met = false;
    if (reads !== undefined && !this.#followsAll(thread, shadow, reads, offset, bytes)) {
      met = true;
      this.#suspect(thread, region, shadow, reads, offset, bytes, line);
    }
    if (!this.#followsAll(thread, shadow, page, offset, bytes)) {
      met = true;
      this.#suspect(thread, region, shadow, page, offset, bytes, line);
    }
    for (let at = page.indexOf(offset), n = bytes >> shift; n > 0; n--, at += RECORD) {
      const agreed = met || (records[at] === serial && records[at + LINE]! < 0);
      records[at] = serial;
      records[at + TIME] = this.order.now;
      records[at + LINE] = agreed ? -line : line;
    }
  }

  /** An atomic or volatile read, which races only with a plain write. */
  strongRead(thread: Thread, region: Region, offset: number, bytes: number, line: number): void {
    const shadow = this.#shadowOf(region);
    const page = shadow.writes.find(offset);
    if (page !== undefined) this.#reportRead(thread, region, shadow, page, offset, bytes, line);
  }

  /** An atomic or volatile write, which also races only with a plain write. */
  strongWrite(thread: Thread, region: Region, offset: number, bytes: number, line: number): void {
    if (this.#suspects.length > 0) this.settle();
    const shadow = this.#shadowOf(region);
    const page = shadow.writes.find(offset);
    if (page !== undefined) this.#suspect(thread, region, shadow, page, offset, bytes, line);
  }

  /** Judges the latest write, now that it has been made. Call it when a block ends. */
  settle(): void {
    for (let suspect; (suspect = this.#suspects.pop());) {
      const { thread, memory, offset, bytes, before } = suspect;
      if (bitsAt(memory, offset, bytes) !== before) this.reporter.report(thread.block, suspect);
    }
  }

  /** Lets go of the records, which the regions would otherwise keep. */
  finish(): void {
    for (const region of this.#shadows.keys()) {
      region.shadow = undefined;
      region.watchesReads = true;
    }
  }

  #shadowOf(region: Region): Shadow {
    const { shadow } = region;
    return shadow !== undefined && shadow.owner === this ? shadow : this.#attach(region);
  }

  /** Another stream's launch may have had the region since this one last did. */
  #attach(region: Region): Shadow {
    const shadow = this.#shadows.get(region) ?? {
      owner: this,
      perBlock: this.shared.includes(region),
      reads: new History(region.size, this.#allowance),
      writes: new History(region.size, this.#allowance),
      readsLeft: READS_BEFORE_A_WRITE,
    };
    this.#shadows.set(region, shadow);
    return region.shadow = shadow;
  }

  /** Whether what `thread` does now is sure to come after the access recorded at `at`, if any. */
  #follows(thread: Thread, shadow: Shadow, records: Int32Array, at: number): boolean {
    const serial = records[at]!;
    const index = serial - this.#first;
    if (serial === 0 || index === thread.index) return true;
    const time = records[at + TIME]!;
    const { horizons } = thread;
    if (index < 0) return shadow.perBlock || time < horizons.launch;
    return time < horizons.block || time < horizons.launch ||
      (time < horizons.warp && index >> 5 === thread.warp);
  }

  /** The quick test that nearly every access passes. */
  #followsAll(thread: Thread, shadow: Shadow, page: Page, offset: number, bytes: number): boolean {
    let at = page.indexOf(offset);
    let places = bytes >> page.shift;
    do {
      if (!this.#follows(thread, shadow, page.records, at)) return false;
      at += RECORD;
    } while (--places > 0);
    return true;
  }

  /** Reports each write in `page` that a read is not ordered after. */
  #reportRead(
    thread: Thread,
    region: Region,
    shadow: Shadow,
    page: Page,
    offset: number,
    bytes: number,
    line: number,
  ): void {
    const { records } = page;
    for (let place = offset; place < offset + bytes; place += 1 << page.shift) {
      const at = page.indexOf(place);
      if (this.#follows(thread, shadow, records, at)) continue;
      const writerLine = records[at + LINE]!;
      if (writerLine < 0 || this.reporter.settled.has(writerLine)) continue;
      this.reporter.report(thread.block, {
        region,
        offset: place,
        earlier: { serial: records[at]!, line: writerLine, writes: true },
        later: { serial: this.#first + thread.index, line, writes: false },
      });
    }
  }

  /** Notes each access in `page` that a write is not ordered after. */
  #suspect(
    thread: Thread,
    region: Region,
    shadow: Shadow,
    page: Page,
    offset: number,
    bytes: number,
    line: number,
  ): void {
    if (this.reporter.settled.has(line)) return;
    const { records } = page;
    const step = Math.min(1 << page.shift, bytes);
    for (let place = offset; place < offset + bytes; place += step) {
      const at = page.indexOf(place);
      if (this.#follows(thread, shadow, records, at)) continue;
      const writes = page === shadow.writes.find(offset);
      this.#suspects.push({
        region,
        offset: place,
        earlier: { serial: records[at]!, line: Math.abs(records[at + LINE]!), writes },
        later: { serial: this.#first + thread.index, line, writes: true },
        thread,
        memory: region.u8,
        bytes: step,
        before: bitsAt(region.u8, place, step),
      });
    }
  }
}
