// What cameras and tapes do to pictures. All frames are 8-bit 4:2:0, with no padding.
import type { FrameFormat } from "../lib/image/format.ts";
import { Frame, type Plane } from "../lib/image/frame.ts";
import { Random } from "../tests/support/random.ts";

/** A frame whose planes `fill` works out, rounded and clipped. */
export function frameFrom(
  format: FrameFormat,
  fill: (codes: Float32Array, plane: number) => void,
): Frame {
  const frame = Frame.alloc(format);
  frame.planes.forEach(({ data }, plane) => {
    const codes = new Float32Array(data.length);
    fill(codes, plane);
    data.set(new Uint8ClampedArray(codes));
  });
  return frame;
}

/** Each neighbour, above and below or left and right, gets a share: 1 2 1 is a quarter. */
export function lowPassed(frame: Frame, down: number, across = 0): Frame {
  return frameFrom(frame.format, (codes, plane) => {
    const { data, width, height } = frame.planes[plane]!;
    for (let y = 0, at = 0; y < height; y++) {
      for (let x = 0; x < width; x++, at++) {
        const column = data[y > 0 ? at - width : at]! + data[y + 1 < height ? at + width : at]!;
        const row = data[x > 0 ? at - 1 : at]! + data[x + 1 < width ? at + 1 : at]!;
        codes[at] = (1 - 2 * down - 2 * across) * data[at]! + down * column + across * row;
      }
    }
  });
}

/** A frame of each two pictures. */
export function interlaced(pictures: readonly Frame[], fieldOrder: "tff" | "bff"): Frame[] {
  const format = { ...pictures[0]!.format, fieldOrder }, first = fieldOrder === "tff" ? 0 : 1;
  return Array.from(
    { length: pictures.length >> 1 },
    (_, index) =>
      frameFrom(format, (codes, plane) => {
        const { width, height } = pictures[0]!.planes[plane]!;
        for (let y = 0; y < height; y++) {
          const { data } = pictures[2 * index + (y + first) % 2]!.planes[plane]!;
          codes.set(data.subarray(y * width, (y + 1) * width), y * width);
        }
      }),
  );
}

/** Gaussian noise of deviation `sigma`, after smoothing by some taps each way. */
export interface Noise {
  readonly sigma: number;
  readonly across?: readonly number[];
  readonly down?: readonly number[];
  /** How much stronger it is at white than at mid-grey, from -1 to 1. */
  readonly lean?: number;
}

// Drawing from a table is several times as quick as making each number.
const seeded = new Random(1);
const NORMAL = new Float32Array(65536).map(() =>
  Math.sqrt(-2 * Math.log(1 - seeded.float())) * Math.cos(2 * Math.PI * seeded.float())
);

function addNoise(
  codes: Float32Array,
  { data, width, height }: Plane,
  noise: Noise,
  random: Random,
): void {
  const { sigma, across = [1], down = [1], lean = 0 } = noise;
  const stride = width + across.length, field = new Float32Array(stride * (height + down.length));
  for (let at = 0; at < field.length; at++) field[at] = NORMAL[random.u32() >>> 16]!;
  for (const [list, step] of [[across, 1], [down, stride]] as const) {
    const taps = Float32Array.from(list, (tap) => tap / Math.hypot(...list));
    // In place, since each sum reads only further on.
    for (let at = 0; at < field.length - (taps.length - 1) * step; at++) {
      let sum = 0;
      for (let tap = 0; tap < taps.length; tap++) sum += taps[tap]! * field[at + tap * step]!;
      field[at] = sum;
    }
  }
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      codes[at]! += sigma * field[y * stride + x]! * (1 + lean * (data[at]! / 128 - 1));
    }
  }
}

/** A frame with the sum of some noises in its luma, and of others in its chroma. */
export function noisy(
  frame: Frame,
  luma: readonly Noise[],
  chroma: readonly Noise[],
  random: Random,
): Frame {
  return frameFrom(frame.format, (codes, index) => {
    const plane = frame.planes[index]!;
    codes.set(plane.data);
    for (const noise of index === 0 ? luma : chroma) addNoise(codes, plane, noise, random);
  });
}
