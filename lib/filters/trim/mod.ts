import { declareOptions, numberIn } from "../../base/options.ts";
import type { TimeSpan } from "../../base/span.ts";
import type { Step } from "../step.ts";

/** The part of a clip that {@linkcode trim} keeps. */
export interface TrimOptions {
  /** Where it starts, in seconds. The default is 0. */
  readonly start?: number;
  /** How long it lasts, in seconds. To the end, by default. */
  readonly duration?: number;
}

const checkTrimOptions = declareOptions<TrimOptions>({
  start: numberIn("a time of 0 seconds or more", (time) => Number.isFinite(time) && time >= 0),
  duration: numberIn("a time above 0 seconds", (time) => Number.isFinite(time) && time > 0),
});

const spans = new WeakMap<Step, TimeSpan>();

/**
 * Keeps the frames whose times fall in a span, and the sound that goes with them. As the first
 * step it seeks, so the frames before the span are not decoded.
 */
export function trim(options: TrimOptions): Step {
  const { start = 0, duration } = checkTrimOptions("trim", options);
  const keep = { start, duration };
  const step: Step = { name: "trim", plan: (input) => ({ output: input, keep }) };
  spans.set(step, keep);
  return step;
}

/** The span of a step that `trim` made, which is known before any file is open. */
export function trimmedSpan(step: Step | undefined): TimeSpan | undefined {
  return step && spans.get(step);
}
