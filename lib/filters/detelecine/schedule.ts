// Gathers fields into pictures, and fits the pictures to a steady rate.
import type { Pulldown } from "./cadences.ts";
import type { Order } from "./evidence.ts";
import type { FieldRole } from "./tracker.ts";

/** A frame from a field of each of two input frames, which may be the same one. */
export interface Weave {
  readonly kind: "weave";
  readonly top: number;
  readonly bottom: number;
}

/** A frame from a field that has no match. */
export interface Interpolation {
  readonly kind: "deinterlace";
  readonly frame: number;
  readonly order: Order;
  /** Whether it is the frame's later field. */
  readonly later: boolean;
}

/** How to make an output frame, and its `place` in the output. Frames are numbered from 0. */
export type Recipe = (Weave | Interpolation) & { readonly place: number };

/** A field, with the seconds from which and until which it is shown. */
export interface TimedField extends FieldRole {
  readonly start: number;
  readonly end: number;
}

interface Field extends TimedField {
  /** Its position among all fields. Frame n has 2n and 2n + 1. */
  readonly index: number;
}

// These are in output frames, and lie between the values that steady input gives.
/** How far from its own time a picture may be shown. */
const MOST_SHIFT = 0.95;
/** How late a lone field may be shown. Any later, and the picture after it fits the place better. */
const MOST_LATE_ALONE = { "3:2": 0.05, "2:2": 0.5 } as const;

/** Turns the roles of fields into output frames, each within one frame of its time. */
export class Schedule {
  /** Whole pictures that were left out because more came than the rate has room for. */
  dropped = 0;
  readonly #period: number;
  readonly #mostLateAlone: number;
  #picture: Field[] = [];
  #fields = 0;
  #place = 0;

  /** `period` is the seconds from one output frame to the next. */
  constructor(pulldown: Pulldown, period: number) {
    this.#period = period;
    this.#mostLateAlone = MOST_LATE_ALONE[pulldown];
  }

  /** The first input frame whose fields are not all used or left out. */
  get firstOpenFrame(): number {
    return this.#fields - this.#picture.length >> 1;
  }

  /** Takes the next field. If that starts a picture, gives the frame that the last one makes. */
  add(field: TimedField): Recipe | undefined {
    const last = this.#picture.at(-1);
    // The tracker may change its mind between two fields, and does not know where frames are lost.
    const continues = field.continues && this.#picture.length < 3 && last?.order === field.order &&
      field.start - last.end < this.#period / 2;
    const recipe = continues ? undefined : this.#placePicture(false);
    this.#picture.push({ ...field, index: this.#fields++ });
    return recipe;
  }

  /** Gives the frame that the clip's last picture makes, if any. */
  finish(): Recipe | undefined {
    return this.#placePicture(this.#place === 0);
  }

  #placePicture(isNeeded: boolean): Recipe | undefined {
    const fields = this.#picture;
    if (fields.length === 0) return;
    this.#picture = [];
    // The middles of a steady cadence's pictures are evenly spaced, so this moves only at a break.
    const late = this.#place + 0.5 - (fields[0]!.start + fields.at(-1)!.end) / 2 / this.#period;
    if (fields.length === 1 && late > this.#mostLateAlone && !isNeeded) return;
    if (late > MOST_SHIFT) {
      this.dropped++;
      return;
    }
    if (late < -MOST_SHIFT) this.#place += Math.round(-late);
    return { ...howToMake(fields), place: this.#place++ };
  }
}

function howToMake(fields: readonly Field[]): Weave | Interpolation {
  if (fields.length === 1 || fields.some(({ isOverlaid }) => isOverlaid)) {
    const { index, order } = fields[fields.length - 1 >> 1]!;
    return { kind: "deinterlace", frame: index >> 1, order, later: index % 2 === 1 };
  }
  // Of three fields, the two that share a frame were coded together.
  const { index, order } = fields[fields.length === 3 ? fields[0]!.index % 2 : 0]!;
  const [first, second] = [index >> 1, index + 1 >> 1];
  const startsOnTop = (order === "tff") === (index % 2 === 0);
  const [top, bottom] = startsOnTop ? [first, second] : [second, first];
  return { kind: "weave", top, bottom };
}
