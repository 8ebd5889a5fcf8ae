// What a job takes a clip's fields to be, from its flags and its pictures.
import { SILENT } from "../../base/log.ts";
import { formatTime } from "../../base/span.ts";
import { type FieldOrder, isInterlaced } from "../../image/format.ts";
import type { Clip } from "../clip.ts";
import type { FrameSource } from "../frame_stream.ts";
import type { InputOptions } from "../input.ts";
import type { LookAhead } from "../look_ahead.ts";
import { describeFinding, type FieldFinding, ORDER_NAMES } from "./analysis.ts";
import { following } from "./follow.ts";
import { surveyFields, surveyOpening } from "./survey.ts";
import { watched } from "./watch.ts";

/** The field order that a job should use, and the frames to use it on. */
export interface DecidedFields {
  /** The frames, each with the order to take it in. */
  readonly source: Pick<FrameSource, "read">;
  /** Absent where the clip's own mark stands. */
  readonly order?: FieldOrder;
  readonly finding?: FieldFinding;
}

// No interlaced standard has more rows.
const MOST_INTERLACED_ROWS = 1152;
const GLANCE_FRAMES = 12;

/** Settles a clip's field order: by the caller's word, or else by its flags and its pictures. */
export async function decideFields(
  clip: Clip,
  frames: LookAhead,
  options: InputOptions,
): Promise<DecidedFields> {
  const { fieldOrder, trueOrder } = options;
  const given = fieldOrder === "auto" ? trueOrder : fieldOrder ?? trueOrder;
  if (given) return { source: marked(frames, () => given), order: given };
  if (clip.still) return { source: frames };
  return await (fieldOrder ? forTakingApart : forKeeping)(clip, frames, options);
}

/** For a job that takes fields apart, which must know the order of every frame. */
async function forTakingApart(
  clip: Clip,
  frames: LookAhead,
  options: InputOptions,
): Promise<DecidedFields> {
  const { name, format, origin } = clip;
  const { span, log = SILENT } = options;
  const changing = (): DecidedFields => {
    log.note(`${name} changes between whole pictures and video: each frame is taken as it is`);
    return { source: following(frames), order: "mixed" };
  };
  if (format.fieldOrder === "mixed") return origin ? changing() : { source: frames };
  if (origin?.media.softTelecine) {
    log.note(`${name} is soft-telecined film: it keeps its own frames and rate`);
    return { source: frames, order: "progressive" };
  }
  // A step that undoes pulldown weighs the field order itself, and needs no advice on it.
  const check = (source: DecidedFields["source"], order: FieldOrder): DecidedFields["source"] =>
    options.undoesTelecine ? source : checked(clip, source, order, options);
  if (isInterlaced(format)) {
    return { source: check(origin ? following(frames) : frames, format.fieldOrder!) };
  }

  const finding = clip.seekable ? await surveyFields(clip, span) : await surveyOpening(frames);
  const isCombed = finding.order === "tff" || finding.order === "bff";
  if (!isCombed && finding.hasInterlacedPart) return changing();
  // Leaving combing in is the worse mistake, so it takes certainty.
  const order = isCombed || finding.sure ? finding.order : undefined;
  if (finding.sure) log.note(notMarked(name, finding));
  else log.warn(notMarked(name, finding));
  if (finding.telecined && !options.undoesTelecine) log.warn(telecineWarning(name));
  const source = order ? unlessFlagged(frames, order) : frames;
  return { finding, order, source: finding.telecined ? source : check(source, order ?? "tff") };
}

/** For any other job, which must not mix the fields of an unmarked capture or call it progressive. */
async function forKeeping(
  clip: Clip,
  frames: LookAhead,
  { span, log = SILENT }: InputOptions,
): Promise<DecidedFields> {
  const { name, format, origin } = clip;
  const isSettled = isInterlaced(format) || origin?.media.softTelecine;
  if (isSettled || format.height > MOST_INTERLACED_ROWS) return { source: frames };

  // A wrong guess would refuse a good job, so only plain combing counts.
  const strictly = { isStrict: true };
  // A pipe is only watched: its writer may be waiting for the first result.
  if (clip.seekable) {
    const hasNoFlag = origin
      ? origin.media.container === "avi"
      : format.fieldOrder !== "progressive";
    const finding = hasNoFlag
      ? await surveyFields(clip, span, strictly)
      : await surveyOpening(frames, GLANCE_FRAMES, strictly);
    const { order } = finding;
    if (isSurelyInterlaced(finding)) {
      log.note(`${notMarked(name, finding)}; --field-order progressive overrules that`);
      return { source: unlessFlagged(frames, order), order, finding };
    }
  }
  const judge = (finding: FieldFinding, time: number): boolean => {
    if (finding.telecined) {
      log.warn(telecineWarning(name, "two frames in five are combed"));
      return true;
    }
    if (!isSurelyInterlaced(finding)) return false;
    log.warn(
      `${name} is taken as progressive, but its pictures${at(time, span)} look ` +
        `${describeFinding(finding)}: deinterlace it, or use --field-order ${finding.order}`,
    );
    return true;
  };
  return {
    source: watched(frames, format, { ...strictly, ofOrder: origin && "progressive", judge }),
  };
}

/** Passes frames on, and warns once if some of them are telecined or plainly not `expected`. */
function checked(
  { name, format, origin }: Clip,
  source: DecidedFields["source"],
  expected: FieldOrder,
  { span, log = SILENT }: InputOptions,
): DecidedFields["source"] {
  return watched(source, format, {
    // Frames that a container flags otherwise are followed, and so contradict nothing.
    ofOrder: origin && (isInterlaced(format) || expected === "progressive") ? expected : undefined,
    judge(finding, time) {
      // A progressive scene later on, such as a title, is no sign of a wrong order.
      const contradicts = finding.sure && finding.order !== expected &&
        (finding.order !== "progressive" || (time === 0 && isInterlaced(format)));
      if (contradicts) {
        const remedy = finding.order === "progressive"
          ? "it may not need deinterlacing"
          : `if the result stutters or combs, use --field-order ${finding.order}`;
        log.warn(
          `${name} is ${isInterlaced(format) ? "marked" : "taken as"} ${ORDER_NAMES[expected]}, ` +
            `but its pictures${at(time, span)} look ${describeFinding(finding)}: ${remedy}`,
        );
      }
      if (finding.telecined) log.warn(telecineWarning(name));
      return contradicts || finding.telecined;
    },
  });
}

/** Gives each frame the order that `orderFor` makes of its own. */
function marked(
  frames: DecidedFields["source"],
  orderFor: (flag: FieldOrder) => FieldOrder,
): DecidedFields["source"] {
  return {
    async read(into) {
      const found = await frames.read(into);
      into.fieldOrder = orderFor(into.fieldOrder);
      return found;
    },
  };
}

function unlessFlagged(
  frames: DecidedFields["source"],
  order: FieldOrder,
): DecidedFields["source"] {
  return marked(frames, (flag) => flag === "tff" || flag === "bff" ? flag : order);
}

function isSurelyInterlaced({ sure, order }: FieldFinding): boolean {
  return sure && order !== "progressive";
}

function at(time: number, span: InputOptions["span"]): string {
  return time === 0 ? "" : ` at ${formatTime((span?.start ?? 0) + time)}`;
}

function notMarked(name: string, finding: FieldFinding): string {
  return `${name} is not marked interlaced; its pictures look ${describeFinding(finding)}`;
}

function telecineWarning(name: string, harm = "deinterlacing keeps its judder"): string {
  return `${name} looks telecined (film with 3:2 pulldown), so ${harm}: weft detelecine, or ` +
    "detelecine() in a script, recovers the film";
}
