// Reading a picture between its samples, with Lanczos's six taps.
import { lanczos3 } from "../../image/filter_tables.ts";
import { clamp } from "./pass.ts";

/** Positions are whole numbers, with this many bits for the fraction of a sample. */
export const FRACTION_BITS = 5;
export const ONE_SAMPLE = 1 << FRACTION_BITS;

/** For each fraction in turn, the weights of the samples from two before to three after. */
const TAPS: Float32Array = Float32Array.from(
  Array.from({ length: ONE_SAMPLE }, (_, fraction) => {
    const weights = [-2, -1, 0, 1, 2, 3].map((place) => {
      const distance = place - fraction / ONE_SAMPLE;
      return fraction === 0 ? Number(place === 0) : lanczos3(distance);
    });
    const total = weights.reduce((a, b) => a + b);
    return weights.map((weight) => weight / total);
  }).flat(),
);

/** Some pictures of one size, end to end. */
export interface Pictures {
  readonly pictures: Readonly<Float32Array>;
  readonly width: number;
  readonly height: number;
}

/** Where a row starts. One beyond the edge is mirrored, so that it stays in its own field. */
export function rowAt({ width, height }: Pictures, start: number, y: number): number {
  return start + clamp(Math.min(Math.abs(y), 2 * height - 2 - y), 0, height - 1) * width;
}

/** A sample of the picture that lies at `start`. */
export function sampleAt(from: Pictures, start: number, x: number, y: number): number {
  return from.pictures[rowAt(from, start, y) + clamp(x, 0, from.width - 1)]!;
}

/** The weight of the sample that is `step` on from the whole part of `position`, from -2 to 3. */
export function weightOf(position: number, step: number): number {
  return TAPS[6 * (position & ONE_SAMPLE - 1) + step + 2]!;
}

/** Row `y` at a fractional position across. */
export function across(from: Pictures, start: number, position: number, y: number): number {
  const { pictures, width } = from, row = rowAt(from, start, y), x = position >> FRACTION_BITS;
  let sum = 0;
  for (let step = -2; step <= 3; step++) {
    sum += weightOf(position, step) * pictures[row + clamp(x + step, 0, width - 1)]!;
  }
  return sum;
}

/** Column `x` at a fractional position down. */
export function down(from: Pictures, start: number, x: number, position: number): number {
  let sum = 0;
  for (let step = -2; step <= 3; step++) {
    const row = rowAt(from, start, (position >> FRACTION_BITS) + step);
    sum += weightOf(position, step) * from.pictures[row + x]!;
  }
  return sum;
}

/** What a pass that calls any of these must name in its `uses`. */
export const INTERPOLATING = {
  across,
  down,
  FRACTION_BITS,
  ONE_SAMPLE,
  rowAt,
  sampleAt,
  TAPS,
  weightOf,
} as const;
