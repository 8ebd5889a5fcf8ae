// What the networks see. A position stands for two rows of one column. Each of the four other
// pictures, which a pass's z chooses, gives it a group of channels. All are differences, so that
// brightness cancels. The weights depend on every detail here: after a change, train them again.
import type { Axes } from "../../compiler/body_types.ts";
import { storeFour } from "../../compiler/intrinsics.ts";
import { array, constPtr, f16, f32, i16, i32, ptr } from "../../cuda/types/parameters.ts";
import { BLOCK, levelParam } from "../motion/pyramid.ts";
import { OTHERS } from "../motion/search.ts";
import { GROUP } from "../network/layers.ts";
import {
  across,
  down,
  FRACTION_BITS,
  INTERPOLATING,
  ONE_SAMPLE,
  sampleAt,
  weightOf,
} from "../passes/interpolate.ts";
import { definePass, type Given } from "../passes/pass.ts";

/** The times of the other pictures. */
export const OFFSETS: readonly number[] = [-2, -1, 1, 2];

/** The parameters of both passes. */
export const inputParams = {
  pictures: constPtr(f32),
  width: i32,
  height: i32,
  /** Where the pictures start. */
  own: i32,
  others: array(i32, OTHERS),
  /** The parity of the rows that were shot, if they are fields. */
  keep: i32,
  otherKeeps: array(i32, OTHERS),
  vectors: constPtr(i16),
  blocks: levelParam,
  shiftX: i32,
  shiftY: i32,
  inputs: ptr(f16),
};

type Job = Given<typeof inputParams>;

/** Each group also has one neighbour of the picture's own: above, below, left or right. */
const besideX = (group: number): number => group < 2 ? 0 : 2 * group - 5;
const besideY = (group: number): number => group < 2 ? 2 * group - 1 : 0;

const aroundCircle = (wave: (angle: number) => number): Float32Array =>
  new Float32Array(2 * ONE_SAMPLE).map((_, at) => wave(Math.PI * at / ONE_SAMPLE));
const COSINES = aroundCircle(Math.cos);
const SINES = aroundCircle(Math.sin);

/** Where a sample lies in another picture, in `ONE_SAMPLE`ths. */
function movedPlace(job: Job, x: number, y: number, other: number): { x: number; y: number } {
  const { vectors, blocks: { columns, rows }, shiftX, shiftY } = job;
  const column = (x << shiftX) / BLOCK | 0, row = Math.min((y << shiftY) / BLOCK | 0, rows - 1);
  const at = 2 * ((other * rows + row) * columns + column);
  return {
    x: x * ONE_SAMPLE + (vectors[at]! + (1 << shiftX >> 1) >> shiftX),
    y: y * ONE_SAMPLE + (vectors[at + 1]! + (1 << shiftY >> 1) >> shiftY),
  };
}

/** A picture at a fractional place and one row above it, and at the whole rows either side of it. */
function readMoved(job: Job, start: number, x: number, y: number) {
  let above = 0, here = 0, before = 0, after = 0;
  for (let step = -3; step <= 3; step++) {
    const value = across(job, start, x, (y >> FRACTION_BITS) + step);
    if (step < 3) above += weightOf(y, step + 1) * value;
    if (step > -3) here += weightOf(y, step) * value;
    if (step === 0) before = value;
    if (step === 1) after = value;
  }
  return { above, here, before, after };
}

function groupAt({ width, height }: Job, { x, y, z }: Axes): number {
  return ((z * (height + 1 >> 1) + y) * width + x) * GROUP;
}

const USES = {
  ...INTERPOLATING,
  besideX,
  besideY,
  BLOCK,
  GROUP,
  groupAt,
  movedPlace,
  readMoved,
  storeFour,
};

/** For a sample that a field lacks. The pictures are bwdif's. */
export const fieldInputsPass = definePass(inputParams, function fieldInputs(job, at) {
  const { x, z } = at, { own, keep, inputs } = job;
  const y = 2 * at.y + 1 - keep, other = job.others[z]!, otherKeep = job.otherKeeps[z]!;
  const guess = sampleAt(job, own, x, y);
  const place = movedPlace(job, x, y, z), moved = readMoved(job, other, place.x, place.y);
  // The row above was shot, so its difference tells whether the vector is right.
  const onMissing = moved.here - guess, onKept = moved.above - sampleAt(job, own, x, y - 1);

  // The nearest row that the other field really has, against this picture at the same height.
  const row = place.y >> FRACTION_BITS, isBefore = (row & 1) === otherKeep;
  const distance = (isBefore ? row : row + 1) * ONE_SAMPLE - place.y;
  const news = (isBefore ? moved.before : moved.after) -
    down(job, own, x, y * ONE_SAMPLE + distance);
  const angle = distance & 2 * ONE_SAMPLE - 1, cosine = COSINES[angle]!;

  const shotRow = otherKeep === keep ? y - 1 : y;
  const first = groupAt(job, at);
  storeFour(inputs, first, [onMissing, onKept, onMissing * cosine, onKept * cosine]);
  storeFour(inputs, first + 4, [
    news * (1 + cosine) / 2,
    news * SINES[angle]!,
    sampleAt(job, other, x, shotRow) - sampleAt(job, own, x, shotRow),
    sampleAt(job, own, x + besideX(z), y + besideY(z)) - guess,
  ]);
}, { ...USES, COSINES, SINES });

function describeSample(job: Job, at: Axes, row: number, moved: number): void {
  const { x, z } = at, { own } = job, y = 2 * at.y + row, reach = 2 << z;
  const value = sampleAt(job, own, x, y);
  const around = sampleAt(job, own, x - reach, y) + sampleAt(job, own, x + reach, y) +
    sampleAt(job, own, x, y - reach) + sampleAt(job, own, x, y + reach);
  storeFour(job.inputs, groupAt(job, at) + 4 * row, [
    moved - value,
    sampleAt(job, job.others[z]!, x, y) - value,
    sampleAt(job, own, x + besideX(z), y + besideY(z)) - value,
    around / 4 - value,
  ]);
}

/** For two samples of a noisy picture. */
export const noiseInputsPass = definePass(inputParams, function noiseInputs(job, at) {
  const other = job.others[at.z]!, place = movedPlace(job, at.x, 2 * at.y + 1, at.z);
  // A lone picture is its own neighbour. Unmoved, it would seem to have no noise.
  const aside = other === job.own ? 2 * ONE_SAMPLE : 0;
  const moved = readMoved(
    job,
    other,
    place.x + aside * besideX(at.z),
    place.y + aside * besideY(at.z),
  );
  describeSample(job, at, 0, moved.above);
  describeSample(job, at, 1, moved.here);
}, { ...USES, describeSample });
