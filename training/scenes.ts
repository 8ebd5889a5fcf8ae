// Short clean clips, made at random from the footage: real motion, and photographs moved in layers.
import { FRACTION_BITS, ONE_SAMPLE, weightOf } from "../lib/filters/passes/interpolate.ts";
import { clamp } from "../lib/filters/passes/pass.ts";
import { Frame, type Plane } from "../lib/image/frame.ts";
import type { Random } from "../tests/support/random.ts";
import { frameFrom } from "./damage.ts";

const SIDE = 192;
export const FORMAT = { width: SIDE, height: SIDE, pixelFormat: "yuv420p" } as const;

/** Clips, each as its frames. A photograph has one. */
export type Library = readonly (readonly Frame[])[];

export const chance = (random: Random, share: number): boolean => random.float() < share;
export const between = (random: Random, low: number, high: number): number =>
  low + (high - low) * random.float();
/** As likely to lie in any octave as in another. */
export const scaled = (random: Random, low: number, high: number): number =>
  low * (high / low) ** random.float();
const signed = (random: Random, size: number): number => between(random, -size, size);

/** A source as a camera sees it. */
interface Layer {
  frameAt(time: number): Frame;
  /** From a pixel's distance from the picture's centre to its place in the source: a, b, c to u. */
  viewAt(time: number): readonly [number, number, number, number, number, number];
  readonly gains: readonly [luma: number, chroma: number];
}

function layerOf(frames: readonly Frame[], count: number, random: Random): Layer {
  const { width, height } = frames[0]!, isStill = frames.length === 1;
  const pace = random.pick(
    [1, 1, 1, 2, 3].filter((pace) => isStill || pace * count <= frames.length),
  );
  const first = isStill ? 0 : random.int(0, frames.length - 1 - pace * (count - 1));
  const direction = random.pick([-1, 1]);

  const moves = chance(random, isStill ? 0.92 : 0.3), isSteady = chance(random, 0.4);
  const motion = (size: number): number => moves ? signed(random, size) : 0;
  const speed = scaled(random, 0.3, 14), wobble = isSteady ? 0 : scaled(random, 0.02, 0.6);
  const drift = [motion(speed), chance(random, 0.2) ? 0 : motion(speed * between(random, 0.2, 1))];
  const swerve = [motion(wobble), motion(wobble)];
  const [turn, zoom] = isSteady ? [0, 0] : [0, 0].map(() => motion(scaled(random, 0.001, 0.03)));

  const most = Math.min(Math.min(width, height) / SIDE, 1.7);
  const scale = chance(random, isStill ? 0.2 : 0.6) ? 1 : between(random, 0.9, Math.max(most, 1));
  const angle = random.pick([0, 0, 2, 2, 1, 3]) * Math.PI / 2 +
    (chance(random, 0.25) ? signed(random, 0.4) : 0);
  const flip = random.pick([-1, 1]);
  // Even, so that an unmoved view copies luma and chroma exactly.
  const [centreX, centreY] = [width, height].map((side) =>
    2 * Math.round(side / 4 + signed(random, Math.max(side - scale * SIDE, 0) / 4))
  );

  return {
    frameAt: (time) =>
      frames[isStill ? 0 : first + pace * (direction > 0 ? time : count - 1 - time)]!,
    viewAt(time) {
      const t = time - count / 2, size = scale * Math.exp(zoom! * t);
      const cos = size * Math.cos(angle + turn! * t), sin = size * Math.sin(angle + turn! * t);
      const [x, y] = [0, 1].map((axis) => t * (drift[axis]! + t * swerve[axis]! / 2));
      const [a, b, c, d] = [flip * cos, -sin, flip * sin, cos];
      return [a, b, centreX! + a * x! + b * y!, c, d, centreY! + c * x! + d * y!];
    },
    gains: [scaled(random, 0.7, 1.5), scaled(random, 0.8, 2.5) * random.pick([1, 1, -1])],
  };
}

const mirrored = (at: number, side: number): number =>
  clamp(Math.min(Math.abs(at), 2 * side - 2 - at), 2, side - 4);

function interpolated({ data, stride, width, height }: Plane, u: number, v: number): number {
  const x = Math.floor(u * ONE_SAMPLE + 0.5) | 0, y = Math.floor(v * ONE_SAMPLE + 0.5) | 0;
  const centre = mirrored(y >> FRACTION_BITS, height) * stride +
    mirrored(x >> FRACTION_BITS, width);
  if (((x | y) & ONE_SAMPLE - 1) === 0) return data[centre]!;
  const a = weightOf(x, -2), b = weightOf(x, -1), c = weightOf(x, 0);
  const d = weightOf(x, 1), e = weightOf(x, 2), f = weightOf(x, 3);
  let sum = 0;
  for (let step = -2, at = centre - 2 * stride; step <= 3; step++, at += stride) {
    sum += weightOf(y, step) * (a * data[at - 2]! + b * data[at - 1]! + c * data[at]! +
      d * data[at + 1]! + e * data[at + 2]! + f * data[at + 3]!);
  }
  return sum;
}

/** How much of a place in a layer's source is opaque. */
type Mask = (u: number, v: number) => number;

function blobs(random: Random): Mask {
  const waves = [0, 1, 2].map(() => {
    const rate = scaled(random, 0.015, 0.09), angle = signed(random, Math.PI);
    return [rate * Math.cos(angle), rate * Math.sin(angle), signed(random, Math.PI)] as const;
  });
  const level = between(random, 0, 1.2), sharpness = scaled(random, 5, 30);
  return (u, v) => {
    let sum = -level;
    for (const wave of waves) sum += Math.sin(wave[0] * u + wave[1] * v + wave[2]);
    return clamp(sum * sharpness, 0, 1);
  };
}

/** Flat panels with rows of strokes, which stand in for titles and tickers. */
function graphics(random: Random): Frame {
  const frame = Frame.alloc({ width: 2 * SIDE, height: 2 * SIDE, pixelFormat: "yuv420p" });
  const colour = (): number[] => [random.int(16, 235), random.int(90, 166), random.int(90, 166)];
  const paint = (x: number, y: number, width: number, height: number, codes: number[]): void =>
    frame.planes.forEach(({ data, stride }, index) => {
      const shift = Math.min(index, 1),
        [left, right] = [x >> shift, Math.min(x + width >> shift, stride)];
      for (let row = y >> shift; row < y + height >> shift; row++) {
        data.fill(codes[index]!, row * stride + left, row * stride + right);
      }
    });
  for (let top = 0, size = 0; top < frame.height; top += 2 * size) {
    size = random.int(6, 20);
    const ink = colour(), stroke = random.int(1, 1 + (size >> 3));
    paint(0, top, frame.width, 2 * size, colour());
    for (let left = 0; left < frame.width; left += size) {
      for (let strokes = random.int(0, 4); strokes > 0; strokes--) {
        const [along, length] = [
          random.int(0, 2) * (size - 3) >> 1,
          random.int(size >> 1, size - 2),
        ];
        if (chance(random, 0.5)) paint(left, top + 2 + along, length, stroke, ink);
        else paint(left + along, top + 2, stroke, length, ink);
      }
    }
  }
  return frame;
}

function paintLayer(
  codes: Float32Array,
  layer: Layer,
  time: number,
  index: number,
  mask?: Mask,
): void {
  const plane = layer.frameAt(time).planes[index]!, step = index === 0 ? 1 : 2, side = SIDE / step;
  const [a, b, c, d, e, f] = layer.viewAt(time), gain = layer.gains[step - 1]!;
  for (let y = 0, at = 0; y < side; y++) {
    for (let x = 0; x < side; x++, at++) {
      const right = (x + 0.5) * step - SIDE / 2, down = (y + 0.5) * step - SIDE / 2;
      const u = a * right + b * down + c, v = d * right + e * down + f;
      const cover = mask ? mask(u, v) : 1;
      if (cover === 0) continue;
      const code = 128 + gain * (interpolated(plane, u / step - 0.5, v / step - 0.5) - 128);
      codes[at]! += cover * (code - codes[at]!);
    }
  }
}

function shot(library: Library, count: number, random: Random): (time: number) => Frame {
  const pick = (isStill: boolean): Layer => {
    const frames = chance(random, 0.04)
      ? [graphics(random)]
      : random.pick(library.filter((frames) => (frames.length === 1) === isStill));
    return layerOf(frames, count, random);
  };
  const isStill = chance(random, 0.45), back = pick(isStill);
  const front = chance(random, isStill ? 0.7 : 0.15) ? pick(chance(random, 0.7)) : undefined;
  const mask = blobs(random), fade = chance(random, 0.05) ? signed(random, 0.06) : 0;
  return (time) =>
    frameFrom(FORMAT, (codes, index) => {
      paintLayer(codes, back, time, index);
      if (front) paintLayer(codes, front, time, index, mask);
      const [black, light] = [index === 0 ? 16 : 128, 1 + fade * (time - count / 2)];
      for (let at = 0; at < codes.length; at++) codes[at] = black + light * (codes[at]! - black);
    });
}

/** Some pictures, now and then with a cut among them, which may be to or from black. */
export function scene(library: Library, count: number, random: Random): Frame[] {
  const shots = [shot(library, count, random), shot(library, count, random)];
  const cut = chance(random, 0.1) ? random.int(1, count - 1) : count;
  if (cut < count && chance(random, 0.25)) {
    shots[random.int(0, 1)] = () =>
      frameFrom(FORMAT, (codes, index) => codes.fill(index ? 128 : 16));
  }
  return Array.from({ length: count }, (_, time) => shots[Number(time >= cut)]!(time));
}
