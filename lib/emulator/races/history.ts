// One remembered access for each place in a region. A place is a word until something narrower is
// recorded nearby, so that threads may share a word without words costing four records each.

/** A record is this many numbers: a thread's serial number (0 for none), a time and a PTX line. */
export const RECORD = 3;
export const TIME = 1;
export const LINE = 2;

const PAGE_BITS = 12;
const PAGE_BYTES = 1 << PAGE_BITS;

/** The records of up to 4 KiB. No access crosses a page, since each is aligned to its size. */
export class Page {
  /** Each record covers `2 ** shift` bytes. */
  constructor(readonly shift: number, readonly records: Int32Array) {}

  /** Where the record of the region's byte `offset` starts. */
  indexOf(offset: number): number {
    return ((offset & PAGE_BYTES - 1) >> this.shift) * RECORD;
  }
}

/** What one launch's histories may still allocate between them. */
export interface Allowance {
  bytes: number;
}

export class History {
  readonly #pages: (Page | undefined)[];

  constructor(readonly size: number, readonly allowance: Allowance) {
    this.#pages = new Array(Math.ceil(size / PAGE_BYTES));
  }

  /** The page that holds `offset`, if anything in it has been recorded. */
  find(offset: number): Page | undefined {
    return this.#pages[offset >> PAGE_BITS];
  }

  /** A page fine enough to record an access. Nothing once the allowance is spent. */
  open(offset: number, bytes: number): Page | undefined {
    const page = this.#pages[offset >> PAGE_BITS];
    if (page !== undefined && 1 << page.shift <= bytes) return page;
    return this.#pages[offset >> PAGE_BITS] = this.#refine(page, Math.min(bytes >> 1, 2));
  }

  #refine(coarse: Page | undefined, shift: number): Page | undefined {
    if (this.allowance.bytes <= 0) return undefined;
    const places = Math.ceil(Math.min(this.size, PAGE_BYTES) / 2 ** shift);
    const records = new Int32Array(places * RECORD);
    this.allowance.bytes -= records.byteLength - (coarse?.records.byteLength ?? 0);
    for (let place = 0; coarse && place < places; place++) {
      const from = coarse.indexOf(place << shift);
      for (let i = 0; i < RECORD; i++) records[place * RECORD + i] = coarse.records[from + i]!;
    }
    return new Page(shift, records);
  }
}
