import { isLoopable } from "../../base/checks.ts";
import { type Log, logRule, SILENT, STDERR_LOG } from "../../base/log.ts";
import { anyCaseOf, declareOptions, type Rule } from "../../base/options.ts";
import { isHdr } from "../../image/assumed_tags.ts";
import {
  type ChannelFit,
  fitMeanAndDeviation,
  fitQuantiles,
} from "../../image/colour/channel_fit.ts";
import type { Grade, GradeVector } from "../../image/colour/grade_curve.ts";
import { triple } from "../../image/colour/matrix3.ts";
import { FITS } from "../../image/colour/names.ts";
import type { FrameFormat } from "../../image/format.ts";
import { Frame } from "../../image/frame.ts";
import { PixelSample } from "./pixel_sample.ts";

/**
 * "quantile" finds a lift, gamma and gain, and is best when both pictures show the same thing.
 * "mean-std" matches each channel's mean and deviation, and is safer when they do not.
 */
export type Fit = "quantile" | "mean-std";

/** One picture, or the frames of a clip, such as a `Video`. */
export type Pictures = Frame | Iterable<Frame> | AsyncIterable<Frame>;

/** Options of {@linkcode fitGrade}. */
export interface FitOptions {
  /** How to fit. The default is "quantile". */
  readonly fit?: Fit;
  /** Where to say what was assumed of the pictures. By default, only warnings go to stderr. */
  readonly log?: Log;
}

const checkFitOptions = declareOptions<FitOptions>({ fit: anyCaseOf(FITS), log: logRule }, {
  open: true,
});

function notPictures(action: string, name: string, value: unknown): TypeError {
  return new TypeError(
    `Cannot ${action}: the ${name} must be a Frame, a list of them or a Video` +
      (value instanceof Promise ? ", not a Promise: await it" : ""),
  );
}

/** The rule for {@linkcode Pictures}. A list's items are checked as they are read. */
export const picturesRule: Rule = (action, name, value) => {
  if (!isLoopable(value) && !(value instanceof Frame)) throw notPictures(action, name, value);
};

// The step that applies the grade makes the same assumptions, and says so.
const WARNINGS_ONLY: Log = { ...SILENT, warn: STDERR_LOG.warn };

async function sampleOf(name: string, pictures: Pictures, log: Log): Promise<PixelSample> {
  const sample = new PixelSample(name, log);
  for await (const frame of pictures instanceof Frame ? [pictures] : pictures) {
    if (!(frame instanceof Frame)) throw notPictures("fit a grade", name, frame);
    sample.add(frame);
  }
  if (sample.size === 0) {
    throw new RangeError(`Cannot fit a grade: the ${name} has no visible pixels`);
  }
  return sample;
}

/** A grade copies the reference's numbers, and the result keeps the input's tags. */
function warnOfUnlikeCoding(input: FrameFormat, reference: FrameFormat, log: Log): void {
  const curveOf = ({ transfer }: FrameFormat) =>
    isHdr(transfer) || transfer === "linear" ? transfer : "SDR";
  const [has, wants] = [curveOf(input), curveOf(reference)];
  if (has === wants) return;
  log.warn(
    `The input is ${has} and the reference is ${wants}, so they will not look alike: ` +
      "convert one to the other's transfer function and primaries first",
  );
}

/**
 * Finds the grade that makes `source` look like `reference`. They may differ in size and format.
 * A clip is sampled evenly from end to end, so it gets one grade, and memory stays bounded.
 *
 * @example
 * ```ts
 * import { Frame } from "@weft/cuda/image";
 * import { fitGrade, match, processPicture } from "@weft/cuda/video";
 *
 * const grey = (...codes: number[]) =>
 *   Frame.fromBytes({ width: 2, height: 1, pixelFormat: "gray" }, Uint8Array.from(codes));
 * const grade = await fitGrade(grey(100, 150), grey(20, 230), { fit: "mean-std" });
 * console.log((await processPicture(grey(100, 150), [match({ grade })])).bytes()); // 20, 230
 * ```
 *
 * @throws {TypeError} If either is not a frame or a clip, or an option is wrong.
 * @throws {RangeError} If either has no visible pixels.
 */
export async function fitGrade(
  source: Pictures,
  reference: Pictures,
  options: FitOptions = {},
): Promise<Grade> {
  const action = "fit a grade";
  const { fit = "quantile", log = WARNINGS_ONLY } = checkFitOptions(action, options);
  picturesRule(action, "reference", reference);
  picturesRule(action, "input", source);
  const fitChannel = fit === "quantile" ? fitQuantiles : fitMeanAndDeviation;
  // The reference first: it is usually the shorter, and so the quicker to show a mistake.
  const wanted = await sampleOf("reference", reference, log);
  const actual = await sampleOf("input", source, log);
  warnOfUnlikeCoding(actual.format!, wanted.format!, log);
  const lanes = triple((lane) => fitChannel(actual.sorted(lane), wanted.sorted(lane)));
  const vector = (name: keyof ChannelFit, alpha: number): GradeVector => [
    ...triple((lane) => lanes[lane][name]),
    alpha,
  ];
  return {
    srcOffset: vector("srcOffset", 0),
    srcScale: vector("srcScale", 1),
    dstOffset: vector("dstOffset", 0),
    dstScale: vector("dstScale", 1),
    gamma: vector("gamma", 1),
  };
}
