import { i32 } from "../../cuda/types/parameters.ts";
import type { DeviceFrame } from "../../image/device_frame.ts";
import type { Frame } from "../../image/frame.ts";
import type { DeviceFlow, Flow, Lease } from "../stage.ts";
import { measureOnDevice } from "./launch.ts";
import { interpolator } from "./lone_field.ts";
import { type Measures, measuresLength, tiling } from "./measures.ts";
import type { PixelWork } from "./recover.ts";
import { measureOnHost } from "./reference.ts";
import { weaveOnDevice, weaveOnHost } from "./weave.ts";

/** Measures, weaves and deinterlaces in host memory. */
export function workOnHost({ inputs }: Flow<Frame>): PixelWork<Frame> {
  const measure = measureOnHost(tiling(inputs.format));
  async function* measured(): AsyncGenerator<[Lease<Frame>, Measures]> {
    for await (const lease of inputs) yield [lease, measure(lease.frame)];
  }
  return {
    measured: measured(),
    weave: weaveOnHost,
    interpolate: interpolator(inputs.format, (plan) => plan.cpu!()),
  };
}

/** The same on a device, from which only the measures come back. */
export function workOnDevice(flow: DeviceFlow): PixelWork<DeviceFrame> {
  const { inputs, gpu, resources } = flow;
  const tiles = tiling(inputs.format);
  const measures = resources.use(gpu.alloc(i32, measuresLength(tiles)));
  // The stage still holds the last frame, since it releases none before it has seen later ones.
  let previous: DeviceFrame | undefined;
  return {
    measured: flow.readBack(inputs, ({ frame }) => {
      measureOnDevice(previous ?? frame, frame, tiles, measures, gpu.stream);
      previous = frame;
      return measures;
    }),
    weave: (output, top, bottom) => weaveOnDevice(output, top, bottom, gpu.stream),
    interpolate: interpolator(inputs.format, async (plan) => {
      const run = await plan.gpu!(gpu, resources);
      return (job) => run({ ...job, stream: gpu.stream });
    }),
  };
}
