// Which source samples each output takes, and how much of each. Both back ends use these tables.
import { BICUBIC_HQ, BICUBIC_HS, lanczos3 } from "../../image/filter_tables.ts";
import { type FrameFormat, planeSizes } from "../../image/format.ts";
import { type PixelLayout, pixelLayout } from "../../image/pixel_format.ts";
import { boxSpan } from "./box_reference.ts";
import type { ResizeFilter } from "./options.ts";

/** Fixed-point weights sum to 2 to this power. */
export const WEIGHT_BITS = 14;

/** Output i is the sum over t of `weights[t * first.length + i] * source[first[i] + t]`. */
export interface Axis {
  /** Never decreases, and leaves room for every tap. */
  readonly first: Int32Array;
  readonly taps: number;
  /** Ends in a tap of zeros, so that taps can be taken in pairs. */
  readonly weights: Int32Array | Float32Array;
}

/** The two passes of one plane. */
export interface PlaneWeights {
  readonly across: Axis;
  readonly down: Axis;
}

/** How one axis of a plane maps from the source to the target. */
interface Geometry {
  readonly sourceSize: number;
  readonly targetSize: number;
  /** Source pixels to a target pixel. */
  readonly scale: number;
  /** Where a sample lies within the pixels that it covers, from 0 to 1. */
  readonly site: number;
}

/** The weights of consecutive positions. */
interface Footprint {
  readonly start: number;
  readonly weights: readonly number[];
}

/** The positions that an output weighs, which may lie outside the source. */
interface Window {
  readonly start: number;
  readonly length: number;
  /** Where the output lies among them. */
  readonly center: number;
}

interface Curve {
  readonly radius: number;
  at(distance: number): number;
}

function piecewiseCubic(pieces: readonly (readonly number[])[]): Curve {
  return {
    radius: pieces.length,
    at: (x) => pieces[Math.floor(x)]?.reduce((sum, coefficient) => sum * x + coefficient) ?? 0,
  };
}

const CURVES: Record<Exclude<ResizeFilter, "box" | "area">, Curve> = {
  "bilinear": { radius: 1, at: (x) => 1 - x },
  "bicubic": piecewiseCubic([[1.5, -2.5, 0, 1], [-0.5, 2.5, -4, 2]]),
  "lanczos": { radius: 3, at: lanczos3 },
  "bicubic-hs": piecewiseCubic(BICUBIC_HS),
  "bicubic-hq": piecewiseCubic(BICUBIC_HQ),
};

/** Whether each pixel holds its alpha beside its colours. */
export function hasPackedAlpha({ planes }: PixelLayout): boolean {
  return planes[0]!.channels.length === 4;
}

/** Whether a format is resampled in floats: its samples are, or alpha weighs its colours. */
export function usesFloats(layout: PixelLayout): boolean {
  return layout.float || hasPackedAlpha(layout);
}

/**
 * How many neighbouring outputs, up to `most`, always find their taps in `chunk` source pixels.
 * Where one output's taps take much of a chunk, neighbouring tiles would repeat most of their work,
 * so tiles span several.
 */
export function outputsPerTile({ first, taps }: Axis, chunk: number, most: number): number {
  const room = Math.max(chunk, 3 * taps) - taps;
  let width = Math.min(most, first.length);
  for (let x = 0; x + width <= first.length; x++) {
    while (first[x + width - 1]! - first[x]! > room) width--;
  }
  return width;
}

/** A table of positions, brought to `length` by repeating its last. */
export function extended(positions: Int32Array, length: number): Int32Array {
  const longer = new Int32Array(length).fill(positions.at(-1)!);
  longer.set(positions);
  return longer;
}

/** The tables for each plane. */
export function planeWeights(
  input: FrameFormat,
  output: FrameFormat,
  filter: ResizeFilter,
): PlaneWeights[] {
  const layout = pixelLayout(input.pixelFormat);
  const [sources, targets] = [planeSizes(input), planeSizes(output)];
  const siting = input.siting ?? "left";
  // Planes of one size share their tables, which are slow to make.
  const axes = new Map<string, Axis>();
  return layout.planes.map(({ subsampleX, subsampleY }, index) => {
    function along(side: "width" | "height", site: number): Axis {
      const geometry = {
        sourceSize: sources[index]![side],
        targetSize: targets[index]![side],
        scale: input[side] / output[side],
        site,
      };
      return axes.getOrInsertComputed(
        JSON.stringify(geometry),
        () => axis(filter, usesFloats(layout), geometry),
      );
    }
    return {
      across: along("width", siting === "center" ? 0.5 : 0.5 / subsampleX),
      down: along("height", siting === "topleft" ? 0.5 / subsampleY : 0.5),
    };
  });
}

/** How far from an output its weights go, in source samples. */
function reachOf(filter: Exclude<ResizeFilter, "box">, scale: number): number {
  return filter === "area" ? (scale + 1) / 2 : CURVES[filter].radius * Math.max(scale, 1);
}

function windowOf(filter: ResizeFilter, index: number, geometry: Geometry): Window {
  const { sourceSize, targetSize, scale, site } = geometry;
  if (scale === 1) return { start: index, length: 1, center: index };
  if (filter === "box") {
    const { start, end } = boxSpan(index, sourceSize, targetSize);
    return { start, length: end - start, center: (start + end - 1) / 2 };
  }
  const center = (index + site) * scale - site, reach = reachOf(filter, scale);
  const start = Math.floor(center - reach) + 1;
  return { start, length: Math.ceil(center + reach) - start, center };
}

/** A window's weights, which do not yet sum to 1. */
function footprint(filter: ResizeFilter, scale: number, window: Window): Footprint {
  const { start, length, center } = window;
  const weights = Array<number>(length).fill(1);
  if (scale === 1 || filter === "box") return { start, weights };
  for (let tap = 0; tap < length; tap++) {
    const distance = Math.abs(start + tap - center);
    weights[tap] = filter === "area"
      ? Math.min(reachOf(filter, scale) - distance, scale, 1)
      : CURVES[filter].at(distance / Math.max(scale, 1));
  }
  return { start, weights };
}

/** Folds a footprint into the source, with the edge sample repeated, and makes it sum to 1. */
function mirrored({ start, weights }: Footprint, size: number): Footprint {
  const total = weights.reduce((a, b) => a + b);
  if (start >= 0 && start + weights.length <= size) {
    return { start, weights: weights.map((weight) => weight / total) };
  }
  const positions = weights.map((_, tap) => {
    const phase = ((start + tap) % (2 * size) + 2 * size) % (2 * size);
    return Math.min(phase, 2 * size - 1 - phase);
  });
  const first = positions.reduce((a, b) => Math.min(a, b));
  const last = positions.reduce((a, b) => Math.max(a, b));
  const folded: number[] = Array(last - first + 1).fill(0);
  weights.forEach((weight, tap) => folded[positions[tap]! - first]! += weight / total);
  return { start: first, weights: folded };
}

/** Rounds the running total, not each weight, so that they sum to exactly 1. */
function toFixedPoint(weights: readonly number[]): number[] {
  let exact = 0, rounded = 0;
  return weights.map((weight) => {
    const before = rounded;
    exact += weight;
    rounded = Math.round(exact * 2 ** WEIGHT_BITS);
    return rounded - before;
  });
}

/** Each output's finished weights. The usual scales have few phases, and each is made once. */
function footprintsOf(filter: ResizeFilter, float: boolean, geometry: Geometry): Footprint[] {
  const { sourceSize, targetSize, scale } = geometry;
  const byPhase = new Map<number, readonly number[]>();
  return Array.from({ length: targetSize }, (_, index) => {
    const window = windowOf(filter, index, geometry), phase = window.center - window.start;
    const isInside = window.start >= 0 && window.start + window.length <= sourceSize;
    const known = isInside ? byPhase.get(phase) : undefined;
    if (known?.length === window.length) return { start: window.start, weights: known };

    const { start, weights: exact } = mirrored(footprint(filter, scale, window), sourceSize);
    const weights = float ? exact : toFixedPoint(exact);
    if (isInside) byPhase.set(phase, weights);
    return { start, weights };
  });
}

function axis(filter: ResizeFilter, float: boolean, geometry: Geometry): Axis {
  const { sourceSize, targetSize } = geometry;
  const footprints = footprintsOf(filter, float, geometry);
  const first = Int32Array.from(footprints, ({ start }) => start);
  // Mirroring at the far edge can make a footprint start before its predecessor's.
  for (let i = targetSize - 2; i >= 0; i--) first[i] = Math.min(first[i]!, first[i + 1]!);
  const taps = footprints.reduce(
    (most, { start, weights }, i) => Math.max(most, start + weights.length - first[i]!),
    1,
  );
  const table = new (float ? Float32Array : Int32Array)((taps + 1) * targetSize);
  footprints.forEach(({ start, weights }, i) => {
    first[i] = Math.min(first[i]!, sourceSize - taps);
    const at = (start - first[i]!) * targetSize + i;
    for (let tap = 0; tap < weights.length; tap++) table[at + tap * targetSize] = weights[tap]!;
  });
  return { first, taps, weights: table };
}
