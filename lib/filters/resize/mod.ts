import { type Ratio, ratio } from "../../base/ratio.ts";
import { withSize } from "../../image/assumed_tags.ts";
import { checkSize, type FrameFormat, isInterlaced } from "../../image/format.ts";
import type { Frame, Plane } from "../../image/frame.ts";
import { pixelLayout } from "../../image/pixel_format.ts";
import type { Job, Plan, Run, Step } from "../step.ts";
import { boxOnDevice } from "./box_launch.ts";
import { boxResizePlane } from "./box_reference.ts";
import { checkResizeOptions, type ResizeFilter, type ResizeOptions } from "./options.ts";
import { inTurn, reducedFirst } from "./two_stage.ts";
import { resampleOnDevice } from "./weighted_launch.ts";
import { resampleFixed, resampleFloat } from "./weighted_reference.ts";
import { planeWeights, usesFloats } from "./weights.ts";

/** A step that changes the size of frames. The sample aspect changes to keep their shape. */
export function resize(options: ResizeOptions): Step {
  const { width, height, filter = "bicubic" } = checkResizeOptions("resize", options);
  checkSize(width, height);

  return {
    name: "resize",
    plan(input, log) {
      if (isInterlaced(input) && height !== input.height) {
        throw new RangeError(
          `Cannot resize interlaced frames from ${input.height} to ${height} rows, which would ` +
            `mix their fields: deinterlace first (weft deinterlace --size ${width}x${height})`,
        );
      }
      const aspect = resizedAspect(input, width, height);
      const output = { ...withSize(input, width, height, log), aspect };
      if (width === input.width && height === input.height) return { output };
      const reduced = reducedFirst(input, output);
      return reduced
        ? inTurn(resizePlan(input, reduced, filter), resizePlan(reduced, output, filter))
        : resizePlan(input, output, filter);
    },
  };
}

function resizePlan(input: FrameFormat, output: FrameFormat, filter: ResizeFilter): Plan {
  const layout = pixelLayout(input.pixelFormat);
  if (filter === "box" && !usesFloats(layout)) {
    return {
      output,
      cpu: () => eachPlane((target, source) => boxResizePlane(target, source, layout.shift)),
      gpu: (gpu) => boxOnDevice(gpu, input, output),
    };
  }
  const weights = planeWeights(input, output, filter);
  const resample = usesFloats(layout) ? resampleFloat : resampleFixed;
  return {
    output,
    cpu: () => eachPlane((target, source, i) => resample(target, source, weights[i]!, layout)),
    gpu: (gpu, resources) => resampleOnDevice(gpu, resources, layout, weights),
  };
}

function eachPlane(action: (target: Plane, source: Plane, index: number) => void): Run<Job<Frame>> {
  return ({ input, output }) =>
    output.planes.forEach((target, index) => action(target, input.planes[index]!, index));
}

/** Players show pixels of unknown aspect as square, so a change of shape starts from that. */
function resizedAspect(input: FrameFormat, width: number, height: number): Ratio | undefined {
  if (input.width * height === input.height * width) return input.aspect;
  const [across, down] = input.aspect ?? [1, 1];
  const [wider, taller] = ratio(input.width * height, input.height * width);
  return ratio(across * wider, down * taller);
}
