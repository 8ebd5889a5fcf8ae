import type { Log } from "../../base/log.ts";
import { ASSUMED_RATE, ratio } from "../../base/ratio.ts";
import { formatTime } from "../../base/span.ts";
import type { DeviceFrame } from "../../image/device_frame.ts";
import {
  type FieldOrder,
  type FrameFormat,
  isInterlaced,
  refuseFloats,
  steadyFormat,
} from "../../image/format.ts";
import type { Frame } from "../../image/frame.ts";
import { pixelLayout } from "../../image/pixel_format.ts";
import { checkMotionFormat } from "../motion/limits.ts";
import { takingViews } from "../shortcut.ts";
import type { SourceFacts } from "../source.ts";
import type { Job, Plan, Run, Step } from "../step.ts";
import { deinterlaceOnDevice } from "./launch.ts";
import type { NeuralSetting } from "./neural.ts";
import { checkDeinterlaceOptions, type DeinterlaceOptions } from "./options.ts";
import { deinterlaceOnHost } from "./reference.ts";
import type { DeinterlaceSettings } from "./sequence.ts";

/**
 * A step that makes whole pictures from interlaced frames. Where a recording changes, the frames
 * that are whole already pass through, and all come out at one steady rate.
 *
 * @example
 * ```ts
 * import { Frame } from "@weft/cuda/image";
 * import { deinterlace, videoOf } from "@weft/cuda/video";
 *
 * const woven = Frame.alloc({ width: 8, height: 8, pixelFormat: "gray", fieldOrder: "tff" });
 * const pictures = await Array.fromAsync(videoOf([woven]).pipe(deinterlace()).frames());
 * console.log(pictures.length); // 2
 * ```
 *
 * @throws {TypeError} If an option is wrong. A run throws for frames of floats.
 */
export function deinterlace(options: DeinterlaceOptions = {}): Step {
  const checked = checkDeinterlaceOptions("deinterlace", options);
  const { method = "bwdif", fieldOrder: order = "auto" } = checked;
  const perField = checked.rate !== "frame";
  const isTopFirst = (flag: FieldOrder): boolean => (order === "auto" ? flag : order) !== "bff";
  const settings = { method, isTopFirst };

  return {
    name: "deinterlace",
    deinterlaces: order,
    // Gaps are filled afterwards, since a repeated frame would look still and so stay combed.
    sourceHints: { fieldOrder: order, asCoded: true },
    plan(input, log, source) {
      if (order === "auto" && source?.isProgressive && !isInterlaced(input)) {
        log.warn("The frames are not deinterlaced; a field order of tff or bff forces it");
        // Only a container's frames have flags of their own, which may yet change.
        const mayChange = source.format.variableRate && !pixelLayout(input.pixelFormat).float;
        if (!mayChange) return { output: steadyFormat(input) };
        return planFor(input, settings, {
          perField: false,
          isWhole: warningOfFields(log),
          log,
          source,
        });
      }
      refuseFloats("deinterlace", input);
      if (order === "auto" && !isInterlaced(input)) {
        log.warn("The input is not marked interlaced, so it is taken as top field first");
      }
      const follows = order === "auto" && isInterlaced(input);
      const isWhole: IsWhole = (frame) => follows && frame.fieldOrder === "progressive";
      return planFor(input, settings, { perField, isWhole, log, source });
    },
  };
}

/** Whether a frame needs no deinterlacing. */
type IsWhole = (frame: Frame | DeviceFrame) => boolean;

function planFor(
  input: FrameFormat,
  settings: DeinterlaceSettings,
  { perField, isWhole, log, source }: {
    perField: boolean;
    isWhole: IsWhole;
    log: Log;
    source?: SourceFacts;
  },
): Plan {
  const [frames, seconds] = input.rate ?? ASSUMED_RATE;
  const rate = perField ? ratio(2 * frames, seconds) : input.rate;
  const output: FrameFormat = { ...steadyFormat(input), fieldOrder: "progressive", rate };
  const isNeural = settings.method === "neural";

  async function complete<
    F extends (Frame | DeviceFrame) & { copyFrom(from: F): void },
    J extends Job<F>,
  >(
    bwdif: Run<J>,
    device?: NeuralSetting["device"],
  ): Promise<Run<J>> {
    const setting = { ...settings, isWhole, input, output, log, source, device };
    const run = isNeural ? await (await import("./neural.ts")).startNeural(bwdif, setting) : bwdif;
    return (job) => {
      if (isWhole(job.input)) return job.outputs.forEach((frame) => frame.copyFrom(job.input));
      for (const frame of job.outputs) frame.fieldOrder = "progressive";
      return run(job);
    };
  }

  if (isNeural) checkMotionFormat("deinterlace", input);
  // The network needs the pictures of the frames either side, and bwdif one frame more for those.
  const reach = isNeural ? 2 : 1;
  const gpu: Plan["gpu"] = async (gpu, resources) =>
    complete(await deinterlaceOnDevice(gpu, input, settings), { gpu, resources });
  return {
    output,
    before: reach,
    after: reach,
    outputsPerInput: perField ? 2 : 1,
    cpu: () => complete(deinterlaceOnHost(settings)),
    gpu: isNeural ? gpu : takingViews(gpu),
  };
}

/** For a clip that was taken as progressive, whose rate can no longer be doubled. */
function warningOfFields(log: Log): IsWhole {
  let hasWarned = false;
  return ({ facts }) => {
    if (!isInterlaced(facts)) return true;
    if (!hasWarned) {
      log.warn(
        `Interlaced frames turn up after all, the first at ${formatTime(facts.time)}: each gives ` +
          "one picture, to keep the rate",
      );
    }
    hasWarned = true;
    return false;
  };
}
