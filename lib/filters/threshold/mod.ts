import { describe, matchChoice } from "../../base/checks.ts";
import { anyCaseOf, declareOptions, required } from "../../base/options.ts";
import { describeShape } from "../../image/format.ts";
import { pixelLayout } from "../../image/pixel_format.ts";
import type { Step } from "../step.ts";
import { startThreshold } from "./launch.ts";
import { thresholdFrame } from "./reference.ts";

/** Which pixels {@linkcode threshold} keeps. */
export interface ThresholdOptions {
  /** The level to exceed, in the samples' own units: 128 is half of 8 bits, and 0.5 of a float. */
  readonly above: number;
  /** The channel to test. The default is the first in memory, which in BGRA is blue. */
  readonly channel?: "r" | "g" | "b" | "a" | "y";
}

const checkThresholdOptions = declareOptions<ThresholdOptions>({
  above: required((action, name, level) => {
    if (typeof level === "number" && !Number.isNaN(level)) return;
    throw new TypeError(`Cannot ${action} ${name} ${describe(level)}: give a number`);
  }),
  channel: anyCaseOf(["r", "g", "b", "a", "y"]),
});

/**
 * Copies the grey or RGB pixels whose tested channel is above a level, by `F4TextureRead`'s test:
 * an equal sample and NaN both fail. Every other pixel becomes zeros, which with alpha is transparent.
 *
 * @example
 * ```ts
 * import { threshold } from "@weft/cuda/video";
 *
 * const highlights = threshold({ above: 200, channel: "g" });
 * ```
 */
export function threshold(options: ThresholdOptions): Step {
  const { above: level, channel: wanted } = checkThresholdOptions("threshold", options);

  return {
    name: "threshold",
    plan(input) {
      const layout = pixelLayout(input.pixelFormat);
      if (layout.family === "yuv") {
        throw new TypeError(
          `Cannot threshold ${describeShape(input)}: convert it to an RGB or grey format first`,
        );
      }
      const { channels } = layout.planes[0]!;
      const channel = wanted
        ? channels.indexOf(matchChoice(`${layout.name} channel`, wanted, channels))
        : 0;
      return {
        output: input,
        cpu: () => (job) => thresholdFrame(job.input, job.output, channel, level),
        gpu: (gpu) => startThreshold(gpu, layout, channel, Math.fround(level)),
      };
    },
  };
}
