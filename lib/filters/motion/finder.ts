import { type f32, i16, u8 } from "../../cuda/types/parameters.ts";
import type { FrameFormat } from "../../image/format.ts";
import type { Machine, Memory } from "../passes/machine.ts";
import { blurPass, halvePass, layOutPyramid, type Level, MARGIN } from "./pyramid.ts";
import { medianPass, OTHERS, refinePass, searchPass } from "./search.ts";

/** Whether a channel is the one in which motion is found. */
export function showsMotion({ name }: { name: string }): boolean {
  return name === "y" || name === "g";
}

/** Holds a few pictures in numbered slots, and finds the motion between them. */
export class MotionFinder<F> {
  /** The picture's own size, with its blocks. */
  readonly level: Level;
  /** What `find` found, in `ONE_SAMPLE`ths: across then down, by other picture, row and column. */
  readonly vectors: Memory<typeof i16>;
  readonly #machine: Machine<F>;
  readonly #levels: readonly Level[];
  readonly #slotLength: number;
  readonly #pyramids: Memory<typeof u8>;
  readonly #found: Memory<typeof i16>;

  constructor(machine: Machine<F>, { width, height }: FrameFormat, slots: number) {
    const { levels, length } = layOutPyramid(width, height);
    this.level = levels[0]!;
    this.#machine = machine;
    this.#levels = levels;
    this.#slotLength = length;
    this.#pyramids = machine.alloc(u8, slots * length);
    const parts = 2 * OTHERS * this.level.columns * this.level.rows;
    this.#found = machine.alloc(i16, parts);
    this.vectors = machine.alloc(i16, parts);
  }

  /** Fills a slot with the picture that lies at `start`. */
  put(slot: number, pictures: Memory<typeof f32>, start: number): void {
    const pyramids = this.#pyramids, own = slot * this.#slotLength;
    this.#levels.forEach((level, index) => {
      const size = [level.stride, level.height + 2 * MARGIN] as const;
      const larger = this.#levels[index - 1];
      if (larger) this.#machine.run(halvePass, { pyramids, own, larger, level }, size);
      else this.#machine.run(blurPass, { pictures, start, pyramids, own, level }, size);
    });
  }

  /** Finds where each block of one slot lies in each of up to `OTHERS` others. */
  find(slot: number, otherSlots: readonly number[]): void {
    const machine = this.#machine, found = this.#found, { vectors } = this;
    const pictures = {
      pyramids: this.#pyramids,
      own: slot * this.#slotLength,
      others: Array.from({ length: OTHERS }, (_, i) => (otherSlots[i] ?? slot) * this.#slotLength),
    };
    for (let index = this.#levels.length - 1; index >= 0; index--) {
      const level = this.#levels[index]!, smaller = this.#levels[index + 1];
      const size = [level.columns, level.rows, otherSlots.length] as const;
      const guessing = { guesses: vectors, smaller: smaller ?? level, isTop: smaller ? 0 : 1 };
      machine.run(searchPass, { ...pictures, level, ...guessing, found }, size);
      machine.run(medianPass, { found, level, vectors }, size);
      if (index === 0) machine.run(refinePass, { ...pictures, level, vectors }, size);
    }
  }
}
