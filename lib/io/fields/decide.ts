import type { Log } from "../../base/log.ts";
import { ASSUMED_RATE } from "../../base/ratio.ts";
import { formatTime, type TimeSpan } from "../../base/span.ts";
import { type FieldOrder, frameBytes, isInterlaced } from "../../image/format.ts";
import { Frame } from "../../image/frame.ts";
import type { Clip } from "../clip.ts";
import { DamagedInputError, type FrameSource } from "../frame_stream.ts";
import { describeFinding, FieldAnalysis, type FieldFinding, ORDER_NAMES } from "./analysis.ts";
import { surveyFields } from "./survey.ts";

/** The field order that a job should use, and the frames to use it on. */
export interface DecidedFields {
  readonly source: Pick<FrameSource, "read">;
  /** Absent where the clip's own mark stands. */
  readonly order?: FieldOrder;
  readonly finding?: FieldFinding;
}

// A pipe cannot be read twice, so what is looked at is held until the job takes it.
const MOST_HELD_BYTES = 256 * 2 ** 20;
const MOST_HELD_FRAMES = 250;
const ENOUGH_AGREEING = 15;
// While a job runs, this many frames in every so many are checked.
const WATCHED_FRAMES = 16;
const WATCH_PERIOD = 500;

/** Decides from the pictures where a clip is not marked interlaced, and checks the mark if it is. */
export async function decideFields(
  clip: Clip,
  frames: FrameSource,
  span: TimeSpan | undefined,
  log: Log,
): Promise<DecidedFields> {
  const { name, format } = clip;
  const start = span?.start ?? 0;
  if (clip.origin?.media.softTelecine) {
    log.note(`${name} is soft-telecined film: it keeps its own frames and rate`);
    return { source: frames, order: "progressive" };
  }
  if (format.fieldOrder === "mixed") return { source: frames };
  if (isInterlaced(format)) {
    return { source: watched(clip, frames, format.fieldOrder!, start, log) };
  }

  const { finding, source } = clip.seekable
    ? { finding: await surveyFields(clip, span), source: frames }
    : await lookAhead(frames);
  // Leaving combing in is the worse mistake, so it takes certainty.
  const order = finding.order === "progressive" && !finding.sure ? "unknown" : finding.order;
  const found = `${name} is not marked interlaced; its pictures look ${describeFinding(finding)}`;
  if (finding.sure) log.note(found);
  else log.warn(found);
  if (finding.telecined) log.warn(telecineWarning(name));
  return {
    finding,
    order: order === "unknown" ? undefined : order,
    source: finding.telecined
      ? source
      : watched(clip, source, order === "unknown" ? "tff" : order, start, log),
  };
}

function telecineWarning(name: string): string {
  return `${name} looks telecined (film with 3:2 pulldown): deinterlacing keeps its judder, ` +
    "which inverse telecine, such as ffmpeg's fieldmatch,decimate, would remove";
}

async function lookAhead(frames: FrameSource): Promise<Required<Omit<DecidedFields, "order">>> {
  const { format } = frames;
  const most = Math.min(MOST_HELD_FRAMES, Math.max(2, MOST_HELD_BYTES / frameBytes(format)));
  const analysis = new FieldAnalysis(format);
  const held: Frame[] = [];
  let failure: { error: unknown } | undefined;
  try {
    while (held.length < most && analysis.finding().agreeing < ENOUGH_AGREEING) {
      const frame = Frame.alloc(format);
      if (!await frames.read(frame)) break;
      held.push(frame);
      analysis.add(frame);
    }
  } catch (error) {
    if (held.length === 0 || !(error instanceof DamagedInputError)) throw error;
    failure = { error };
  }
  const read = (into: Frame): Promise<boolean> => {
    const frame = held.shift();
    if (frame) {
      into.copyFrom(frame);
      return Promise.resolve(true);
    }
    if (!failure) return frames.read(into);
    const { error } = failure;
    failure = undefined;
    return Promise.reject(error);
  };
  return { finding: analysis.finding(), source: { read } };
}

/** Passes frames on, and warns once if some of them are telecined or plainly not `expected`. */
function watched(
  { name, format }: Clip,
  source: DecidedFields["source"],
  expected: FieldOrder,
  start: number,
  log: Log,
): DecidedFields["source"] {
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
    if (hasWarned || !(contradicts || finding.telecined)) return;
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
