import { frameBytes } from "../image/format.ts";
import { Frame } from "../image/frame.ts";
import { DamagedInputError, type FrameSource } from "../io/frame_stream.ts";
import type { Lease, Leases, Pool } from "./pool.ts";

// One thread copies a file from the page cache at a fraction of what PCIe carries.
const MOST_READS_IN_FLIGHT = 12;
const MOST_BYTES_IN_FLIGHT = 96 * 2 ** 20;

/** Keeps several frames of a source loading at once. */
export class Reader {
  /** Frames handed on so far. */
  count = 0;
  /** Why the input ended early. The frames before that are still worth keeping. */
  damage?: DamagedInputError;
  readonly #source: FrameSource;
  readonly #inFlight: { lease: Lease<Frame>; filled: Promise<boolean> }[] = [];

  /** Starts on the first frames now, in ordinary memory, since the driver may not be up yet. */
  constructor(source: FrameSource) {
    this.#source = source;
    const fitting = Math.floor(MOST_BYTES_IN_FLIGHT / frameBytes(source.format));
    const reads = Math.min(Math.max(fitting, 1), MOST_READS_IN_FLIGHT);
    for (let i = 0; i < reads; i++) {
      this.#start({ frame: Frame.alloc(source.format), release() {} });
    }
  }

  /** The frames, in order. Later ones are read into `pool`. */
  async *frames(pool: Pool<Frame>, checkpoint: () => Promise<void>): Leases<Frame> {
    while (true) {
      const { lease, filled } = this.#inFlight.shift()!;
      try {
        if (!await filled) return;
      } catch (error) {
        if (!(error instanceof DamagedInputError) || this.count === 0) throw error;
        this.damage = error;
        return;
      } finally {
        await checkpoint();
      }
      this.count++;
      this.#start(pool.take());
      yield lease;
    }
  }

  #start(lease: Lease<Frame>): void {
    const filled = this.#source.read(lease.frame);
    filled.catch(() => {}); // It is reported in its turn, if the run gets that far.
    this.#inFlight.push({ lease, filled });
  }
}
