import { type FieldOrder, type FrameFormat, frameTime } from "../../image/format.ts";
import type { FrameSource } from "../frame_stream.ts";
import { type AnalysisOptions, FieldAnalysis, type FieldFinding } from "./analysis.ts";

// While a job runs, this many frames in every so many are checked.
const WATCHED_FRAMES = 16;
const WATCH_PERIOD = 500;

/** What to look for in passing frames. */
export interface Watcher extends AnalysisOptions {
  /** The order of the frames to look at. By default, all are looked at. */
  readonly ofOrder?: FieldOrder;
  /** Hears what a run of frames from `time` on showed, and says whether it has heard enough. */
  judge(finding: FieldFinding, time: number): boolean;
}

/** Passes frames on, and now and then tells the watcher what some of them show. */
export function watched(
  source: Pick<FrameSource, "read">,
  format: FrameFormat,
  watcher: Watcher,
): Pick<FrameSource, "read"> {
  let analysis = new FieldAnalysis(format, watcher);
  let asked = 0;
  let time = 0;
  let isDone = false;
  let inOrder: Promise<unknown> = Promise.resolve();

  return {
    read(into) {
      const index = asked++;
      const place = index % WATCH_PERIOD;
      const reading = source.read(into);
      if (isDone || place >= WATCHED_FRAMES) return reading;
      // Parallel reads settle in any order, but the analysis needs the frames in theirs.
      const result = Promise.all([reading, inOrder]).then(([found]) => {
        if (place === 0 && index > 0) {
          time = format.variableRate ? into.facts.time : frameTime(format, index);
        }
        if (found && into.fieldOrder === (watcher.ofOrder ?? into.fieldOrder)) analysis.add(into);
        else analysis.cut();
        if (!found || place === WATCHED_FRAMES - 1) {
          isDone ||= watcher.judge(analysis.finding(), time);
          analysis = new FieldAnalysis(format, watcher);
        }
        return found;
      });
      inOrder = result.catch(() => {});
      return result;
    },
  };
}
