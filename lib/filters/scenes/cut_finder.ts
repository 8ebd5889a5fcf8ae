// Decides where the cuts are. Both back ends give it the same thumbnails, and so get the same cuts.
import { ASSUMED_RATE, type Ratio } from "../../base/ratio.ts";
import { mismatch } from "./mismatch.ts";
import { type Pattern, patternOf } from "./pattern.ts";
import type { Thumbnail } from "./thumbnail.ts";

/** The least mismatch at a cut. */
const CUT = 0.45;
/** How far it must stand above the mismatch between the frames nearby, which fast motion raises. */
const RISE = 0.15;
/** In a fade, the frame beside the blank one has at most this share of the contrast further out. */
const FADED = 0.7;
/** A frame is blank beside one with this many times its contrast. */
const BLANK_RATIO = 2.5;

interface Entry {
  readonly pattern: Pattern;
  /** The mismatch with the frame before. */
  readonly step: number;
  /** What is left of it when flashes are looked past. It is worked out only if it is needed. */
  lasting?: number;
}

/** Takes a clip's thumbnails in order, and says of each, a few frames later, whether it is a cut. */
export class CutFinder {
  /** How many later frames must have been added before a frame is judged, unless the clip ends. */
  readonly lookahead: number;
  /** The longest flash, and how far "nearby" reaches: a sixth of a second. */
  readonly #span: number;
  readonly #entries = new Map<number, Entry>();
  #added = 0;

  constructor([frames, seconds]: Ratio = ASSUMED_RATE) {
    this.#span = Math.min(Math.max(Math.round(frames / seconds / 6), 4), 10);
    this.lookahead = 2 * this.#span;
  }

  add(thumbnail: Thumbnail): void {
    const pattern = patternOf(thumbnail), before = this.#entries.get(this.#added - 1);
    this.#entries.set(this.#added++, {
      pattern,
      step: before ? mismatch(before.pattern, pattern) : 0,
    });
  }

  /** Whether a frame is the first after a cut. Ask once for each frame, in order. */
  isCut(index: number): boolean {
    this.#entries.delete(index - this.lookahead - 2);
    const { step } = this.#entries.get(index)!;
    if (step < CUT) return false;
    const nearby = [...this.#from(index, -1), ...this.#from(index, 1)];
    const near = (level: number, of: (index: number) => number): number =>
      nearby.filter((other) => of(other) > level - RISE).length;
    // Where half of the steps are as large, as in static, the searches below are not worth making.
    if (near(step, (other) => this.#entries.get(other)!.step) >= this.#span) return false;
    const lasting = this.#lasting(index);
    // One as large may be the other end of a short scene.
    return lasting >= CUT && near(lasting, (other) => this.#lasting(other)) < 2 &&
      !this.#isFade(index);
  }

  /** The frames within a span of one, in one direction. */
  #from(index: number, direction: 1 | -1): number[] {
    return Array.from({ length: this.#span }, (_, i) => index + direction * (i + 1))
      .filter((other) => this.#entries.has(other));
  }

  #pattern(index: number): Pattern {
    return this.#entries.get(index)!.pattern;
  }

  /** After a flash, the picture from before it comes back. After a cut, it does not. */
  #lasting(index: number): number {
    const entry = this.#entries.get(index)!;
    if (entry.step < CUT - RISE) return entry.step;
    if (entry.lasting !== undefined) return entry.lasting;
    const across = [
      ...this.#from(index, 1).map((later) =>
        mismatch(this.#pattern(index - 1), this.#pattern(later))
      ),
      ...this.#from(index - 1, -1).map((earlier) =>
        mismatch(this.#pattern(earlier), entry.pattern)
      ),
    ];
    const least = Math.min(...across);
    // Among so many pairs, one may be a little better by chance.
    return entry.lasting = least < Math.min(CUT, entry.step - RISE) ? least : entry.step;
  }

  /** Whether this is the step to or from nothing at the end of a fade, rather than a cut to black. */
  #isFade(index: number): boolean {
    const contrast = (of: number): number => this.#pattern(of).contrast;
    const fades = (blank: number, faint: number, outwards: 1 | -1): boolean =>
      contrast(faint) > BLANK_RATIO * contrast(blank) &&
      this.#from(faint, outwards).some((other) => contrast(faint) < FADED * contrast(other));
    return fades(index, index - 1, -1) || fades(index - 1, index, 1);
  }
}
