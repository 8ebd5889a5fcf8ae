import { declareOptions } from "../base/options.ts";
import { checkClip, compare, COMPARE_RULES, type CompareOptions } from "../filters/measure/mod.ts";
import type { Comparison } from "../filters/measure/tally.ts";
import type { Frame } from "../image/frame.ts";
import type { RunOptions } from "./options.ts";
import { Video, videoOf } from "./video.ts";

type OwnOptions = Pick<CompareOptions, "onQuality" | "worst">;

/**
 * How to run {@linkcode measure}, and what it reports.
 *
 * @example
 * ```ts
 * import type { MeasureOptions } from "@weft/cuda/video";
 *
 * const options: MeasureOptions = { backend: "cpu", onQuality: ({ psnr }) => console.log(psnr) };
 * ```
 */
export type MeasureOptions = RunOptions & Pick<CompareOptions, "onQuality" | "worst">;

// Open, since the rest are the run's, which checks them.
const checkOwnOptions = declareOptions<OwnOptions>(
  { onQuality: COMPARE_RULES.onQuality, worst: COMPARE_RULES.worst },
  { open: true },
);

/**
 * The PSNR and SSIM of two clips, as ffmpeg's filters give them, and their worst frames. Each is a
 * `Video`, whose steps are run, or a list of frames. If one is longer, its rest is not read.
 *
 * @example
 * ```ts
 * import { Frame } from "@weft/cuda/image";
 * import { measure } from "@weft/cuda/video";
 *
 * const format = { width: 16, height: 16, pixelFormat: "gray" } as const;
 * const grey = (code: number) => Frame.fromBytes(format, new Uint8Array(256).fill(code));
 * const { psnr } = await measure([grey(100)], [grey(101)]);
 * console.log(psnr.all.toFixed(2)); // 48.13
 * ```
 *
 * @throws {TypeError} If the clips differ in size or pixel format, or hold floats.
 * @throws {DamagedInputError} If either breaks off.
 */
export async function measure(
  a: Iterable<Frame> | AsyncIterable<Frame>,
  b: Iterable<Frame> | AsyncIterable<Frame>,
  options: MeasureOptions = {},
): Promise<Comparison> {
  checkClip(a);
  const { onQuality, worst, ...runOptions } = checkOwnOptions("measure", options);
  let result: Comparison;
  const step = compare(b, { onQuality, worst, shortest: true, onResult: (it) => result = it });
  await (a instanceof Video ? a : videoOf(a)).pipe(step).run(runOptions);
  return result!;
}
