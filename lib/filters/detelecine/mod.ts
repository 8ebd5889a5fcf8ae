import { type FrameFormat, framePeriod, refuseFloats, steadyFormat } from "../../image/format.ts";
import type { Step } from "../step.ts";
import { workOnDevice, workOnHost } from "./back_ends.ts";
import type { DeciderSettings } from "./decider.ts";
import { WINDOW_ROWS } from "./measures.ts";
import { checkDetelecineOptions, type DetelecineOptions } from "./options.ts";
import { choosePulldown } from "./rates.ts";
import { recoverFilm } from "./recover.ts";

/**
 * A step that recovers film from pulldown, by weaving each picture's own fields. What has no match,
 * such as video or a moving title, is deinterlaced. The report counts the frames that were
 * "matched" and "deinterlaced". docs/telecine.md has the method.
 *
 * @example
 * ```ts
 * import { Frame } from "@weft/cuda/image";
 * import { detelecine, videoOf } from "@weft/cuda/video";
 *
 * const frame = Frame.alloc({ width: 64, height: 48, pixelFormat: "yuv420p", fieldOrder: "tff" });
 * const tape = videoOf(Array(10).fill(frame), { rate: [30000, 1001] });
 * const report = await tape.pipe(detelecine()).run();
 * console.log(report.counts); // { matched: 8, deinterlaced: 0 }
 * ```
 *
 * @throws {TypeError | RangeError} If an option is wrong. A run throws for frames of floats or of
 * fewer than six rows, and for a rate from which "auto" cannot tell the pulldown.
 */
export function detelecine(options: DetelecineOptions = {}): Step {
  const { pulldown: wanted = "auto", fieldOrder = "auto" } = checkDetelecineOptions(
    "detelecine",
    options,
  );
  return {
    name: "detelecine",
    // Frames that were repeated or dropped to hold a rate would break the cadence.
    sourceHints: { fieldOrder, undoesTelecine: true, asCoded: true },
    plan(input, log) {
      refuseFloats("detelecine", input);
      checkHeight(input);
      const { pulldown, rate } = choosePulldown(wanted, input.rate);
      const output: FrameFormat = { ...steadyFormat(input), fieldOrder: "progressive", rate };
      const settings: DeciderSettings = {
        pulldown,
        orders: fieldOrder === "auto" ? ["tff", "bff"] : [fieldOrder],
        period: framePeriod(output),
      };
      return {
        output,
        stageOnCpu: (flow) => recoverFilm(flow, workOnHost(flow), settings, log),
        stageOnGpu: (flow) => recoverFilm(flow, workOnDevice(flow), settings, log),
      };
    },
  };
}

function checkHeight({ height }: FrameFormat): void {
  if (height < WINDOW_ROWS) {
    throw new RangeError(
      `Cannot detelecine frames whose height is ${height}: it takes ${WINDOW_ROWS} rows or more`,
    );
  }
}
