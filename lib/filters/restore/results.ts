// Makes a restored picture from the first one and the network's corrections.
import { constPtr, f32, i32, ptr } from "../../cuda/types/parameters.ts";
import { clamp, definePass } from "../passes/pass.ts";

/** The parameters of both passes. */
export const resultParams = {
  pictures: constPtr(f32),
  width: i32,
  height: i32,
  own: i32,
  keep: i32,
  corrections: constPtr(f32),
  strength: f32,
  result: ptr(f32),
};

/** Corrects the rows that were not shot, by the first of each position's two outputs. */
export const fieldResultPass = definePass(
  resultParams,
  function fieldResult({ pictures, width, own, keep, corrections, result }, { x, y }) {
    const correction = (y & 1) === keep ? 0 : corrections[(y & ~1) * width + x]!;
    result[y * width + x] = pictures[own + y * width + x]! + correction;
  },
);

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
