import { SILENT } from "../../base/log.ts";
import { ASSUMED_RATE } from "../../base/ratio.ts";
import { formatTime } from "../../base/span.ts";
import { type FieldOrder, isInterlaced } from "../../image/format.ts";
import type { Clip } from "../clip.ts";
import type { FrameSource } from "../frame_stream.ts";
import type { InputOptions } from "../input.ts";
import type { LookAhead } from "../look_ahead.ts";
import { describeFinding, FieldAnalysis, type FieldFinding, ORDER_NAMES } from "./analysis.ts";
import { surveyFields } from "./survey.ts";

/** The field order that a job should use, and the frames to use it on. */
export interface DecidedFields {
  readonly source: Pick<FrameSource, "read">;
  /** Absent where the clip's own mark stands. */
  readonly order?: FieldOrder;
  readonly finding?: FieldFinding;
}

const ENOUGH_AGREEING = 15;
// While a job runs, this many frames in every so many are checked.
const WATCHED_FRAMES = 16;
const WATCH_PERIOD = 500;

/** Decides from the pictures where a clip is not marked interlaced, and checks the mark if it is. */
export async function decideFields(
  clip: Clip,
  frames: LookAhead,
  options: InputOptions,
): Promise<DecidedFields> {
  const { name, format } = clip;
  const { span, log = SILENT } = options;
  if (clip.origin?.media.softTelecine) {
    log.note(`${name} is soft-telecined film: it keeps its own frames and rate`);
    return { source: frames, order: "progressive" };
  }
  if (format.fieldOrder === "mixed") return { source: frames };
  if (isInterlaced(format)) {
    return { source: watched(clip, frames, format.fieldOrder!, options) };
  }

  const finding = clip.seekable ? await surveyFields(clip, span) : await examineOpening(frames);
  // Leaving combing in is the worse mistake, so it takes certainty.
  const order = finding.order === "progressive" && !finding.sure ? "unknown" : finding.order;
  const found = `${name} is not marked interlaced; its pictures look ${describeFinding(finding)}`;
  if (finding.sure) log.note(found);
  else log.warn(found);
  if (finding.telecined && !options.undoesTelecine) log.warn(telecineWarning(name));
  return {
    finding,
    order: order === "unknown" ? undefined : order,
    source: finding.telecined
      ? frames
      : watched(clip, frames, order === "unknown" ? "tff" : order, options),
  };
}

function telecineWarning(name: string): string {
  return `${name} looks telecined (film with 3:2 pulldown): deinterlacing keeps its judder, ` +
    "which inverse telecine, such as ffmpeg's fieldmatch,decimate, would remove";
}

async function examineOpening(frames: LookAhead): Promise<FieldFinding> {
  const analysis = new FieldAnalysis(frames.format);
  for await (const frame of frames.opening()) {
    analysis.add(frame);
    if (analysis.finding().agreeing >= ENOUGH_AGREEING) break;
  }
  return analysis.finding();
}

/** Passes frames on, and warns once if some of them are telecined or plainly not `expected`. */
function watched(
  { name, format }: Clip,
  source: DecidedFields["source"],
  expected: FieldOrder,
  { span, undoesTelecine, log = SILENT }: InputOptions,
): DecidedFields["source"] {
  const start = span?.start ?? 0;
  const [frames, seconds] = format.rate ?? ASSUMED_RATE;
  let analysis = new FieldAnalysis(format);
  let asked = 0;
  let hasWarned = false;
  let inOrder: Promise<unknown> = Promise.resolve();

  const judge = (first: number): void => {
    const finding = analysis.finding();
    analysis = new FieldAnalysis(format);
    // A progressive scene later on, such as a title, is no sign of a wrong order.
    const contradicts = finding.sure && finding.order !== expected &&
      (finding.order !== "progressive" || (first === 0 && isInterlaced(format)));
    if (hasWarned || !(contradicts || (finding.telecined && !undoesTelecine))) return;
    hasWarned = true;
    if (!contradicts) return log.warn(telecineWarning(name));
    const time = first === 0 ? "" : ` at ${formatTime(start + first * seconds / frames)}`;
    const remedy = finding.order === "progressive"
      ? "it may not need deinterlacing"
      : `if the result stutters or combs, use --field-order ${finding.order}`;
    log.warn(
      `${name} is ${isInterlaced(format) ? "marked" : "taken as"} ${ORDER_NAMES[expected]}, ` +
        `but its pictures${time} look ${describeFinding(finding)}: ${remedy}`,
    );
  };

  return {
    read(into) {
      const index = asked++;
      const place = index % WATCH_PERIOD;
      const reading = source.read(into);
      if (hasWarned || place >= WATCHED_FRAMES) return reading;
      // Parallel reads settle in any order, but the analysis needs the frames in theirs.
      const result = Promise.all([reading, inOrder]).then(([found]) => {
        if (found) analysis.add(into);
        if (!found || place === WATCHED_FRAMES - 1) judge(index - place);
        return found;
      });
      inOrder = result.catch(() => {});
      return result;
    },
  };
}
