// Runs one step without the pipeline, so that tests control padding and poison the outputs.
import { type Log, SILENT } from "../../lib/base/log.ts";
import type { Context } from "../../lib/cuda/context.ts";
import type { Job, Plan, Step } from "../../lib/filters/step.ts";
import { DeviceFrame } from "../../lib/image/device_frame.ts";
import { Frame } from "../../lib/image/frame.ts";
import { limitTarget } from "../../lib/kernels/builds.ts";
import { hasStage } from "../../lib/video/link.ts";
import type { Video } from "../../lib/video/mod.ts";
import { assert } from "./assert.ts";
import { deviceTest } from "./devices.ts";
import { assertSameFrame, withJunkPadding } from "./frames.ts";
import { assertLaunches } from "./launches.ts";
import { Random } from "./random.ts";

const POISON = 0xa5;

function* jobs<F>(plan: Plan, inputs: readonly F[], makeOutput: () => F): Generator<Job<F>> {
  for (const [index, input] of inputs.entries()) {
    const outputs = Array.from({ length: plan.outputsPerInput ?? 1 }, makeOutput);
    const last = inputs.length - 1;
    const neighbor = (offset: number) => inputs[Math.min(Math.max(index + offset, 0), last)]!;
    yield { input, outputs, output: outputs[0]!, index, isLast: index === last, neighbor };
  }
}

/** What the step's reference makes of a clip, read from and written to rows with junk padding. */
export async function runReference(
  step: Step,
  clip: readonly Frame[],
  log: Log = SILENT,
): Promise<Frame[]> {
  const random = new Random(1);
  const plan = step.plan(clip[0]!.format, log);
  assert.ok(!hasStage(plan), `${step.name} has a stage: test it with assertBackEndsAgree`);
  if (!plan.cpu) return clip.map((frame) => new Frame(plan.output, frame.planes));
  const run = await plan.cpu();
  const poisoned = () => {
    const frame = Frame.alloc(plan.output);
    frame.bytes().fill(POISON);
    return withJunkPadding(frame, random);
  };
  const results: Frame[] = [];
  for (const job of jobs(plan, clip.map((frame) => withJunkPadding(frame, random)), poisoned)) {
    await run(job);
    results.push(...job.outputs.map((frame) => frame.clone()));
  }
  return results;
}

/**
 * What the step's kernels make of a clip, on frames of random pitch that start out poisoned. It
 * fails if none is launched, unless the step has no work to do or `onlyCopies`.
 */
export async function runOnDevice(
  gpu: Context,
  step: Step,
  clip: readonly Frame[],
  { random = new Random(1), onlyCopies = false } = {},
): Promise<Frame[]> {
  const plan = step.plan(clip[0]!.format, SILENT);
  if (!plan.cpu && !plan.gpu) return runReference(step, clip);
  assert.ok(plan.gpu, `${step.name} has a reference but no kernel`);
  using resources = new DisposableStack();
  const run = await plan.gpu(gpu, resources);
  const poisoned = (format = plan.output) => {
    const padding = random.pick([0, 0, 1, 100]);
    const frame = resources.use(DeviceFrame.alloc(gpu, format, { padding }));
    frame.memory.fill(POISON);
    return frame;
  };
  const inputs = clip.map((frame) => {
    const input = poisoned(frame.format);
    input.copyFrom(frame);
    return input;
  });
  const results: Frame[] = [];
  const runJobs = async () => {
    for (const job of jobs(plan, inputs, () => poisoned())) {
      await run({ ...job, stream: gpu.stream });
      for (const output of job.outputs) results.push(await output.read());
    }
  };
  await (onlyCopies ? runJobs() : assertLaunches(step.name, runJobs));
  return results;
}

/** Checks the kernels, as built for each of `targets`, against the reference. */
export async function assertMatchesReference(
  gpu: Context,
  step: Step,
  clip: readonly Frame[],
  { tolerance = 0, label = step.name, random = new Random(1), targets = [90], onlyCopies = false } =
    {},
): Promise<void> {
  const expected = await runReference(step, clip);
  for (const target of targets) {
    limitTarget(gpu, target);
    const actual = await runOnDevice(gpu, step, clip, { random, onlyCopies });
    expected.forEach((frame, index) => {
      assertSameFrame(
        actual[index]!,
        frame,
        tolerance,
        `${label} (sm_${target}) frame ${index} of`,
      );
    });
  }
}

/**
 * Runs a clip through the pipeline on the CPU and on `gpu`, where a kernel must be launched. The
 * frames, their facts and the report's counts must be the same, and are given back.
 */
export async function assertBackEndsAgree(gpu: Context, video: Video) {
  async function runOn(where: { gpu: Context } | { backend: "cpu" }) {
    let counts: Readonly<Record<string, number>> = {};
    const frames = await Array.fromAsync(
      video.frames({ ...where, log: SILENT, onReport: (report) => counts = report.counts }),
    );
    return { frames, facts: frames.map(({ facts }) => facts), counts };
  }
  const expected = await runOn({ backend: "cpu" });
  const actual = await assertLaunches("The clip", () => runOn({ gpu }));
  assert.deepEqual([actual.facts, actual.counts], [expected.facts, expected.counts]);
  expected.frames.forEach((frame, i) => assertSameFrame(actual.frames[i]!, frame, 0, `frame ${i}`));
  return expected;
}

/** One test of a step's behaviour, run on the reference, the emulator and the GPU. */
export function stepTest(
  name: string,
  body: (run: (step: Step, clip: readonly Frame[]) => Promise<Frame[]>) => Promise<void>,
  { ignore = false } = {},
): void {
  Deno.test(`${name} [reference]`, { ignore }, () => body(runReference));
  deviceTest(name, (gpu) => body((step, clip) => runOnDevice(gpu, step, clip)), { ignore });
}
