// Launches ptx/box_frame.cuh.
import builds from "../../../ptx/generated/box.ts";
import type { Context } from "../../cuda/context.ts";
import { array, i32, struct, u32 } from "../../cuda/types/parameters.ts";
import { type FrameFormat, type PlaneSize, planeSizes } from "../../image/format.ts";
import { pixelLayout } from "../../image/pixel_format.ts";
import { loadBuild } from "../../kernels/builds.ts";
import { planeParam } from "../frame_params.ts";
import { forEachPlaneSlot, MAX_PLANES, planeGridParam, stackPlanes } from "../plane_grid.ts";
import type { DeviceJob, Run } from "../step.ts";

const BLOCK_COLUMNS = 32;
const BLOCK_ROWS = 4;
const VECTOR_BYTES = 16;
const TILE_BYTES = BLOCK_COLUMNS * VECTOR_BYTES;
const MOST_TILE_SAMPLES = 256;

/** `enum Method`. */
const [HALVE, TILED, PLAIN] = [0, 1, 2];

// Up to here a box fits in a tile, and multiplying by its reciprocal rounds as dividing does.
const LARGEST_SIDE = 44;

const stepParam = struct({ whole: u32, fraction: u32 });

const jobParam = struct({
  planes: array(
    struct({
      source: planeParam,
      target: planeParam,
      plan: struct({
        channels: i32,
        method: i32,
        tileWidth: i32,
        across: stepParam,
        down: stepParam,
        reciprocals: array(u32, 4),
        reciprocalShift: i32,
      }),
    }),
    MAX_PLANES,
  ),
  grid: planeGridParam,
  shift: i32,
});

function step(sourceSize: number, targetSize: number): { whole: number; fraction: number } {
  return {
    whole: Math.floor(sourceSize / targetSize),
    fraction: Math.ceil(sourceSize % targetSize * 2 ** 32 / targetSize),
  };
}

function chooseMethod(source: PlaneSize, target: PlaneSize): number {
  const [across, down] = [source.width / target.width, source.height / target.height];
  if (across === 2 && down === 2 && source.channels <= 2) return HALVE;
  return Math.max(across, down) <= LARGEST_SIDE ? TILED : PLAIN;
}

function planPlane(source: PlaneSize, target: PlaneSize, sampleBytes: number) {
  const { channels } = source;
  const [across, down] = [step(source.width, target.width), step(source.height, target.height)];
  const [width, height] = [Math.max(across.whole, 1), Math.max(down.whole, 1)];
  const method = chooseMethod(source, target);

  // A tile's first load may start up to a vector early, and its last box may be the wider kind.
  const room = Math.floor((TILE_BYTES - VECTOR_BYTES + 1) / (channels * sampleBytes)) - 1;
  const tileWidth = Math.min(
    Math.floor(room * target.width / source.width),
    Math.floor(MOST_TILE_SAMPLES / channels),
  );

  const reciprocalShift = 31 - Math.clz32(width * height);
  const reciprocals = [height, height + 1].flatMap((rows) =>
    [width, width + 1].map((columns) => Math.ceil(2 ** (31 + reciprocalShift) / (rows * columns)))
  );
  const elementsToBlock = method === TILED
    ? tileWidth
    : (method === HALVE ? TILE_BYTES / sampleBytes : BLOCK_COLUMNS) / channels;
  return {
    plan: { channels, method, tileWidth, across, down, reciprocals, reciprocalShift },
    blocks: [
      Math.ceil(target.width / elementsToBlock),
      Math.ceil(target.height / BLOCK_ROWS),
    ] as const,
  };
}

/** Runs the box filter on a device, with one launch for each frame. */
export async function boxOnDevice(
  gpu: Context,
  from: FrameFormat,
  to: FrameFormat,
): Promise<Run<DeviceJob>> {
  const { sample, sampleBytes, shift } = pixelLayout(from.pixelFormat);
  const kernel = (await loadBuild(gpu, builds)).kernel(`box_${sample}`, { job: jobParam });
  const targets = planeSizes(to);
  const work = planeSizes(from).map((source, index) =>
    planPlane(source, targets[index]!, sampleBytes)
  );
  const grid = stackPlanes(work.map(({ blocks }) => blocks));

  return ({ input, output, stream }) => {
    const planes = forEachPlaneSlot(work.length, (index) => ({
      source: input.planes[index]!,
      target: output.planes[index]!,
      plan: work[index]!.plan,
    }));
    kernel.launch(
      { job: { planes, grid: grid.param, shift } },
      { grid: grid.size, block: [BLOCK_COLUMNS, BLOCK_ROWS], stream },
    );
  };
}
