// Checks the steps and plans that scripts write. They may be class instances, with state of their own.
import {
  callable,
  declareOptions,
  numberIn,
  numeric,
  oneOf,
  record,
  type Rule,
  text,
} from "../base/options.ts";
import type { TimeSpan } from "../base/span.ts";
import type { Plan, Step } from "../filters/step.ts";
import { checkFormat } from "../image/check_format.ts";

/** The most frames that a job may ask for before or after its input, or make. */
const MAX_JOB_FRAMES = 256;

function frameCount(least: number): Rule {
  return numberIn(
    `a whole number from ${least} to ${MAX_JOB_FRAMES}`,
    (count) => Number.isInteger(count) && count >= least && count <= MAX_JOB_FRAMES,
  );
}

const checkStepMembers = declareOptions<Step>(
  { name: text, deinterlaces: oneOf(["auto", "tff", "bff"]), plan: callable },
  { open: true },
);

const checkPlanMembers = declareOptions<Plan>({
  output: record,
  before: frameCount(0),
  after: frameCount(0),
  outputsPerInput: frameCount(1),
  keep: record,
  cpu: callable,
  gpu: callable,
}, { open: true });

const checkKeep = declareOptions<TimeSpan>({ start: numeric, duration: numeric }, { open: true });

/** Throws unless the argument of `pipe` at `index` is a step. */
export function checkStep(step: Step, index: number): void {
  // Members first, so that a misspelt `plan` is named.
  if (Object(step) === step) checkStepMembers(`pipe argument ${index + 1}`, step);
  if (typeof step?.plan === "function") return;
  const hint = typeof step === "function" ? "; call it to make one" : "";
  throw new TypeError(`Cannot pipe: argument ${index + 1} is not a Step${hint}`);
}

/** Throws unless the step called `name` made a plan whose members are each valid. */
export function checkPlan(name: string, plan: Plan): void {
  const action = `use step ${name}`;
  const { output, keep } = checkPlanMembers(action, plan);
  if (!output) throw new TypeError(`Cannot ${action}: its plan has no output format`);
  checkFormat(`use the output of step ${name}`, output);
  if (keep) checkKeep(`keep a span for step ${name}`, keep);
}
