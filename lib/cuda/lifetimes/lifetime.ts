import type { Queue } from "../queues/queue.ts";
import { noteHeld } from "./reclaim.ts";
import type { Session } from "./session.ts";
import { Uses } from "./uses.ts";

/** One access by captured work, which each launch of the graph repeats. */
export interface Access {
  readonly lifetime: Lifetime;
  readonly writes: boolean;
  readonly start: number;
  readonly end: number;
}

/** The `end` of an access to the whole of a resource. */
export const WHOLE = Number.MAX_SAFE_INTEGER;

/**
 * Decides when one of the driver's objects is released: once it is disposed, nothing holds it, and
 * the work that uses it has run. It never refers to the user's object, which can thus be collected.
 */
export class Lifetime {
  disposed = false;
  /** The user's object, for finding forgotten resources when memory runs out. */
  owner: WeakRef<object> | undefined;
  /** Reads that the user has yet to await, to be finished before anything else touches it. */
  unfinishedReads: Set<() => void> | undefined;
  readonly #uses = new Uses();
  #held: Set<Lifetime> | undefined;
  readonly #release: () => void;
  #holders = 0;

  /** `release` must not capture the user's object. `share` is its part of the memory there is. */
  constructor(
    readonly session: Session,
    readonly kind: string,
    release: () => void,
    readonly share = 0,
    /** The stream whose order its release follows, if any. */
    readonly releasedOn?: Queue,
  ) {
    this.#release = release;
    session.lifetimes.add(this);
    noteHeld(share);
  }

  release(): void {
    noteHeld(-this.share);
    this.#release();
  }

  /** Whether it is disposed and nothing holds it. */
  get unwanted(): boolean {
    return this.disposed && this.#holders === 0;
  }

  /** Why `session` cannot use it, if it cannot. */
  #problem(session: Session): string | undefined {
    if (this.session.closed) return `the ${this.kind}'s context is closed`;
    if (this.disposed) return `the ${this.kind} has been disposed`;
    if (this.session !== session) return `the ${this.kind} belongs to another context`;
  }

  /** Throws unless `session` can use it. */
  check(action: string, session: Session = this.session): void {
    if (this.disposed || this.session !== session) {
      throw new TypeError(`Cannot ${action}: ${this.#problem(session)}`);
    }
  }

  /** Notes work about to be queued, and orders it after conflicting work on other streams. */
  use(queue: Queue, writes: boolean, start: number, end: number): void {
    const { capture, latestQueue } = this.session;
    if (queue !== latestQueue) {
      latestQueue?.endRun();
      this.session.latestQueue = queue;
    }
    if (capture) return void capture.accesses.push({ lifetime: this, writes, start, end });
    if (this.unfinishedReads) this.finishReads();
    this.#uses.add(queue, writes, start, end);
  }

  /** The streams with unfinished work that writes to it or, with `orReads`, that touches it. */
  busyQueues(orReads: boolean): Queue[] {
    return this.#uses.busyQueues(orReads);
  }

  /** Whether all the work that uses it has run, or will have before its release takes effect. */
  isIdle(): boolean {
    return this.#uses.areFinished(this.releasedOn);
  }

  finishReads(): void {
    for (const finish of this.unfinishedReads ?? []) finish();
  }

  /** Keeps `other` from being released before this is. */
  hold(other: Lifetime): void {
    if (this.#held?.has(other)) return;
    (this.#held ??= new Set()).add(other);
    other.#holders++;
  }

  /** Undoes `hold`. */
  letGo(other: Lifetime): void {
    if (!this.#held?.delete(other)) return;
    other.#holders--;
    if (other.unwanted) this.session.retire(other);
  }

  letGoOfAll(): void {
    if (this.#held) { for (const other of this.#held) this.letGo(other); }
  }

  dispose(): void {
    if (this.disposed) return;
    this.disposed = true;
    this.session.latestQueue?.endRun();
    if (this.unwanted) this.session.retire(this);
  }
}
