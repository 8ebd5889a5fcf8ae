import { matchChoice } from "../../base/checks.ts";
import type { Primaries } from "../format.ts";
import {
  applyMatrix,
  diagonal,
  IDENTITY,
  invert,
  type Matrix3,
  multiply,
  transpose,
  triple,
  type Vector3,
} from "./matrix3.ts";
import { PRIMARIES } from "./names.ts";

type Chromaticity = readonly [x: number, y: number];

const D65: Chromaticity = [0.3127, 0.329];

const RED_GREEN_BLUE: Record<Primaries, readonly [Chromaticity, Chromaticity, Chromaticity]> = {
  "709": [[0.64, 0.33], [0.3, 0.6], [0.15, 0.06]],
  "601-525": [[0.63, 0.34], [0.31, 0.595], [0.155, 0.07]],
  "601-625": [[0.64, 0.33], [0.29, 0.6], [0.15, 0.06]],
  "2020": [[0.708, 0.292], [0.17, 0.797], [0.131, 0.046]],
  "p3": [[0.68, 0.32], [0.265, 0.69], [0.15, 0.06]],
};

function toXyz([x, y]: Chromaticity): Vector3 {
  return [x / y, 1, (1 - x - y) / y];
}

/**
 * The matrix from linear RGB to CIE XYZ, with D65 white at Y = 1. Its middle row is luminance.
 *
 * @example
 * ```ts
 * import { rgbToXyz } from "@weft/cuda/image";
 *
 * console.log(rgbToXyz("709")[1][1].toFixed(4)); // 0.7152
 * ```
 *
 * @throws {TypeError} If there are no primaries of that name.
 */
export function rgbToXyz(primaries: Primaries): Matrix3 {
  const corners = RED_GREEN_BLUE[matchChoice("primaries", primaries, PRIMARIES)];
  const columns = transpose(triple((index) => toXyz(corners[index])));
  return multiply(columns, diagonal(applyMatrix(invert(columns), toXyz(D65))));
}

/**
 * The matrix between two sets of primaries, for linear light.
 *
 * @example
 * ```ts
 * import { applyMatrix, primariesMatrix } from "@weft/cuda/image";
 *
 * const [red] = applyMatrix(primariesMatrix("709", "2020"), [1, 0, 0]);
 * console.log(red.toFixed(3)); // 0.627
 * ```
 *
 * @throws {TypeError} If there are no primaries of that name.
 */
export function primariesMatrix(from: Primaries, to: Primaries): Matrix3 {
  const matrix = multiply(invert(rgbToXyz(to)), rgbToXyz(from));
  if (from === to) return IDENTITY;
  // A shared primary gives zeros, and a curve as steep as PQ's would show their rounding errors.
  return triple((r) => triple((c) => Math.abs(matrix[r][c]) < 1e-12 ? 0 : matrix[r][c]));
}
