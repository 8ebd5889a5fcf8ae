import builds from "../../../ptx/generated/convolve.ts";
import { roundUp } from "../../base/checks.ts";
import type { Context } from "../../cuda/context.ts";
import { array, constPtr, f32, i32, i64, struct, u32, u64 } from "../../cuda/types/parameters.ts";
import type { PixelLayout } from "../../image/pixel_format.ts";
import { loadBuild } from "../../kernels/builds.ts";
import { planeParam } from "../frame_params.ts";
import { forEachPlaneSlot, MAX_PLANES, planeGridParam, stackPlanes } from "../plane_grid.ts";
import type { DeviceJob, Run } from "../step.ts";
import { type Fir, peakGain } from "./fir.ts";
import type { Rounding } from "./rounding.ts";

// These mirror ptx/convolve.cu.
const QUAD = 4;
const DOWN_GROUP = 3;
const TILE_WIDTH = 256;
const TILE_HEIGHT = 16;
const codeFields = { reciprocalShift: i32, lowBits: i32 };
const ROUNDING_PARAMS = {
  narrow: struct({ bias: i32, limit: i32, reciprocal: u32, ...codeFields }),
  wide: struct({ bias: i64, limit: i64, reciprocal: u64, ...codeFields }),
  float: struct({ bias: f32 }),
};

type Sums = keyof typeof ROUNDING_PARAMS;

function convolutionParam(sums: Sums) {
  const planeJob = struct({
    input: planeParam,
    output: planeParam,
    across: constPtr(),
    acrossQuads: i32,
    margin: i32,
    channels: i32,
    rounding: ROUNDING_PARAMS[sums],
  });
  return struct({
    grid: planeGridParam,
    planes: array(planeJob, MAX_PLANES),
    down: constPtr(),
    downTaps: i32,
    acrossRows: i32,
  });
}

/** Loads the kernel and uploads the taps, and returns the function that filters a frame. */
export async function startConvolve(
  gpu: Context,
  resources: DisposableStack,
  fir: Fir,
  roundings: readonly Rounding[],
  layout: PixelLayout,
): Promise<Run<DeviceJob>> {
  const sums = chooseSums(fir, roundings, layout);
  const name = `convolve_${layout.sample}${sums === "wide" ? "_wide" : ""}`;
  const kernel = (await loadBuild(gpu, builds)).kernel(name, { job: convolutionParam(sums) });
  const upload = (taps: readonly number[], divisor: number) =>
    resources.use(gpu.upload(
      layout.float ? Float32Array.from(taps, (tap) => tap / divisor) : Int32Array.from(taps),
    ));

  const { matrix, down = [1] } = fir;
  const common = {
    down: upload(padded(down, DOWN_GROUP), 1),
    downTaps: down.length,
    acrossRows: matrix.length,
  };
  const filtered = layout.planes.filter(({ channels }) => channels[0] !== "a")
    .map(({ channels: { length: channels } }, index) => {
      const { rows, margin } = spreadTaps(matrix, channels);
      const across = upload(rows.flat(), fir.divisor);
      const rounding = roundingValue(roundings[index]!, sums);
      return { across, acrossQuads: rows[0]!.length / QUAD, margin, channels, rounding };
    });
  // One row more than is filled, since the last thread's window reaches a quad past its row.
  const sharedBytes = roundUp(TILE_HEIGHT + matrix.length, QUAD) * TILE_WIDTH * 4;
  const block = [TILE_WIDTH / QUAD, TILE_HEIGHT / QUAD] as const;

  return ({ input: { planes: inputs }, output: { planes: outputs }, stream }) => {
    const grid = stackPlanes(filtered.map(({ margin, channels }, index) => [
      Math.ceil(inputs[index]!.width * channels / (TILE_WIDTH - 2 * margin)),
      Math.ceil(inputs[index]!.height / TILE_HEIGHT),
    ]));
    const planes = forEachPlaneSlot(filtered.length, (index) => (
      { ...filtered[index]!, input: inputs[index]!, output: outputs[index]! }
    ));
    const job = { ...common, grid: grid.param, planes };
    kernel.launch({ job }, { grid: grid.size, block, sharedBytes, stream });

    const alpha = inputs[filtered.length];
    if (alpha) {
      const to = outputs[filtered.length]!;
      stream.copy2D({ from: alpha, to, width: alpha.rowBytes, height: alpha.height });
    }
  };
}

function chooseSums(fir: Fir, roundings: readonly Rounding[], layout: PixelLayout): Sums {
  if (layout.float) return "float";
  // Samples may hold junk above their depth, so the bound is the container's.
  const largestSum = peakGain(fir) * (2 ** (8 * layout.sampleBytes) - 1);
  const fits = ({ bias, divisor }: Rounding) =>
    Math.max(largestSum + Math.abs(bias), divisor) < 2 ** 31;
  return roundings.every(fits) ? "narrow" : "wide";
}

function padded(taps: readonly number[], multiple: number): number[] {
  return Array.from({ length: roundUp(taps.length, multiple) }, (_, i) => taps[i] ?? 0);
}

// Rows with a tap for each sample from `margin` to the left, and zeros for the other channels.
function spreadTaps(matrix: Fir["matrix"], channels: number): { rows: number[][]; margin: number } {
  const reach = (matrix[0]!.length >> 1) * channels;
  const margin = roundUp(reach, QUAD);
  const rows = matrix.map((taps) => {
    const row = new Array<number>(roundUp(margin + reach + 1, QUAD)).fill(0);
    taps.forEach((tap, i) => row[margin - reach + i * channels] = tap);
    return row;
  });
  return { rows, margin };
}

// Granlund and Montgomery: for n below 2^(N-1), n / d is the top N bits of 2n * reciprocal,
// shifted right by ceil(log2 d).
function roundingValue(
  { bias, divisor, top, lowBits }: Rounding,
  sums: Sums,
) {
  if (sums === "float") return { bias: bias / divisor };
  const reciprocalShift = Math.ceil(Math.log2(divisor));
  const scale = 1n << BigInt((sums === "wide" ? 63 : 31) + reciprocalShift);
  const reciprocal = (scale - 1n) / BigInt(divisor) + 1n;
  const fields = { reciprocalShift, lowBits };
  return sums === "wide"
    ? { bias: BigInt(bias), limit: BigInt(top * divisor), reciprocal, ...fields }
    : {
      bias,
      limit: Math.min(top * divisor, 2 ** 31 - 1),
      reciprocal: Number(reciprocal),
      ...fields,
    };
}
