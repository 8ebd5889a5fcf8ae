import type { FrameFormat } from "../../../lib/image/format.ts";
import type { Frame } from "../../../lib/image/frame.ts";
import { frameFrom } from "../../../training/damage.ts";
import { Random } from "../../support/random.ts";

const [LEAST_RADIUS, MOST_RADIUS] = [3, 24];
const PIXELS_EACH = 90;

/**
 * An 8-bit 4:2:0 or grey clip, which moves by `speed` pixels in each picture. It is of overlapping
 * discs of many sizes, since those have edges and flat parts much as a photograph does.
 */
export function panning(
  format: FrameFormat,
  count: number,
  { speed = [1.3, 0.4], seed = 1 } = {},
): Frame[] {
  const random = new Random(seed), margin = MOST_RADIUS + count * Math.hypot(...speed);
  const [across, down] = [format.width + 2 * margin, format.height + 2 * margin];
  const discs = Array.from({ length: across * down / PIXELS_EACH }, () => ({
    centre: [across, down].map((side) => side * random.float() - margin),
    radius: Math.min(LEAST_RADIUS / Math.sqrt(1 - random.float()), MOST_RADIUS),
    colour: [random.int(50, 200), random.int(100, 156), random.int(100, 156)],
  }));
  return Array.from({ length: count }, (_, time) =>
    frameFrom(format, (codes, plane) => {
      const step = plane === 0 ? 1 : 2;
      const [width, height] = [Math.ceil(format.width / step), Math.ceil(format.height / step)];
      codes.fill(128);
      for (const { centre, radius, colour } of discs) {
        const cx = (centre[0]! + speed[0]! * time) / step;
        const cy = (centre[1]! + speed[1]! * time) / step;
        const reach = radius / step, code = colour[plane]!;
        for (let y = Math.max(Math.ceil(cy - reach), 0); y < Math.min(cy + reach, height); y++) {
          for (let x = Math.max(Math.ceil(cx - reach), 0); x < Math.min(cx + reach, width); x++) {
            const inside = reach - Math.sqrt((x - cx) ** 2 + (y - cy) ** 2), at = y * width + x;
            if (inside > 0) codes[at]! += Math.min(inside / 1.5, 1) * (code - codes[at]!);
          }
        }
      }
    }));
}
