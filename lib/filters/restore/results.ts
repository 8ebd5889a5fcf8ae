// Makes a restored picture from the first one and the network's corrections.
import { array, constPtr, f32, i32, ptr } from "../../cuda/types/parameters.ts";
import { OTHERS } from "../motion/search.ts";
import { rowAt, sampleAt } from "../passes/interpolate.ts";
import { clamp, definePass, type Given } from "../passes/pass.ts";

/** The parameters of both passes. */
export const resultParams = {
  pictures: constPtr(f32),
  width: i32,
  height: i32,
  own: i32,
  others: array(i32, OTHERS),
  keep: i32,
  corrections: constPtr(f32),
  strength: f32,
  result: ptr(f32),
};

/** Whether no field differs at a missing sample, or above or below it. bwdif is then exact. */
function isStill(job: Given<typeof resultParams>, x: number, y: number): boolean {
  const { own, others } = job, here = sampleAt(job, own, x, y);
  if (sampleAt(job, others[1]!, x, y) !== here || sampleAt(job, others[2]!, x, y) !== here) {
    return false;
  }
  for (let row = y - 1; row <= y + 1; row += 2) {
    const shot = sampleAt(job, own, x, row);
    if (sampleAt(job, others[0]!, x, row) !== shot || sampleAt(job, others[3]!, x, row) !== shot) {
      return false;
    }
  }
  return true;
}

/** Corrects the rows that were not shot, by the first of each position's two outputs. */
export const fieldResultPass = definePass(resultParams, function fieldResult(job, { x, y }) {
  const { pictures, width, own, keep, corrections, result } = job;
  const isRight = (y & 1) === keep || isStill(job, x, y);
  const correction = isRight ? 0 : corrections[(y & ~1) * width + x]!;
  result[y * width + x] = pictures[own + y * width + x]! + correction;
}, { isStill, rowAt, sampleAt });

/**
 * Up to a strength of 1, takes that share of the noise away. Taking more would only put it back
 * inverted, so beyond 1 it blurs, by no more than the size of the noise that was found nearby.
 */
export const noiseResultPass = definePass(
  resultParams,
  function noiseResult({ pictures, width, height, own, corrections, strength, result }, { x, y }) {
    const at = y * width + x;
    let value = pictures[own + at]! + Math.min(strength, 1) * corrections[at]!;
    if (strength > 1) {
      let sum = 0, noise = 0;
      for (let row = y - 1; row <= y + 1; row++) {
        for (let column = x - 1; column <= x + 1; column++) {
          const near = clamp(row, 0, height - 1) * width + clamp(column, 0, width - 1);
          sum += pictures[own + near]! + corrections[near]!;
          noise += Math.abs(corrections[near]!);
        }
      }
      const limit = (strength - 1) * noise / 9;
      value += Math.min(strength - 1, 1) * clamp(sum / 9 - value, -limit, limit);
    }
    result[at] = value;
  },
);
