import { counted, type Log } from "../base/log.ts";
import { Places } from "../base/places.ts";
import { formatTime } from "../base/span.ts";
import type { Flow, Lease } from "../filters/stage.ts";
import { continuedFacts } from "../image/facts.ts";
import { type FrameFormat, framePeriod } from "../image/format.ts";
import type { AnyFrame } from "./lease.ts";

/** What the counts of a {@linkcode Pacing} are told in terms of. */
export interface PacedClip {
  readonly name: string;
  /** The rate to count in, which is the file's own even after deinterlacing has doubled it. */
  readonly format: FrameFormat;
  /** Where the clip starts in its file, in seconds. */
  readonly start: number;
  /** Whether the frames are one for one the source's, so that their gaps are the source's too. */
  readonly isSource: boolean;
  /** Whether reading the file as coded would keep the frames as they are. */
  readonly isAvoidable: boolean;
  /** Whether its pictures are meant to stay, so that repeating them makes up for no loss. */
  readonly isSlideShow?: boolean;
}

/** Frames that were repeated, or dropped. */
interface Tally {
  frames: number;
  firstTime?: number;
}

/**
 * Brings frames to a steady rate, which is what keeps sound in sync. Each place in the output shows
 * the latest frame whose time rounds to it or to an earlier one.
 */
export class Pacing {
  readonly clip: PacedClip;
  readonly #period: number;
  readonly #repeats: Tally = { frames: 0 };
  readonly #drops: Tally = { frames: 0 };

  constructor(format: FrameFormat, clip: PacedClip) {
    this.clip = clip;
    this.#period = framePeriod(format);
  }

  /** How many of the clip's frames were missing. */
  get repeated(): number {
    return this.#inClipFrames(this.#repeats);
  }

  /** How many of the clip's frames were left out. */
  get dropped(): number {
    return this.#inClipFrames(this.#drops);
  }

  /** The stage. It copies no pixels. */
  async *stage<F extends AnyFrame>({ inputs }: Flow<F>): AsyncGenerator<Lease<F>> {
    const places = new Places(this.#period);
    let next = 0, heldPlace = 0;
    let held: Lease<F> | undefined;
    for await (const lease of inputs) {
      const end = places.next(lease.frame.facts.time);
      if (held) {
        // A cut must not go with a frame that is dropped.
        if (end === next && held.frame.facts.sceneCut) {
          lease.frame.facts = { ...lease.frame.facts, sceneCut: true };
        }
        for (const shown of this.#show(held, heldPlace, next, end)) yield shown;
        next = end;
      }
      held = lease;
      heldPlace = end;
    }
    if (!held) return;
    const { time, duration } = held.frame.facts;
    yield* this.#show(held, heldPlace, next, Math.max(next + 1, places.next(time + duration)));
  }

  /** Shows a frame whose own place is `due` at each one from `first` up to `end`. */
  *#show<F extends AnyFrame>(
    lease: Lease<F>,
    due: number,
    first: number,
    end: number,
  ): Generator<Lease<F>> {
    const { facts } = lease.frame;
    if (end === first + 1) return yield lease;
    if (end === first) this.#note(this.#drops, first);
    const own = Math.min(due, end - 1);
    // A frame that is flagged to last three fields lacks nothing when it takes another place.
    const lastOwn = facts.repeatsField ? own + 1 : own;
    for (let place = first; place < end; place++) {
      const fillsGap = place < own || place > lastOwn;
      if (fillsGap) this.#note(this.#repeats, place);
      yield lease.share({ ...place > first && continuedFacts(facts), ...fillsGap && { fillsGap } });
    }
    lease.release();
  }

  /** Says what was repeated and dropped. */
  warn(log: Log): void {
    const { name, start, isSource, isAvoidable, isSlideShow } = this.clip;
    const first = ({ firstTime = 0 }: Tally): string =>
      `the first at ${formatTime(start + firstTime)}`;
    const { repeated, dropped } = this;
    const subject = isSource ? name : `The result of ${name}`;
    const remedy = isAvoidable ? "; --as-coded keeps the frames and their times" : "";
    if (repeated > 0 && !isSlideShow) {
      log.warn(
        `${subject} lacks ${counted(repeated, "frame")}, ${first(this.#repeats)}: others were ` +
          `repeated to keep time${remedy}`,
      );
    }
    if (dropped > 0) {
      log.warn(
        `${subject} has ${counted(dropped, "frame")} more than its rate allows, ` +
          `${first(this.#drops)}: left out to keep time${remedy}`,
      );
    }
  }

  #note(tally: Tally, place: number): void {
    tally.frames++;
    tally.firstTime ??= place * this.#period;
  }

  #inClipFrames({ frames }: Tally): number {
    return Math.round(frames * this.#period / framePeriod(this.clip.format));
  }
}
