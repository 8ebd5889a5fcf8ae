import { describe } from "../base/checks.ts";
import type { Context } from "./context.ts";
import { INTERNAL } from "./internal.ts";
import type { Session } from "./lifetimes/session.ts";
import type { Queue } from "./queues/queue.ts";
import { createStreamState, Stream } from "./queues/stream.ts";

/** A context's streams, as its children see them. */
export class ContextState {
  /** The stream being captured, which is then the default and the only one that takes work. */
  capturing: Stream | undefined;
  readonly #context: Context;
  #reader: Queue | undefined;

  constructor(context: Context, readonly session: Session) {
    this.#context = context;
  }

  /** The stream that a call is for, checked. */
  streamFor(action: string, given: Stream | undefined): Stream {
    const stream = given ?? this.capturing ?? this.#context.stream;
    if (!(stream instanceof Stream)) {
      throw new TypeError(`Cannot ${action}: the stream must be a Stream, not ${describe(stream)}`);
    }
    stream[INTERNAL].lifetime.check(action, this.session);
    if (this.capturing && stream !== this.capturing) {
      throw new TypeError(`Cannot ${action} on one stream while another is being captured`);
    }
    return stream;
  }

  /** A stream that is always idle, for `read`. */
  reader(): Queue {
    return this.#reader ??= createStreamState(this.session).queue;
  }
}
