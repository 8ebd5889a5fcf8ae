import { declareOptions, numberIn } from "../../base/options.ts";
import { type FrameFormat, isInterlaced } from "../../image/format.ts";
import { checkMotionFormat } from "../motion/limits.ts";
import { HOST, type Machine, machineOn } from "../passes/machine.ts";
import { DENOISING } from "../restore/restorer.ts";
import { startRestorer, warnIfLong } from "../restore/start.ts";
import type { Job, Run, Step } from "../step.ts";

/**
 * Options of {@linkcode denoise}.
 *
 * @example
 * ```ts
 * import type { DenoiseOptions } from "@weft/cuda/video";
 *
 * const keepSomeGrain: DenoiseOptions = { strength: 0.7 };
 * ```
 */
export interface DenoiseOptions {
  /**
   * From 0 to 4. The default, 1, removes the noise that is found. Less leaves that share of it, and
   * more also smooths where there was noise.
   */
  readonly strength?: number;
}

const checkOptions = declareOptions<DenoiseOptions>({
  strength: numberIn("a number from 0 to 4", (value) => value >= 0 && value <= 4),
});

const REACH = 2;

/**
 * A step that removes noise from whole pictures, by following their motion. It finds the kind and
 * level of the noise by itself, and leaves alpha alone. docs/restore.md has the method.
 *
 * @example
 * ```ts
 * import { Frame } from "@weft/cuda/image";
 * import { denoise, videoOf } from "@weft/cuda/video";
 *
 * const frame = Frame.alloc({ width: 16, height: 16, pixelFormat: "gray" });
 * const report = await videoOf([frame, frame]).pipe(denoise({ strength: 0.7 })).run();
 * console.log(report.framesWritten); // 2
 * ```
 *
 * @throws {TypeError | RangeError} If an option is wrong. A run throws for frames that are
 * interlaced, hold floats, or have more pixels than 8192x8192.
 */
export function denoise(options: DenoiseOptions = {}): Step {
  const { strength = 1 } = checkOptions("denoise", options);
  return {
    name: "denoise",
    plan(input, log, source) {
      if (isInterlaced(input)) {
        throw new TypeError(
          "Cannot denoise interlaced frames, which would mix their fields: deinterlace first " +
            "(weft deinterlace --denoise)",
        );
      }
      checkMotionFormat("denoise", input);
      if (strength === 0) return { output: input };
      return {
        output: input,
        before: REACH,
        after: REACH,
        cpu() {
          warnIfLong(log, "Denoising", input, source);
          return start(HOST, input, strength);
        },
        gpu: (gpu, resources) => start(machineOn(gpu, resources), input, strength),
      };
    },
  };
}

async function start<F>(
  machine: Machine<F>,
  format: FrameFormat,
  strength: number,
): Promise<Run<Job<F>>> {
  const restorer = await startRestorer(machine, format, DENOISING);
  let taken = 0;
  return ({ index, isLast, output, neighbor }) => {
    // A job is not told that the next frame is the last, but is then given it twice.
    const ahead = isLast ? 0 : neighbor(2) === neighbor(1) ? 1 : 2;
    for (; taken <= index + ahead; taken++) restorer.take(taken, neighbor(taken - index));
    restorer.restore(index, taken, output, strength);
  };
}
