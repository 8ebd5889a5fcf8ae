import type { Context } from "../../cuda/context.ts";
import { i32 } from "../../cuda/types/parameters.ts";
import { DeviceFrame } from "../../image/device_frame.ts";
import type { FrameFormat } from "../../image/format.ts";
import type { Frame } from "../../image/frame.ts";
import { sumCells } from "../brightness/reference.ts";
import { type BorderFinding, findBorders, lineGrids, type LineSums } from "./finding.ts";

/** The borders that some frames of a clip show. */
export async function surveyBorders(
  format: FrameFormat,
  samples: AsyncIterable<Frame>,
  gpu?: Context,
): Promise<BorderFinding> {
  const frames: LineSums[] = [];
  for await (const frame of samples) {
    frames.push(gpu ? await sumLinesOnGpu(gpu, frame) : sumLines(frame));
  }
  return findBorders(format, frames);
}

function sumLines(frame: Frame): LineSums {
  const [rows, columns] = lineGrids(frame.format);
  return [sumCells(frame, rows), sumCells(frame, columns)];
}

async function sumLinesOnGpu(gpu: Context, frame: Frame): Promise<LineSums> {
  const { launchCellSums } = await import("../brightness/launch.ts");
  using resources = new DisposableStack();
  const copy = resources.use(DeviceFrame.upload(gpu, frame));
  const [rows, columns] = lineGrids(frame.format).map((grid) => {
    const sums = resources.use(gpu.alloc(i32, grid.columns * grid.rows));
    launchCellSums(copy, grid, sums, gpu.stream);
    return sums;
  });
  return [await rows!.read(), await columns!.read()];
}
