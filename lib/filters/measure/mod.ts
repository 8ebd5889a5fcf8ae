import { describe, isLoopable } from "../../base/checks.ts";
import { counted, type Log } from "../../base/log.ts";
import { callable, declareOptions, flag, type Rules, whole } from "../../base/options.ts";
import { f64 } from "../../cuda/types/parameters.ts";
import type { DeviceFrame } from "../../image/device_frame.ts";
import type { Frame } from "../../image/frame.ts";
import type { Flow, Lease } from "../stage.ts";
import type { Step } from "../step.ts";
import { SUMS_PER_CHANNEL } from "./arithmetic.ts";
import { channelsOf } from "./figures.ts";
import { checkComparable, namesOf, Pairs } from "./pairs.ts";
import { sumDifferences } from "./reference.ts";
import { type Comparison, type FrameQuality, Tally } from "./tally.ts";

/**
 * What {@linkcode compare} reports, and to whom.
 *
 * @example
 * ```ts
 * import type { CompareOptions } from "@weft/cuda/video";
 *
 * const options: CompareOptions = { worst: 1, onResult: ({ worst }) => console.log(worst.psnr) };
 * ```
 */
export interface CompareOptions {
  /** Called with the figures of each frame, in order. */
  readonly onQuality?: (quality: FrameQuality) => void;
  /** Called when either clip ends, unless the run has stopped. Without it, the figures are logged. */
  readonly onResult?: (comparison: Comparison) => void;
  /** How many of the worst frames to list. The default is 5. */
  readonly worst?: number;
  /** Whether to end the clip where the other ends. By default the rest passes on, unmeasured. */
  readonly shortest?: boolean;
}

/** Shared with `measure`. */
export const COMPARE_RULES: Rules<CompareOptions> = {
  onQuality: callable,
  onResult: callable,
  worst: whole(0),
  shortest: flag,
};

const checkOptions = declareOptions(COMPARE_RULES);

/** Throws unless `clip` is a `Video`, or frames that could make one. */
export function checkClip(clip: unknown): void {
  if (isLoopable(clip)) return;
  throw new TypeError(
    `Cannot compare ${describe(clip)}: give a Video, as from openVideo, or a list of frames`,
  );
}

type Pair<F> = [Lease<F>, Lease<F>];

/**
 * Measures PSNR and SSIM against another clip, as ffmpeg's `psnr` and `ssim` filters do, while the
 * frames pass on unchanged. The run fails if the two differ in size or pixel format.
 *
 * @example
 * ```ts
 * import { Frame } from "@weft/cuda/image";
 * import { compare, videoOf } from "@weft/cuda/video";
 *
 * const clip = [Frame.alloc({ width: 16, height: 16, pixelFormat: "gray" })];
 * const step = compare(clip, { onResult: ({ psnr }) => console.log(psnr.all) }); // Infinity
 * await videoOf(clip).pipe(step).run();
 * ```
 *
 * @throws {TypeError | RangeError} If `other` is not a clip, or an option is wrong.
 */
export function compare(
  other: Iterable<Frame> | AsyncIterable<Frame>,
  options: CompareOptions = {},
): Step {
  checkClip(other);
  checkOptions("compare", options);
  return {
    name: "compare",
    plan: (input, log) => ({
      output: input,
      otherClips: [other],
      stageOnCpu: (flow) =>
        comparing(flow, options, log, async function* (pairs) {
          for await (const pair of pairs) {
            yield [pair, sumDifferences(pair[0].frame, pair[1].frame)];
          }
        }),
      stageOnGpu: (flow) =>
        comparing(flow, options, log, async function* (pairs) {
          const { gpu, resources, readBack } = flow;
          const launch = (await import("./launch.ts")).differenceLaunch(input);
          const sums = resources.use(gpu.alloc(f64, SUMS_PER_CHANNEL * channelsOf(input).length));
          yield* readBack(pairs, ([a, b]) => {
            launch(a.frame, b.frame, sums, gpu.stream);
            return sums;
          });
        }),
    }),
  };
}

/** The stage, around one back end's way to sum each pair. */
async function* comparing<F extends Frame | DeviceFrame>(
  { inputs, others }: Flow<F>,
  { onQuality, onResult, worst = 5, shortest }: CompareOptions,
  log: Log,
  summed: (pairs: AsyncIterable<Pair<F>>) => AsyncIterable<[Pair<F>, Float64Array]>,
): AsyncGenerator<Lease<F>> {
  const other = others[0]!;
  checkComparable(inputs, other, log);
  const pairs = new Pairs(inputs, other), tally = new Tally(inputs.format, worst);
  for await (const [[a, b], sums] of summed(pairs)) {
    b.release();
    const quality = tally.add(sums, a.frame.facts.time);
    onQuality?.(quality);
    yield a;
  }

  const result = tally.result(), { longer } = pairs;
  const [first, second] = namesOf(inputs, other);
  const [short, long] = longer === "first" ? [second, first] : [first, second];
  if (result.frames === 0) {
    throw new RangeError(`Cannot compare the clips: ${short} has no frames to compare`);
  }
  if (longer) {
    log.warn(
      `The clips differ in length: ${short} ends after ${counted(result.frames, "frame")}, ` +
        `and the rest of ${long} is not compared`,
    );
  }
  if (onResult) onResult(longer ? { ...result, longer } : result);
  else log.note(`PSNR ${result.psnr.all.toFixed(2)} dB, SSIM ${result.ssim.all.toFixed(4)}`);
  if (!shortest) yield* pairs.rest();
}
