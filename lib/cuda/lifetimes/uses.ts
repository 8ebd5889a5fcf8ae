// Which streams have unfinished work on a resource, and so which of them new work must follow.
import type { Queue } from "../queues/queue.ts";
import { SpanIndex } from "./span_index.ts";

/** What one stream last did with a resource. */
interface Use {
  readonly queue: Queue;
  epoch: number;
  /** 0 if it has only read. */
  writeEpoch: number;
  /** The span of bytes that its unfinished work touches. */
  start: number;
  end: number;
}

/**
 * The most streams that count as few. A write that follows more than this takes over all their
 * bytes, not only those that it covers, so that the next need not follow them all again.
 */
const CROWD = 16;

const isFinished = ({ epoch, queue }: Use): boolean => epoch <= queue.completed;

/** The uses of one resource. */
export class Uses {
  // Most resources meet only one stream, so its use is kept at hand and there is no index.
  #latest: Use | undefined;
  #earlier: EarlierUses | undefined;

  /** Notes work about to be queued, and orders it after conflicting work on other streams. */
  add(queue: Queue, writes: boolean, start: number, end: number): void {
    const own = this.#latest?.queue === queue ? this.#latest : this.#switchTo(queue);
    if (isFinished(own)) {
      own.writeEpoch = 0;
      own.start = start;
      own.end = end;
    } else widen(own, start, end);
    if (this.#earlier?.size) this.#follow(this.#earlier, own, writes, start, end);
    own.epoch = queue.epoch;
    if (writes) own.writeEpoch = queue.epoch;
  }

  /** The streams with unfinished work that writes to it or, with `orReads`, that touches it. */
  busyQueues(orReads: boolean): Queue[] {
    return [...this.#earlier?.all() ?? [], ...this.#latest ? [this.#latest] : []]
      .filter((use) => (orReads ? use.epoch : use.writeEpoch) > use.queue.completed)
      .map((use) => use.queue);
  }

  /** Whether all the work has run, but for the latest if that is on `excused`. */
  areFinished(excused?: Queue): boolean {
    for (const use of this.#earlier?.all() ?? []) {
      if (!use.queue.hasReached(use.epoch)) return false;
      this.#earlier!.take(use.queue);
    }
    const latest = this.#latest;
    return !latest || latest.queue === excused || latest.queue.hasReached(latest.epoch);
  }

  #switchTo(queue: Queue): Use {
    const latest = this.#latest;
    if (latest && !isFinished(latest)) (this.#earlier ??= new EarlierUses()).add(latest);
    return this.#latest = this.#earlier?.take(queue) ??
      { queue, epoch: 0, writeEpoch: 0, start: 0, end: 0 };
  }

  #follow(earlier: EarlierUses, own: Use, writes: boolean, start: number, end: number): void {
    const conflicts = earlier.conflicts(writes, start, end);
    for (const use of conflicts) {
      if (isFinished(use)) {
        earlier.take(use.queue);
        continue;
      }
      own.queue.follow(use.queue, writes ? use.epoch : use.writeEpoch);
      // Whatever follows this write follows that use too, so the write can take its place.
      if (writes && (conflicts.length > CROWD || (start <= use.start && use.end <= end))) {
        widen(own, use.start, use.end);
        earlier.take(use.queue);
      }
    }
  }
}

function widen(use: Use, start: number, end: number): void {
  if (start < use.start) use.start = start;
  if (end > use.end) use.end = end;
}

/** At most one use for each stream. A few are quickest to search in a list; a crowd is indexed. */
class EarlierUses {
  readonly #few: Use[] = [];
  readonly #crowd = new Map<Queue, Use>();
  readonly #readers = new SpanIndex<Use>();
  readonly #writers = new SpanIndex<Use>();
  #sweepAt = CROWD;

  get size(): number {
    return this.#few.length + this.#crowd.size;
  }

  *all(): Iterable<Use> {
    yield* [...this.#few];
    yield* this.#crowd.values();
  }

  add(use: Use): void {
    // Nothing else would forget the finished readers of what is never written again.
    if (this.size >= this.#sweepAt) {
      for (const old of this.all()) if (isFinished(old)) this.take(old.queue);
      this.#sweepAt = CROWD + 2 * this.size;
    }
    if (this.#few.length < CROWD) return void this.#few.push(use);
    this.#crowd.set(use.queue, use);
    this.#indexOf(use).add(use);
  }

  /** Removes a stream's use, and gives it. */
  take(queue: Queue): Use | undefined {
    const few = this.#few;
    const at = few.findIndex((use) => use.queue === queue);
    const use = at >= 0 ? few[at] : this.#crowd.get(queue);
    if (at >= 0) {
      few[at] = few.at(-1)!;
      few.pop();
    } else if (use) {
      this.#crowd.delete(queue);
      this.#indexOf(use).delete(use);
    }
    return use;
  }

  /** The uses that an access must follow, unless they have finished. */
  conflicts(writes: boolean, start: number, end: number): Use[] {
    const found = this.#few.filter((use) =>
      (writes || use.writeEpoch > 0) && start < use.end && use.start < end
    );
    if (this.#crowd.size === 0) return found;
    this.#writers.collect(start, end, found);
    if (writes) this.#readers.collect(start, end, found);
    return found;
  }

  #indexOf(use: Use): SpanIndex<Use> {
    return use.writeEpoch > 0 ? this.#writers : this.#readers;
  }
}
