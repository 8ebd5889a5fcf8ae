import { SILENT } from "../../lib/base/log.ts";
import type { Step } from "../../lib/filters/step.ts";
import type { FrameFormat } from "../../lib/image/format.ts";
import type { Frame } from "../../lib/image/frame.ts";
import { assert } from "../support/assert.ts";
import { assertSameFrame, frameOf, randomFrame } from "../support/frames.ts";
import { Random } from "../support/random.ts";
import { runReference } from "../support/steps.ts";

export const ON_CPU = { backend: "cpu", log: SILENT } as const;

export const SMALL: FrameFormat = {
  width: 22,
  height: 12,
  pixelFormat: "yuv420p",
  fieldOrder: "tff",
  rate: [25, 1],
};

export function noise(count: number, format = SMALL, seed = 1): Frame[] {
  const random = new Random(seed);
  return Array.from({ length: count }, () => randomFrame(format, random, "noise"));
}

/** Frames whose samples are all their own index. */
export function numbered(count: number, format = SMALL): Frame[] {
  return Array.from({ length: count }, (_, index) => frameOf(format, () => index));
}

export async function numbersOf(frames: AsyncIterable<Frame>): Promise<number[]> {
  return await Array.fromAsync(frames, (frame) => frame.planes[0]!.data[0]!);
}

/** What the steps' references make of a clip, one whole step after another. */
export async function stepByStep(clip: Frame[], steps: readonly Step[]): Promise<Frame[]> {
  for (const step of steps) clip = await runReference(step, clip);
  return clip;
}

export function assertSameClip(actual: readonly Frame[], expected: readonly Frame[]): void {
  assert.equal(actual.length, expected.length);
  expected.forEach((frame, index) => assertSameFrame(actual[index]!, frame, 0, `frame ${index}`));
}

/** A step with only a CPU side. */
export const invertOnHost: Step = {
  name: "invert",
  plan: (output) => ({
    output,
    cpu: () => ({ input, output }) => {
      output.copyFrom(input);
      for (const { data } of output.planes) data.forEach((value, i) => data[i] = 255 - value);
    },
  }),
};

/** A step that copies frames, on either side, until it throws at frame `at`. */
export function failingAt(at: number, error: Error): Step {
  const check = (index: number) => {
    if (index === at) throw error;
  };
  return {
    name: "failing",
    plan: (output) => ({
      output,
      cpu: () => (job) => (check(job.index), job.output.copyFrom(job.input)),
      gpu: () => (job) => (check(job.index), job.output.copyFrom(job.input)),
    }),
  };
}
