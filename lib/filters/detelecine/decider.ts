// From measures to recipes. It sees no pixels, so both back ends decide alike.
import type { Pulldown } from "./cadences.ts";
import { type FrameEvidence, type Order, Scales } from "./evidence.ts";
import { type Measures, SUM, SUMS } from "./measures.ts";
import { type Recipe, Schedule } from "./schedule.ts";
import { CadenceTracker, type FieldRole, TRACKER_LAG } from "./tracker.ts";

/** What is known of an input frame besides its measures. */
export interface InputFrame {
  /** In seconds. */
  readonly time: number;
  readonly duration: number;
  /** The field order to take where the pictures do not show one. */
  readonly marked: Order;
  /** Whether its two fields are known to be one picture, as in soft telecine. */
  readonly isWhole: boolean;
}

/** What stays the same through a clip. */
export interface DeciderSettings {
  readonly pulldown: Pulldown;
  /** The field orders to choose from. */
  readonly orders: readonly Order[];
  /** The seconds from one output frame to the next. */
  readonly period: number;
}

const WINDOW_AHEAD = 2;

/** The most frames that are added after one before it is decided. A picture spans two. */
export const LOOK_AHEAD = WINDOW_AHEAD + TRACKER_LAG + 2;

// The distance to a field beyond the clip's ends, which makes each end look like a cut.
const FARTHEST = 2 ** 31 - 1;
// Evidence that nothing can outweigh.
const KNOWN = 1000;

/** Decides how to make each output frame, as the input frames' measures arrive. */
export class Decider {
  readonly #scales: readonly Scales[];
  readonly #tracker: CadenceTracker;
  readonly #schedule: Schedule;
  readonly #window: Measures[] = [];
  readonly #unweighed: InputFrame[] = [];
  readonly #unsettled: InputFrame[] = [];
  #followsWhole = false;

  constructor({ pulldown, orders, period }: DeciderSettings) {
    this.#scales = orders.map((order) => new Scales(order));
    this.#tracker = new CadenceTracker(pulldown, orders);
    this.#schedule = new Schedule(pulldown, period);
  }

  /** Whole pictures that were left out because more came than the rate has room for. */
  get dropped(): number {
    return this.#schedule.dropped;
  }

  /** No later recipe names a frame before this one. */
  get firstOpenFrame(): number {
    return this.#schedule.firstOpenFrame;
  }

  /** Takes the next frame, measured against the one before, and gives the recipes that it settles. */
  add(frame: InputFrame, measures: Measures): Recipe[] {
    this.#unweighed.push(frame);
    if (this.#window.length > 0) return this.#slide(measures);
    const first = measures.map((sum, at) => at % SUMS === SUM.own ? sum : FARTHEST);
    this.#window.push(beyondEnd(measures), first);
    return [];
  }

  /** Gives the remaining recipes, at the end of the clip. */
  finish(): Recipe[] {
    const recipes: Recipe[] = [];
    while (this.#unweighed.length > 0) recipes.push(...this.#slide(beyondEnd(this.#window[0]!)));
    recipes.push(...this.#place(this.#tracker.finish()));
    const last = this.#schedule.finish();
    return last ? [...recipes, last] : recipes;
  }

  #slide(measures: Measures): Recipe[] {
    if (this.#window.push(measures) < 2 + WINDOW_AHEAD) return [];
    const frame = this.#unweighed.shift()!;
    const evidence = this.#scales.map((scales) =>
      withKnowledge(scales.weigh(this.#window), frame, this.#followsWhole)
    );
    this.#window.shift();
    this.#followsWhole = frame.isWhole;
    this.#unsettled.push(frame);
    return this.#place(this.#tracker.add(evidence, frame.marked));
  }

  /** `roles` are those of whole frames. */
  #place(roles: readonly FieldRole[]): Recipe[] {
    const frames = this.#unsettled.splice(0, roles.length / 2);
    return roles.flatMap((role, field) => {
      const { time, duration } = frames[field >> 1]!;
      const start = time + field % 2 * duration / 2;
      return this.#schedule.add({ ...role, start, end: start + duration / 2 }) ?? [];
    });
  }
}

function beyondEnd({ length }: Measures): Measures {
  return new Int32Array(length).fill(FARTHEST);
}

/** Overrules the pictures in and just after a frame that is known to be whole. */
function withKnowledge(
  evidence: FrameEvidence,
  { isWhole }: InputFrame,
  followsWhole: boolean,
): FrameEvidence {
  if (!isWhole && !followsWhole) return evidence;
  const starts = { apart: KNOWN, together: 0, combing: 0, repeat: 0, cut: 1 };
  const continues = { apart: 0, together: KNOWN, combing: 0, repeat: 0, cut: 0 };
  return { fields: [starts, isWhole ? continues : evidence.fields[1]], reversed: 0 };
}
