import type { Log } from "../base/log.ts";
import { type FrameRange, frameRange, rangeSpan, type TimeSpan } from "../base/span.ts";
import type { Plan, Step } from "../filters/step.ts";
import type { FrameFormat } from "../image/format.ts";
import { checkPlan } from "./check_step.ts";

/** A step fitted to its place in a clip. */
export interface Stage {
  readonly name: string;
  readonly input: FrameFormat;
  readonly plan: Plan;
  /** The input frames that it keeps, if not all. */
  readonly range?: FrameRange;
}

/** Fits a step to its input, and checks what it asks for. */
export function planStage(step: Step, input: FrameFormat, log: Log): Stage {
  const { name } = step;
  const plan = step.plan(input, log);
  checkPlan(name, plan);
  const { outputsPerInput = 1, keep } = plan;
  const keepsShape = outputsPerInput === 1 && plan.output.width === input.width &&
    plan.output.height === input.height && plan.output.pixelFormat === input.pixelFormat;
  if (!plan.cpu && !plan.gpu && !keepsShape) {
    throw new TypeError(
      `Cannot use step ${name}: it changes the frames but has neither cpu nor gpu`,
    );
  }
  return { name, input, plan, range: keep && frameRange(keep, input.rate) };
}

/** How many frames the stages make of `count`. */
export function framesOut(count: number | undefined, stages: readonly Stage[]): number | undefined {
  let frames = count ?? Infinity;
  for (const { range, plan } of stages) {
    if (range) frames = Math.max(Math.min(frames - range.first, range.count), 0);
    frames *= plan.outputsPerInput ?? 1;
  }
  return Number.isFinite(frames) ? frames : undefined;
}

/** The part of the input's time that the stages keep of `span`, for cutting the sound to match. */
export function keptSpan(
  span: TimeSpan | undefined,
  stages: readonly Stage[],
): TimeSpan | undefined {
  for (const { range, input } of stages) {
    if (!range) continue;
    const kept = rangeSpan(range, input.rate);
    const { start = 0, duration = Infinity } = span ?? {};
    const length = Math.min(duration - kept.start, kept.duration ?? Infinity);
    span = { start: start + kept.start, duration: Number.isFinite(length) ? length : undefined };
  }
  return span;
}
