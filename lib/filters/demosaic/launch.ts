import cornerBuilds from "../../../ptx/generated/demosaic_9331.ts";
import bilinearBuilds from "../../../ptx/generated/demosaic_bilinear.ts";
import hamiltonAdamsBuilds from "../../../ptx/generated/demosaic_hamilton_adams.ts";
import malvarBuilds from "../../../ptx/generated/demosaic_malvar.ts";
import type { Context } from "../../cuda/context.ts";
import { i32, struct, u32 } from "../../cuda/types/parameters.ts";
import { type Builds, loadBuild } from "../../kernels/builds.ts";
import { planeParam } from "../frame_params.ts";
import type { DeviceJob, Run } from "../step.ts";
import type { DemosaicMethod } from "./methods.ts";
import { colourAt, type Sensor } from "./sensor.ts";

const BUILDS: Record<DemosaicMethod, Builds> = {
  "malvar": malvarBuilds,
  "bilinear": bilinearBuilds,
  "9-3-3-1": cornerBuilds,
  "hamilton-adams": hamiltonAdamsBuilds,
};

// These mirror ptx/demosaic.cuh.
const BLOCK = [32, 2] as const;
const TILE_WIDTH = 240;
const TILE_HEIGHT = 12;
const sensorParam = struct({
  firstRow: i32,
  firstIsRed: i32,
  black: i32,
  top: i32,
  firstScale: u32,
  greenScale: u32,
  secondScale: u32,
});

/** Loads a method's kernel, and returns the function that launches it on a frame. */
export async function startDemosaic(
  gpu: Context,
  { pattern, black, scales, top }: Sensor,
  method: DemosaicMethod,
): Promise<Run<DeviceJob>> {
  const module = await loadBuild(gpu, BUILDS[method]);
  const kernel = module.kernel("demosaic", {
    input: planeParam,
    output: planeParam,
    sensor: sensorParam,
  });
  const firstRow = pattern.startsWith("g") ? -1 : 0;
  const first = colourAt(pattern, 0, firstRow);
  const sensor = {
    firstRow,
    firstIsRed: Number(first === 0),
    black,
    top,
    firstScale: scales[first]!,
    greenScale: scales[1]!,
    secondScale: scales[2 - first]!,
  };
  return ({ input, output, stream }) => {
    const across = Math.ceil(input.width / TILE_WIDTH);
    const down = Math.ceil((input.height - firstRow) / TILE_HEIGHT);
    kernel.launch(
      { input: input.planes[0]!, output: output.planes[0]!, sensor },
      { grid: [across, down], block: BLOCK, stream },
    );
  };
}
