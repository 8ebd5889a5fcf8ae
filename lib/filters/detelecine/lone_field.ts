// Makes a frame of a field that has no match, by giving `deinterlace` a job of its own.
import { SILENT } from "../../base/log.ts";
import type { FrameFormat } from "../../image/format.ts";
import { deinterlace } from "../deinterlace/mod.ts";
import type { Job, Plan, Run } from "../step.ts";
import type { Interpolation } from "./schedule.ts";

/** The frame that holds the field, between its neighbours. An end of the clip lacks one. */
export type Neighbourhood<F> = readonly [previous: F | undefined, current: F, next: F | undefined];

/** Fills `output` from one field. */
export type Interpolate<F> = (
  output: F,
  field: Interpolation,
  frames: Neighbourhood<F>,
) => Promise<void>;

/** `start` begins a run of the deinterlacer, which happens only if a field needs it. */
export function interpolator<F>(
  format: FrameFormat,
  start: (plan: Plan) => Run<Job<F>> | Promise<Run<Job<F>>>,
): Interpolate<F> {
  const runs: { tff?: Run<Job<F>>; bff?: Run<Job<F>> } = {};
  return async (output, { order, later }, [previous, input, next]) => {
    // bwdif is the same backwards in time, where the later field is the one that a frame starts with.
    const fieldOrder = (order === "tff") === later ? "bff" : "tff";
    const [before, after] = later ? [next, previous] : [previous, next];
    const run = runs[fieldOrder] ??= await start(
      deinterlace({ fieldOrder, rate: "frame" }).plan({ ...format, fieldOrder }, SILENT),
    );
    await run({
      input,
      output,
      outputs: [output],
      index: before ? 1 : 0,
      isLast: false,
      neighbor: (offset) => (offset < 0 ? before : offset > 0 ? after : input) ?? input,
    });
  };
}
