import { ASSUMED_RATE, type Ratio, ratio } from "../../base/ratio.ts";
import type { ProbedFrame, ProbedStream } from "./probe_report.ts";

// Above this, r_frame_rate is only the resolution of a variable-rate clip's timestamps.
const MOST_PLAUSIBLE = 240;

/** The fewest frames that can show pulldown. */
export const PULLDOWN_FRAMES = 4;

/** ffprobe's "30000/1001" or "10:11". Undefined for its "0/0" and "N/A". */
export function parseRatio(text = ""): Ratio | undefined {
  const [numerator = 0, denominator = 0] = text.split(/[/:]/).map(Number);
  return numerator > 0 && denominator > 0 ? ratio(numerator, denominator) : undefined;
}

/** Whether the frames are film whose flags ask the player to show every other one for 3 fields. */
export function isSoftTelecined(frames: readonly ProbedFrame[]): boolean {
  const repeats = frames.map(({ repeat_pict }) => repeat_pict === 1);
  const alternations = repeats.filter((repeat, i) => i > 0 && repeat !== repeats[i - 1]).length;
  return repeats.length >= PULLDOWN_FRAMES && alternations >= 0.75 * (repeats.length - 1);
}

/** The rate of the frames themselves, which neither of ffprobe's two figures always is. */
export function frameRate(stream: ProbedStream, frames: readonly ProbedFrame[]): Ratio {
  if (isSoftTelecined(frames)) return [24000, 1001];
  const average = parseRatio(stream.avg_frame_rate);
  const base = parseRatio(stream.r_frame_rate) ?? average ?? ASSUMED_RATE;
  if (value(base) > MOST_PLAUSIBLE && average && value(average) < value(base)) {
    return standard(average);
  }
  // H.264 and MPEG-2 can count fields.
  const times = frames.map((frame) => Number(frame.best_effort_timestamp_time));
  const steps = times.slice(1).map((time, i) => time - times[i]!).filter((step) => step > 0);
  const shortest = steps.length > 0 ? Math.min(...steps) : Number(frames[0]?.duration_time);
  const countsFields = Math.abs(shortest * value(base) - 2) < 0.2 &&
    (frames[0]?.interlaced_frame === 1 || !average || value(average) < 0.51 * value(base));
  return standard(countsFields ? ratio(base[0], 2 * base[1]) : base);
}

/** Undoes a container's rounding: Matroska keeps 60000/1001 as 19001/317. */
function standard(rate: Ratio): Ratio {
  const whole = Math.round(value(rate));
  const candidates: Ratio[] = [[whole, 1], [whole * 1000, 1001]];
  const match = candidates.find((candidate) => Math.abs(value(candidate) / value(rate) - 1) < 2e-5);
  return match ? ratio(...match) : rate;
}

function value([numerator, denominator]: Ratio): number {
  return numerator / denominator;
}
