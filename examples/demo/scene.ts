// A moving test scene, shot as an interlaced camera would shoot it.
import { Frame, type FrameFormat } from "@weft/cuda/image";

type YCbCr = readonly [number, number, number];

const FORMAT: FrameFormat = {
  width: 640,
  height: 360,
  pixelFormat: "yuv420p",
  fieldOrder: "tff",
  rate: [25, 1],
  aspect: [1, 1],
  matrix: "709",
  range: "limited",
};

const WHITE: YCbCr = [228, 126, 129];
const AMBER: YCbCr = [178, 58, 166];
const CORAL: YCbCr = [124, 112, 198];
const TEAL: YCbCr = [158, 138, 62];

// The letters W, E, F and T as strokes: x and y of each end, in pixels.
// deno-fmt-ignore
const STROKES = [
  [0, 0, 18, 70], [18, 70, 38, 14], [38, 14, 58, 70], [58, 70, 76, 0],
  [106, 0, 106, 70], [106, 0, 148, 0], [106, 35, 140, 35], [106, 70, 148, 70],
  [180, 0, 180, 70], [180, 0, 222, 0], [180, 35, 214, 35],
  [248, 0, 304, 0], [276, 0, 276, 70],
] as const;

/** How far a point is from the word, in pixels. Negative inside it. */
function fromWord(x: number, y: number): number {
  if (x < -9 || x > 313 || y < -9 || y > 79) return Infinity;
  let nearest = Infinity;
  for (const [x0, y0, x1, y1] of STROKES) {
    const dx = x1 - x0, dy = y1 - y0;
    const along = clamp(((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy));
    nearest = Math.min(nearest, length(x - x0 - along * dx, y - y0 - along * dy));
  }
  return nearest - 7;
}

/** How far a point is from a wheel with six spokes. */
function fromWheel(x: number, y: number, turn: number): number {
  const radius = length(x, y);
  if (radius > 64) return Infinity;
  const spoke = radius * Math.abs(Math.sin(3 * (Math.atan2(y, x) - turn))) / 3 - 4;
  return Math.min(Math.abs(radius - 56) - 5, Math.max(spoke, radius - 56));
}

const length = (x: number, y: number): number => Math.sqrt(x * x + y * y);
const clamp = (value: number): number => Math.min(Math.max(value, 0), 1);

/** Lays a colour over `under` where `distance` is negative, with a soft edge. */
const paint = (under: number, colour: number, distance: number): number =>
  under + (colour - under) * clamp(0.5 - distance / 2);

/** One channel of the scene at a point and a time in seconds. */
function scene(x: number, y: number, time: number, channel: 0 | 1 | 2): number {
  const t = time - 0.5;
  const weave = x % 20 < 1 || y % 20 < 2 ? 7 : 0;
  let value = channel === 0 ? 30 + y / 14 + weave : channel === 1 ? 140 + y / 45 : 121 + x / 90;
  value = paint(value, TEAL[channel], fromWheel(x - 215 + 120 * t, y - 238, -7 * t));
  value = paint(value, CORAL[channel], length(x - 345 + 520 * t, y - 255 - 260 * t * t) - 34);
  value = paint(value, AMBER[channel], length(x - 438 - 380 * t, y - 225 + 90 * t) - 44);
  return paint(value, WHITE[channel], fromWord(x - 168 - 300 * t, y - 72));
}

/** Frame `index`, whose odd rows are shot a fiftieth of a second after its even rows. */
export function shoot(index: number): Frame {
  const frame = Frame.alloc(FORMAT);
  frame.planes.forEach(({ data, stride, width, height }, plane) => {
    const scale = FORMAT.width / width;
    for (let y = 0; y < height; y++) {
      const time = (2 * index + y % 2) / 50;
      for (let x = 0; x < width; x++) {
        const value = scene(x * scale, (y + 0.5) * scale - 0.5, time, plane as 0 | 1 | 2);
        data[y * stride + x] = Math.round(value);
      }
    }
  });
  return frame;
}
