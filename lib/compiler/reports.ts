// Where a context's kernels report bad indexes. The reports lie in device memory, and a flag in
// pinned memory says that there are some, so that a wait which finds none costs one load.
import type { Context } from "../cuda/context.ts";
import { INTERNAL } from "../cuda/internal.ts";
import { Lifetime } from "../cuda/lifetimes/lifetime.ts";
import type { Session } from "../cuda/lifetimes/session.ts";
import type { Queue } from "../cuda/queues/queue.ts";
import type { Address } from "../driver/driver.ts";
import type { CopySide } from "../driver/transfer.ts";
import { badIndexError, indexFrom, type IndexSite } from "./bad_index.ts";
import type { Reporting } from "./device_parameters.ts";

/** The greatest rank so far, the flag's address, and how many slots have been taken. */
export const HEADER = { first: 0, flag: 8, count: 16, size: 24 } as const;
/** A thread's rank, then the kernel, site, index (two words), length, x, y and z. */
export const SLOT = { rank: 0, words: 8, size: 40 } as const;
/** A thread takes one only if it outranks all before it, so few are ever used. */
export const SLOTS = 1024;

/** What explains a kernel's reports. */
export interface Reporter {
  readonly sites: readonly IndexSite[];
  origin(): string;
}

const bySession = new WeakMap<Session, Reports>();

/** Lets a kernel report to a context's waits. */
export function reportingFor(gpu: Context, reporter: Reporter | undefined): Reporting {
  const state = gpu[INTERNAL];
  if (!reporter) return { address: 0n, kernel: 0, launches: { serial: 0 } };
  const reports = bySession.getOrInsertComputed(state.session, () => new Reports(state.reader()));
  return {
    address: reports.address,
    kernel: reports.kernels.push(reporter) - 1,
    launches: reports,
  };
}

class Reports {
  readonly address: Address;
  readonly kernels: Reporter[] = [];
  serial = 0;
  readonly #header = new Uint8Array(HEADER.size);
  readonly #flag: Uint32Array;

  /** `queue` is otherwise idle, so this works while another stream is being captured. */
  constructor(readonly queue: Queue) {
    const { session } = queue;
    const { driver } = session;
    const bytes = HEADER.size + SLOTS * SLOT.size;
    const address = this.address = session.allocate(bytes, "device", () => driver.allocate(bytes));
    new Lifetime(session, "reports", () => driver.free(address));
    const flag = session.allocate(4, "pinned", () => driver.allocatePinned(4));
    new Lifetime(session, "reports' flag", () => {
      flag.buffer.transfer(0);
      driver.freePinned(flag.address);
    });
    this.#flag = new Uint32Array(flag.buffer);
    new DataView(this.#header.buffer).setBigUint64(HEADER.flag, flag.address, true);
    this.#reset();
    session.throwKernelReport = () => {
      if (this.#flag[0] !== 0) throw session.kernelReport = session.call(() => this.#take());
    };
  }

  #copy(bytes: Uint8Array, direction: "from" | "to"): void {
    const strides = { pitch: bytes.length, layerRows: 1 };
    const host: CopySide = { kind: "host", bytes, ...strides };
    const device: CopySide = { kind: "device", address: this.address, ...strides };
    const ends = direction === "from" ? { from: host, to: device } : { from: device, to: host };
    const { queue } = this;
    queue.session.driver.copy(
      { ...ends, rowBytes: bytes.length, rows: 1, layers: 1 },
      queue.handle,
    );
    queue.synchronize();
  }

  #reset(): void {
    this.#copy(this.#header, "from");
    this.#flag[0] = 0;
  }

  /** The error for the first bad index. All the work that could add to the reports ends first. */
  #take(): RangeError {
    for (const queue of this.queue.session.queues) queue.synchronize();
    const bytes = new Uint8Array(HEADER.size + SLOTS * SLOT.size);
    this.#copy(bytes, "to");
    this.#reset();
    const view = new DataView(bytes.buffer);
    const count = Math.min(view.getUint32(HEADER.count, true), SLOTS);
    const rankAt = (slot: number): bigint => view.getBigUint64(slot + SLOT.rank, true);
    const first = Array.from({ length: count }, (_, index) => HEADER.size + index * SLOT.size)
      .reduce((a, b) => rankAt(a) > rankAt(b) ? a : b);
    const [kernel, check, low, high, length, ...thread] = new Uint32Array(
      bytes.buffer,
      first + SLOT.words,
      8,
    );
    const { sites, origin } = this.kernels[kernel!]!;
    const site = sites[check!]!;
    return badIndexError(origin(), {
      ...site,
      index: indexFrom(site, low!, high!),
      length: length!,
      thread,
    });
  }
}
