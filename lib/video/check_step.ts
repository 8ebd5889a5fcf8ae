// Checks the steps and plans that scripts write. They may be class instances, with state of their own.
import { describe, isLoopable } from "../base/checks.ts";
import {
  callable,
  declareOptions,
  flag,
  numberIn,
  numeric,
  oneOf,
  record,
  type Rule,
  rule,
  text,
} from "../base/options.ts";
import type { TimeSpan } from "../base/span.ts";
import type { SourceHints } from "../filters/source.ts";
import type { Plan, Step } from "../filters/step.ts";
import { checkFormat } from "../image/check_format.ts";
import type { FrameFormat } from "../image/format.ts";
import { hasStage } from "./link.ts";

/** The most frames that a job may ask for before or after its input, or make. */
const MAX_JOB_FRAMES = 256;

function frameCount(least: number): Rule {
  return numberIn(
    `a whole number from ${least} to ${MAX_JOB_FRAMES}`,
    (count) => Number.isInteger(count) && count >= least && count <= MAX_JOB_FRAMES,
  );
}

const checkStepMembers = declareOptions<Step>(
  {
    name: text,
    sourceHints: record,
    deinterlaces: oneOf(["auto", "tff", "bff"]),
    surveyClip: callable,
    plan: callable,
  },
  { open: true },
);

const checkHints = declareOptions<SourceHints>({
  span: record,
  fieldOrder: oneOf(["auto", "tff", "bff"]),
  undoesTelecine: flag,
  asCoded: flag,
});

const checkPlanMembers = declareOptions<Plan>({
  output: record,
  before: frameCount(0),
  after: frameCount(0),
  outputsPerInput: frameCount(1),
  keep: record,
  cpu: callable,
  gpu: callable,
  stageOnCpu: callable,
  stageOnGpu: callable,
  stageAnywhere: callable,
  otherClips: rule("a list of clips", (clips) => Array.isArray(clips) && clips.every(isLoopable)),
}, { open: true });

const checkKeep = declareOptions<TimeSpan>({ start: numeric, duration: numeric }, { open: true });

/** Throws unless the argument of `pipe` at `index` is a step. */
export function checkStep(step: Step, index: number): void {
  // Members first, so that a misspelt `plan` is named.
  if (Object(step) === step) checkStepMembers(`pipe argument ${index + 1}`, step);
  if (step?.sourceHints) {
    const { span } = checkHints(`take the hints of step ${step.name}`, step.sourceHints);
    if (span) checkKeep(`keep a span for step ${step.name}`, span);
  }
  if (typeof step?.plan === "function") return;
  const hint = typeof step === "function" ? "; call it to make one" : "";
  throw new TypeError(`Cannot pipe: argument ${index + 1} is not a Step${hint}`);
}

/** Throws unless the survey of the step called `name` gave a step. */
export function checkSurveyed(name: string, step: Step): void {
  if (typeof step?.plan === "function") return;
  throw new TypeError(
    `Cannot use step ${name}: surveyClip must give a Step, not ${describe(step)}`,
  );
}

/**
 * Throws unless the step called `name` made a plan that can be carried out on `input`. `sought` is
 * the span that it hinted at, if the source took the hint.
 */
export function checkPlan(name: string, plan: Plan, input: FrameFormat, sought?: TimeSpan): void {
  const action = `use step ${name}`;
  const { output, keep } = checkPlanMembers(action, plan);
  if (!output) throw new TypeError(`Cannot ${action}: its plan has no output format`);
  checkFormat(`use the output of step ${name}`, output);
  if (keep) checkKeep(`keep a span for step ${name}`, keep);
  const fault = sought && (keep?.start !== sought.start || keep?.duration !== sought.duration)
    ? "its plan must keep the span that it hinted at"
    : hasStage(plan)
    ? stageFault(plan)
    : jobFault(plan, input);
  if (fault) throw new TypeError(`Cannot ${action}: ${fault}`);
}

function stageFault(plan: Plan): string | undefined {
  const jobMembers = ["cpu", "gpu", "before", "after", "outputsPerInput"] as const;
  const stray = jobMembers.find((member) => plan[member] !== undefined);
  if (stray) return `its plan has a stage, and so cannot have ${stray}`;
  if (plan.stageAnywhere && (plan.stageOnCpu || plan.stageOnGpu)) {
    return "its plan has stageAnywhere, and so cannot have another stage";
  }
}

function jobFault(plan: Plan, input: FrameFormat): string | undefined {
  const { output, outputsPerInput = 1 } = plan;
  if (plan.otherClips) return "only a stage can read otherClips";
  const keepsShape = outputsPerInput === 1 && output.width === input.width &&
    output.height === input.height && output.pixelFormat === input.pixelFormat;
  if (!plan.cpu && !plan.gpu && !keepsShape) {
    return "it changes the frames but has neither cpu nor gpu";
  }
}
