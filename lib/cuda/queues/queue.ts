// What the host knows of each stream's progress, so that it seldom has to ask the driver.
import type { Handle } from "../../driver/driver.ts";
import type { Session } from "../lifetimes/session.ts";

/** For each stream, the last epoch that lies before some point: a vector clock. */
type Clock = ReadonlyMap<Queue, number>;

/**
 * How many other streams a stream remembers following. Every marker copies them, so there must be
 * a limit. Forgetting one costs only a needless wait or a question to the driver.
 */
const REMEMBERED_STREAMS = 16;

let runs = 0;

/** A stream's timeline. Work belongs to an epoch, and each marker or wait by the host ends one. */
export class Queue {
  /** The epoch of work that is queued now. */
  epoch = 1;
  /** Every epoch up to this one is known to have run. */
  completed = 0;
  /**
   * Names an unbroken run of work: one epoch, with no other stream used, nothing disposed or bound
   * and no capture begun or ended. What has been checked and used once in a run need not be again.
   */
  run = ++runs;
  readonly #after = new Map<Queue, number>();
  readonly #probes: Marker[] = [];

  constructor(readonly session: Session, readonly handle: Handle) {
    session.queues.add(this);
  }

  endRun(): void {
    this.run = ++runs;
  }

  /** Ends the epoch, and gives all that has run once the stream gets this far. */
  endEpoch(): Clock {
    this.endRun();
    return new Map(this.#after).set(this, this.epoch++);
  }

  /** A marker at the present end of the stream. The caller recycles it. */
  mark(): Marker {
    const marker = this.session.takeMarker(false);
    marker.record(this);
    return marker;
  }

  /** Holds later work until `marker` is reached. */
  waitFor(marker: Marker): void {
    if (!marker.clock) return;
    this.session.driver.waitForEvent(this.handle, marker.handle);
    const after = this.#after;
    for (const [queue, epoch] of marker.clock) {
      const latest = Math.max(epoch, after.get(queue) ?? 0);
      after.delete(queue); // A map keeps its order, so the first key is the one longest unheard of.
      if (latest > queue.completed) after.set(queue, latest);
      if (after.size > REMEMBERED_STREAMS) after.delete(after.keys().next().value!);
    }
  }

  /** Makes later work follow an epoch of another stream, unless it is already known to. */
  follow(other: Queue, epoch: number): void {
    if (epoch <= other.completed || epoch <= (this.#after.get(other) ?? 0)) return;
    const marker = other.mark();
    this.waitFor(marker);
    marker.recycle();
  }

  /** Whether all that is queued has run. */
  isIdle(): boolean {
    const idle = this.session.driver.isStreamDone(this.handle);
    if (idle) settle(this.endEpoch());
    return idle;
  }

  /** Whether `epoch` has run. If not, leaves a probe, since a busy stream may never be idle. */
  hasReached(epoch: number): boolean {
    if (epoch <= this.completed) return true;
    const probes = this.#probes;
    while (probes[0]?.isDone()) probes.shift()!.recycle();
    if (epoch <= this.completed || this.isIdle()) return true;
    if ((probes.at(-1)?.clock?.get(this) ?? 0) < epoch) probes.push(this.mark());
    return false;
  }

  /** Blocks until all that is queued has run. */
  synchronize(): void {
    this.session.driver.synchronizeStream(this.handle);
    settle(this.endEpoch());
  }

  /** Destroys the stream, whose work has run. */
  destroy(): void {
    this.completed = Infinity;
    this.#after.clear();
    this.session.queues.delete(this);
    for (const probe of this.#probes.splice(0)) probe.recycle();
    this.session.driver.destroyStream(this.handle);
  }
}

function settle(clock: Clock): void {
  for (const [queue, epoch] of clock) if (epoch > queue.completed) queue.completed = epoch;
}

/** A driver's event, and what reaching it proves. The session reuses them. */
export class Marker {
  /** Absent until it is recorded. */
  clock: Clock | undefined;
  #waiters = 0;
  #unwanted = false;

  constructor(readonly session: Session, readonly handle: Handle, readonly timing: boolean) {}

  /** Whether another thread is waiting on it, and so it must not be recorded again. */
  get awaited(): boolean {
    return this.#waiters > 0;
  }

  record(queue: Queue): void {
    this.session.driver.recordEvent(this.handle, queue.handle);
    this.clock = queue.endEpoch();
  }

  isDone(): boolean {
    if (!this.clock) return true;
    const done = this.session.driver.isEventDone(this.handle);
    if (done) settle(this.clock);
    return done;
  }

  synchronize(): void {
    if (!this.clock) return;
    this.session.driver.synchronizeEvent(this.handle);
    settle(this.clock);
  }

  async done(): Promise<void> {
    if (!this.clock) return;
    this.#waiters++;
    try {
      await this.session.driver.eventDone(this.handle);
      settle(this.clock);
    } finally {
      this.#waiters--;
      if (this.#unwanted) this.recycle();
    }
  }

  /** Hands it back to the session, once nothing waits on it. */
  recycle(): void {
    this.#unwanted = this.awaited;
    if (this.awaited) return;
    this.clock = undefined;
    this.session.returnMarker(this);
  }
}
