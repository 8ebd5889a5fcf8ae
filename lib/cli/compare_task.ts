import { autoCrop } from "../filters/borders/mod.ts";
import { crop, type CropOptions } from "../filters/crop/mod.ts";
import { compare } from "../filters/measure/mod.ts";
import type { Comparison, FrameQuality } from "../filters/measure/tally.ts";
import type { Step } from "../filters/step.ts";
import type { FrameFormat } from "../image/format.ts";
import type { CompareFlags } from "./compare.ts";
import { comparisonJson, describeComparison, frameHeading, frameRow } from "./compare_output.ts";
import { MeasuringTask } from "./measuring_task.ts";

/** Does the work of `weft compare`. */
export async function runCompare(a: string, b: string, flags: CompareFlags): Promise<void> {
  using task = new MeasuringTask(flags);
  const { json, perFrame, worst, toFormat: pixelFormat } = flags;
  const conversion = pixelFormat
    ? [(await import("../filters/convert/mod.ts")).convert({ to: { pixelFormat } })]
    : [];
  const suggestFormat: Step = {
    name: "suggestFormat",
    plan(input) {
      const own = task.format.pixelFormat;
      if (pixelFormat || input.pixelFormat === own || !isSameSize(input, task.format)) {
        return { output: input };
      }
      throw new TypeError(
        `Cannot compare ${a} (${own}) with ${b} (${input.pixelFormat}): ` +
          `choose one pixel format for both, as with --to-format ${own}`,
      );
    },
  };
  const [cropA, cropB] = sharedAutoCrop();

  const frames: FrameQuality[] = [];
  let result: Comparison;
  const step = compare(task.open(b, cropB).pipe(suggestFormat, ...conversion), {
    worst,
    shortest: true,
    onQuality(quality): void {
      if (!perFrame) return;
      if (json) return void frames.push(task.inFile(quality));
      if (quality.frame === 0) task.print(frameHeading(quality));
      task.print(frameRow(task.inFile(quality)));
    },
    onResult(comparison): void {
      const [psnr, ssim] = [comparison.worst.psnr, comparison.worst.ssim]
        .map((list) => list.map((quality) => task.inFile(quality)));
      result = { ...comparison, worst: { psnr: psnr!, ssim: ssim! } };
    },
  });
  await task.run(task.open(a, cropA).pipe(...conversion, step), {
    onReport: () =>
      task.print(
        json
          ? comparisonJson({ ...result, ...perFrame ? { perFrame: frames } : {} })
          : (perFrame ? "\n" : "") + describeComparison(result),
      ),
  });
}

/** The steps for A and for B. If B has A's size it gets A's crop, so that their pixels stay in line. */
function sharedAutoCrop(): [Step, Step] {
  let whole: FrameFormat, found: CropOptions;
  const ofA = autoCrop({ onFind: (rectangle) => found = rectangle });
  return [{
    ...ofA,
    surveyClip(survey) {
      whole = survey.input;
      return ofA.surveyClip!(survey);
    },
  }, {
    name: "crop",
    plan: (input, log) =>
      isSameSize(input, whole) ? crop(found).plan(input, log) : { output: input },
  }];
}

function isSameSize(a: FrameFormat, b: FrameFormat): boolean {
  return a.width === b.width && a.height === b.height;
}
