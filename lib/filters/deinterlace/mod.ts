import { ASSUMED_RATE, ratio } from "../../base/ratio.ts";
import { type FieldOrder, isInterlaced } from "../../image/format.ts";
import { pixelLayout } from "../../image/pixel_format.ts";
import type { Step } from "../step.ts";
import { deinterlaceOnDevice } from "./launch.ts";
import { checkDeinterlaceOptions, type DeinterlaceOptions } from "./options.ts";
import { deinterlaceOnHost } from "./reference.ts";

/** A step that makes whole pictures from interlaced frames. */
export function deinterlace(options: DeinterlaceOptions = {}): Step {
  const checked = checkDeinterlaceOptions("deinterlace", options);
  const { method = "bwdif", fieldOrder: order = "auto" } = checked;
  const perField = checked.rate !== "frame";
  const isTopFirst = (flag: FieldOrder): boolean => (order === "auto" ? flag : order) !== "bff";

  return {
    name: "deinterlace",
    deinterlaces: order,
    sourceHints: { fieldOrder: order },
    plan(input, log, source) {
      if (source?.isProgressive && order === "auto") {
        log.warn("The frames are not deinterlaced; a field order of tff or bff forces it");
        return { output: input };
      }
      if (pixelLayout(input.pixelFormat).float) {
        throw new TypeError(
          `Cannot deinterlace ${input.pixelFormat}: convert it to an integer format first`,
        );
      }
      if (order === "auto" && !isInterlaced(input)) {
        log.warn("The input is not marked interlaced, so it is taken as top field first");
      }
      const [frames, seconds] = input.rate ?? ASSUMED_RATE;
      const rate = perField ? ratio(2 * frames, seconds) : input.rate;
      return {
        output: { ...input, fieldOrder: "progressive", rate },
        before: 1,
        after: 1,
        outputsPerInput: perField ? 2 : 1,
        cpu: () => deinterlaceOnHost({ method, isTopFirst }),
        gpu: (gpu) => deinterlaceOnDevice(gpu, input, { method, isTopFirst }),
      };
    },
  };
}
