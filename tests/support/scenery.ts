// Pictures with shapes at many scales, for tests that need something to track.
import type { FrameFormat } from "../../lib/image/format.ts";
import type { Frame } from "../../lib/image/frame.ts";
import { frameOf } from "./frames.ts";
import { Random } from "./random.ts";

/** Light from 0 to 1 at any place. Each seed gives an unrelated picture. */
export function scenery(seed: number): (x: number, y: number) => number {
  const random = new Random(seed), side = 64;
  const knots = Array.from({ length: side * side }, () => random.float());
  const layer = (x: number, y: number): number => {
    const [left, top] = [Math.floor(x), Math.floor(y)], [across, down] = [x - left, y - top];
    const knot = (i: number, j: number) =>
      knots[(top + j & side - 1) * side + (left + i & side - 1)]!;
    return (knot(0, 0) * (1 - across) + knot(1, 0) * across) * (1 - down) +
      (knot(0, 1) * (1 - across) + knot(1, 1) * across) * down;
  };
  return (x, y) => 0.6 * layer(x / 17, y / 17) + 0.4 * layer(x / 5 + 30, y / 5 + 30);
}

/** A colourless limited-range frame, from light in 8-bit codes above black. */
export function lumaFrame(format: FrameFormat, light: (x: number, y: number) => number): Frame {
  return frameOf(
    format,
    (x, y, plane) => plane > 0 ? 128 : Math.min(Math.max(Math.round(16 + light(x, y)), 0), 255),
  );
}
