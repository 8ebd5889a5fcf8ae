// Small made-up footage.
import type { FrameFormat } from "../../../lib/image/format.ts";
import type { Frame } from "../../../lib/image/frame.ts";
import { frameOf } from "../../support/frames.ts";

export const TINY: FrameFormat = { width: 40, height: 36, pixelFormat: "yuv420p" };

/** A texture that drifts `speed` samples from each picture to the next. Each scene has its own. */
export function footage(count: number, { scene = 0, speed = 2, format = TINY } = {}): Frame[] {
  const scale = format.pixelFormat.endsWith("10") ? 4 : 1;
  return Array.from({ length: count }, (_, time) =>
    frameOf(format, (x, y, plane) => {
      const along = x + speed * time + 37 * scene;
      const waves = Math.sin(along / (3 + scene % 3) + y / 7) + Math.sin(along / 11.3 - y / 3.1);
      return Math.round(scale * (110 + 15 * (scene % 3) + (40 >> plane) * waves));
    }));
}

/** A copy of a picture with `change` applied to its luma. */
export function painted(
  picture: Frame,
  change: (sample: number, x: number, y: number) => number,
): Frame {
  const copy = picture.clone();
  const { data, stride } = copy.planes[0]!;
  data.forEach((sample, i) => data[i] = change(sample, i % stride, Math.floor(i / stride)));
  return copy;
}
