import { describe } from "../../base/checks.ts";
import { declareOptions, flag } from "../../base/options.ts";
import { showAs } from "../../base/show.ts";
import type { Context } from "../context.ts";
import { INTERNAL } from "../internal.ts";
import { Lifetime } from "../lifetimes/lifetime.ts";
import { disposeWith } from "../lifetimes/reclaim.ts";
import type { Session } from "../lifetimes/session.ts";
import type { Marker } from "./queue.ts";
import { queueFor, type Stream } from "./stream.ts";

/** How an {@linkcode Event} is made. */
export interface EventOptions {
  /** Whether it notes the time, which makes it slower to record. The default is false. */
  readonly timing?: boolean;
}

const checkEventOptions = declareOptions<EventOptions>({ timing: flag });

/** An event's latest record and its lifetime. */
export interface EventState {
  marker: Marker;
  readonly lifetime: Lifetime;
}

/**
 * A point in a stream, from `gpu.createEvent`. One that was never recorded counts as done.
 *
 * @example
 * ```ts
 * import { Context, f32 } from "@weft/cuda";
 * import { emulator } from "@weft/cuda/emulator";
 *
 * using gpu = Context.open({ driver: emulator() });
 * using buffer = gpu.alloc(f32, 1024);
 * using start = gpu.createEvent({ timing: true }).record();
 * buffer.fill(0);
 * using end = gpu.createEvent({ timing: true }).record();
 * await end.done();
 * console.log(end.millisecondsSince(start));
 * ```
 *
 * @throws {TypeError} If it has been disposed of, or from `millisecondsSince` unless both events
 * were made with `timing` and recorded.
 * @throws {CudaError} From a wait, if a kernel faulted.
 */
export class Event implements Disposable {
  /** The context that it belongs to. */
  readonly context: Context;
  private readonly [INTERNAL]: EventState;

  /** @internal */
  constructor(context: Context, options: EventOptions) {
    const { timing = false } = checkEventOptions("create an event", options);
    this.context = context;
    this[INTERNAL] = create(context[INTERNAL].session, timing);
    disposeWith(this, this[INTERNAL].lifetime);
  }

  /** Moves the event to the present end of `stream`. */
  record(stream?: Stream): this {
    const state = this[INTERNAL];
    const { session, timing } = this.#marker("record an event");
    const queue = queueFor(this.context, "record an event", stream);
    session.call(() => {
      if (state.marker.awaited) {
        const fresh = session.takeMarker(timing);
        state.marker.recycle();
        state.marker = fresh;
      }
      state.marker.record(queue);
    });
    return this;
  }

  /** Whether the latest record has been reached. */
  isDone(): boolean {
    const marker = this.#marker("query an event");
    return marker.session.call(() => marker.isDone());
  }

  /** Resolves when the latest record is reached, or rejects with a kernel's fault. */
  async done(): Promise<void> {
    const marker = this.#marker("wait for an event");
    await marker.session.reach(marker);
  }

  /** As {@linkcode Event.done}, but blocks the thread. */
  synchronize(): void {
    const marker = this.#marker("wait for an event");
    marker.session.call(() => marker.synchronize());
    marker.session.waited();
  }

  /** The device's time from `start` to this event. Blocks unless both are done. */
  millisecondsSince(start: Event): number {
    const action = "measure time";
    if (!(start instanceof Event)) throw new TypeError(`Cannot ${action} from ${describe(start)}`);
    const to = this.#marker(action);
    const { lifetime, marker: from } = start[INTERNAL];
    lifetime.check(action, to.session);
    if (!from.timing || !to.timing) {
      throw new TypeError(`Cannot ${action}: create both events with { timing: true }`);
    }
    if (!from.clock || !to.clock) throw new TypeError(`Cannot ${action}: record both events first`);
    return to.session.call(() => {
      from.synchronize();
      to.synchronize();
      return to.session.driver.elapsedMilliseconds(from.handle, to.handle);
    });
  }

  /** Gives the event up. Waits that are already queued still hold. */
  dispose(): void {
    this[INTERNAL].lifetime.dispose();
  }

  /** Calls {@linkcode Event.dispose}. */
  [Symbol.dispose](): void {
    this.dispose();
  }

  #marker(action: string): Marker {
    const { lifetime, marker } = this[INTERNAL];
    lifetime.check(action);
    lifetime.session.checkNotCapturing(action);
    return marker;
  }
}

showAs(Event, () => "Event");

function create(session: Session, timing: boolean): EventState {
  session.checkOpen("create an event");
  const state: EventState = {
    marker: session.call(() => session.takeMarker(timing)),
    lifetime: new Lifetime(session, "event", () => state.marker.recycle()),
  };
  return state;
}
