import { frameFrom } from "../../../training/damage.ts";
import type { FrameFormat } from "../../../lib/image/format.ts";
import type { Frame } from "../../../lib/image/frame.ts";
import { Random } from "../../support/random.ts";

/** An 8-bit planar clip of fine woven detail, which moves by `speed` pixels in each picture. */
export function panning(
  format: FrameFormat,
  count: number,
  { speed = [1.3, 0.4], seed = 1 } = {},
): Frame[] {
  const random = new Random(seed);
  const waves = [0.07, 0.19, 0.43, 0.9, 1.7].map((rate) => (
    { rates: [0, 1].map(() => rate * (0.5 + 0.7 * random.float())), phase: 6 * random.float() }
  ));
  return Array.from({ length: count }, (_, time) =>
    frameFrom(format, (codes, plane) => {
      const step = plane === 0 ? 1 : 2;
      const [width, height] = [Math.ceil(format.width / step), Math.ceil(format.height / step)];
      codes.fill(128);
      for (const { rates, phase } of waves.slice(0, plane === 0 ? 5 : 4)) {
        const [across, down] = [width, height].map((length, axis) =>
          new Float32Array(length).map((_, at) =>
            Math.sin(rates[axis]! * (at * step - speed[axis]! * time) + phase + plane)
          )
        );
        for (let y = 0, at = 0; y < height; y++) {
          for (let x = 0; x < width; x++) codes[at++]! += 24 * across![x]! * down![y]!;
        }
      }
    }));
}
