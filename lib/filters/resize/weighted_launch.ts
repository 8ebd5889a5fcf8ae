// Launches ptx/resample.cuh.
import fixedBuilds from "../../../ptx/generated/resample_fixed.ts";
import floatBuilds from "../../../ptx/generated/resample_float.ts";
import type { Context } from "../../cuda/context.ts";
import { array, i32, ptr, struct, u8 } from "../../cuda/types/parameters.ts";
import type { PixelLayout } from "../../image/pixel_format.ts";
import { loadBuild } from "../../kernels/builds.ts";
import { planeParam } from "../frame_params.ts";
import { forEachPlaneSlot, MAX_PLANES, planeGridParam, stackPlanes } from "../plane_grid.ts";
import type { DeviceJob, Run } from "../step.ts";
import { fractionBits, topValue } from "./weighted_reference.ts";
import { type Axis, type PlaneWeights, usesFloats } from "./weights.ts";

const BLOCK_THREADS = 256;
const BLOCKS_PER_SM = 3;
const MOST_TILES_DOWN = 4;
const TILE_ROWS = 8;
const CHUNK_SAMPLES = 512;
const VECTOR_BYTES = 16;

const axisParam = struct({ first: ptr(i32), weights: ptr(u8), taps: i32 });

const jobParam = struct({
  planes: array(
    struct({
      source: planeParam,
      target: planeParam,
      across: axisParam,
      down: axisParam,
      channels: i32,
      tileWidth: i32,
    }),
    MAX_PLANES,
  ),
  grid: planeGridParam,
  tilesDown: i32,
  fractionBits: i32,
  shift: i32,
  top: i32,
});

/**
 * Output elements to a block: as many as one chunk of source columns serves. Where one output's
 * taps take much of a chunk, neighbouring tiles would repeat most of their work, so tiles span several.
 */
function tileWidth({ first, taps }: Axis, channels: number, sampleBytes: number): number {
  const chunk = Math.floor((CHUNK_SAMPLES - VECTOR_BYTES / sampleBytes + 1) / channels);
  const room = Math.max(chunk, 3 * taps) - taps;
  let width = Math.min(Math.floor(BLOCK_THREADS / channels), first.length);
  for (let x = 0; x + width <= first.length; x++) {
    while (first[x + width - 1]! - first[x]! > room) width--;
  }
  return width;
}

/** Runs a weighted filter on a device, with one launch for each frame. */
export async function resampleOnDevice(
  gpu: Context,
  resources: DisposableStack,
  layout: PixelLayout,
  weights: readonly PlaneWeights[],
): Promise<Run<DeviceJob>> {
  const module = await loadBuild(gpu, usesFloats(layout) ? floatBuilds : fixedBuilds);
  const kernel = module.kernel(`resample_${layout.sample}`, { job: jobParam });
  const upload = ({ first, weights, taps }: Axis) => ({
    first: resources.use(gpu.upload(first)),
    weights: resources.use(gpu.upload(new Uint8Array(weights.buffer))),
    taps,
  });
  const work = weights.map(({ across, down }, index) => {
    const channels = layout.planes[index]!.channels.length;
    const width = tileWidth(across, channels, layout.sampleBytes);
    const tiles = [
      Math.ceil(across.first.length / width),
      Math.ceil(down.first.length / TILE_ROWS),
    ] as const;
    return { across: upload(across), down: upload(down), channels, tileWidth: width, tiles };
  });
  // A block's set-up is much of its time, so it makes several tiles once the device is full.
  const tileCount = work.reduce((sum, { tiles: [across, down] }) => sum + across * down, 0);
  const waves = tileCount / (gpu.device.multiprocessors * BLOCKS_PER_SM);
  const tilesDown = Math.min(Math.ceil(waves), MOST_TILES_DOWN);
  const grid = stackPlanes(
    work.map(({ tiles: [across, down] }) => [across, Math.ceil(down / tilesDown)]),
  );
  const [bits, top] = [layout.float ? 0 : fractionBits(layout), topValue(layout)];

  return ({ input, output, stream }) => {
    const planes = forEachPlaneSlot(work.length, (index) => {
      const { across, down, channels, tileWidth } = work[index]!;
      const [source, target] = [input.planes[index]!, output.planes[index]!];
      return { source, target, across, down, channels, tileWidth };
    });
    kernel.launch(
      {
        job: {
          planes,
          grid: grid.param,
          tilesDown,
          fractionBits: bits,
          shift: layout.shift,
          top,
        },
      },
      { grid: grid.size, block: BLOCK_THREADS, stream },
    );
  };
}
