import type { FrameRange } from "../base/span.ts";
import { type FrameFormat, framePeriod, frameTime } from "../image/format.ts";
import type { AnyFrame, Loans } from "./lease.ts";

/** Keeps the frames that are shown during a range, timed from its start, and asks for no more. */
export async function* select<F extends AnyFrame>(
  inputs: Loans<F>,
  format: FrameFormat,
  { first, count }: FrameRange,
): Loans<F> {
  if (count === 0) return;
  const [start, length] = [frameTime(format, first), frameTime(format, count)];
  const placeOf = (time: number): number => Math.round(time / framePeriod(format)) - first;
  for await (using lease of inputs) {
    const { facts } = lease.frame;
    const [place, endPlace] = [placeOf(facts.time), placeOf(facts.time + facts.duration)];
    if (place >= count) return;
    if (place < 0 && endPlace <= 0) continue;
    if (format.variableRate) {
      const time = Math.max(facts.time - start, 0);
      const end = Math.min(facts.time + facts.duration - start, length);
      lease.frame.facts = { ...facts, time, duration: Math.max(end - time, 0) };
    } else lease.frame.facts = { ...facts, time: frameTime(format, place) };
    yield lease.handOn();
    if (place === count - 1 && !format.variableRate) return;
  }
}
