import builds from "../../../ptx/generated/threshold.ts";
import type { Context } from "../../cuda/context.ts";
import { f32, i32 } from "../../cuda/types/parameters.ts";
import type { PixelLayout } from "../../image/pixel_format.ts";
import { loadBuild } from "../../kernels/builds.ts";
import { planeParam } from "../frame_params.ts";
import type { DeviceJob, Run } from "../step.ts";

const BLOCK = 128;

/** Loads the kernel for a pixel format, and returns the function that launches it on a frame. */
export async function startThreshold(
  gpu: Context,
  layout: PixelLayout,
  channel: number,
  level: number,
): Promise<Run<DeviceJob>> {
  const channels = layout.planes[0]!.channels.length;
  const module = await loadBuild(gpu, builds);
  const kernel = module.kernel(`threshold_${layout.sample}x${channels}`, {
    input: planeParam,
    output: planeParam,
    channel: i32,
    level: f32,
  });
  // One thread's share, as in ptx/threshold.cu.
  const [bytes, rows] = channels === 3 ? [48, 1] : [16, 2];
  return (job) => {
    const input = job.input.planes[0]!;
    kernel.launch({ input, output: job.output.planes[0]!, channel, level }, {
      grid: [Math.ceil(input.rowBytes / (bytes * BLOCK)), Math.ceil(input.height / rows)],
      block: BLOCK,
      stream: job.stream,
    });
  };
}
