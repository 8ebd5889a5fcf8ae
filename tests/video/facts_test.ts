import { f32, kernel } from "../../mod.ts";
import { DeviceFrame, Frame, type FrameFacts, type FrameFormat } from "../../lib/image/mod.ts";
import * as weft from "../../lib/video/mod.ts";
import { assert } from "../support/assert.ts";
import { WARM_GRADE } from "../support/colour.ts";
import { deviceTest } from "../support/devices.ts";
import { assertBackEndsAgree } from "../support/steps.ts";
import { invertOnHost, noise, ON_CPU, SMALL } from "./support.ts";

declare module "../../lib/image/mod.ts" {
  interface FrameFacts {
    readonly label?: string;
  }
}

const MIXED: FrameFormat = { ...SMALL, width: 8, height: 8, fieldOrder: "mixed" };
const ORDERS = ["tff", "bff", "progressive"] as const;

const brighten = kernel({ out: weft.planeParam, level: f32 }, ({ out, level }, { x, y }) => {
  out.data[y * out.pitch + x] = level;
});

/** A step as scripts have always written them, which copies a frame of its own over its output. */
const backdrop: weft.Step = {
  name: "backdrop",
  plan: (format) => ({
    output: format,
    cpu: () => (job) => job.output.copyFrom(Frame.alloc(format)),
  }),
};

const STEPS: [weft.Step, Partial<FrameFormat>?][] = [
  [weft.crop({ width: 4, height: 4 })],
  [weft.pad({ width: 12, height: 12 })],
  [weft.resize({ width: 6, height: 8 })],
  [weft.convert({ to: { pixelFormat: "yuv444p10" } })],
  [weft.convert({ from: { matrix: "2020" } })],
  [weft.convolve({ taps: [1, 2, 1], direction: "horizontal" })],
  [weft.threshold({ above: 100 }), { pixelFormat: "gray" }],
  [weft.demosaic({ pattern: "rggb" }), { pixelFormat: "gray" }],
  [weft.match({ grade: WARM_GRADE }), { pixelFormat: "rgb24" }],
  [weft.trim({ duration: 1 })],
  [weft.kernelStep({ kernel: brighten, args: ({ output }) => ({ out: output, level: 9 }) })],
  [invertOnHost],
  [backdrop],
];

function labelled(tags?: Partial<FrameFormat>): weft.Video {
  const clip = noise(3, { ...MIXED, ...tags });
  clip.forEach((frame, i) => {
    frame.facts = { ...frame.facts, fieldOrder: ORDERS[i]!, sceneCut: i === 1, label: `n${i}` };
  });
  return weft.videoOf(clip);
}

function factsOf(i: number, more?: Partial<FrameFacts>): FrameFacts {
  const own = { fieldOrder: ORDERS[i]!, sceneCut: i === 1, label: `n${i}` };
  return { time: i / 25, duration: 1 / 25, ...own, ...more };
}

deviceTest("facts survive every step on both back ends", async (gpu) => {
  for (const [step, tags] of STEPS) {
    for (const where of [ON_CPU, { gpu, log: ON_CPU.log }]) {
      const frames = await Array.fromAsync(labelled(tags).pipe(step).frames(where));
      assert.deepEqual(
        frames.map(({ facts }) => facts),
        [0, 1, 2].map((i) => factsOf(i)),
        step.name,
      );
    }
  }
  // The pictures depend on each frame's own order, which the crop must hand on.
  const cropped = labelled().pipe(weft.crop({ width: 4, height: 4 }), weft.deinterlace());
  assert.deepEqual(
    (await assertBackEndsAgree(gpu, cropped)).facts,
    [0, 1, 2, 3, 4, 5].map((n) =>
      factsOf(n >> 1, {
        time: n / 50,
        duration: 1 / 50,
        fieldOrder: "progressive",
        sceneCut: n === 2,
      })
    ),
  );
});

deviceTest("copies and views take a frame's facts along", async (gpu) => {
  const frame = Frame.alloc(MIXED);
  frame.facts = factsOf(1);
  using onDevice = DeviceFrame.upload(gpu, frame);
  const copies = [
    frame.clone(),
    frame.view(2, 4, 2, 2),
    onDevice.withFormat(MIXED),
    await onDevice.read(),
  ];
  for (const { facts, fieldOrder } of copies) {
    assert.deepEqual([facts, fieldOrder], [factsOf(1), "bff"]);
  }
});

Deno.test("facts are frozen, and checked when they are set", () => {
  const frame = Frame.alloc(MIXED);
  const { facts } = frame;
  assert.throws(() => Object.assign(facts, { time: 1 }), TypeError);
  assert.throws(() => frame.facts = { ...facts, time: NaN }, /time is NaN/);
  assert.throws(() => frame.facts = { ...facts, scenecut: true } as FrameFacts, /mean "sceneCut"/);
  assert.throws(() => frame.facts = { sceneCut: true } as FrameFacts, /time must be a number/);
});
