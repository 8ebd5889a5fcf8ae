import { Buffer } from "node:buffer";
import { SILENT } from "../../lib/base/log.ts";
import type { Frame } from "../../lib/image/frame.ts";
import {
  crop,
  deinterlace,
  openVideo,
  pad,
  resize,
  type Step,
  trim,
  videoOf,
} from "../../lib/video/mod.ts";
import { assert } from "../support/assert.ts";
import { deviceTest, gpuTest } from "../support/devices.ts";
import { temporaryFolder } from "../support/folder.ts";
import { assertBackEndsAgree } from "../support/steps.ts";
import {
  assertSameClip,
  invertOnHost,
  noise,
  numbered,
  numbersOf,
  ON_CPU,
  SMALL,
  stepByStep,
} from "./support.ts";

/** Notes each device frame that it is given, and copies it. */
function witness(seen: Set<unknown>): Step {
  return {
    name: "witness",
    plan: (output) => ({
      output,
      gpu: () => ({ input, output }) => {
        seen.add(input.memory).add(output.memory);
        output.copyFrom(input);
      },
    }),
  };
}

deviceTest("a chain on the device equals the references", async (gpu) => {
  const steps = [
    crop({ width: 18, height: 8 }),
    deinterlace(),
    resize({ width: 10, height: 6 }),
    pad({ width: 16, height: 10 }),
  ];
  for (const count of [1, 2, 34]) {
    const clip = noise(count);
    const { frames } = await assertBackEndsAgree(gpu, videoOf(clip).pipe(...steps));
    assertSameClip(frames, await stepByStep(clip, steps));
  }
});

deviceTest("frames come to the host for a step that has no kernel, and go back", async (gpu) => {
  const steps = [invertOnHost, crop({ width: 18, height: 8 }), invertOnHost, deinterlace()];
  const clip = noise(30);
  const { frames } = await assertBackEndsAgree(gpu, videoOf(clip).pipe(...steps));
  assertSameClip(frames, await stepByStep(clip, steps));
});

deviceTest("frames stay on the device between steps, through trims and new tags", async (gpu) => {
  const [first, second] = [new Set(), new Set()];
  const retag: Step = { name: "retag", plan: (input) => ({ output: { ...input, range: "full" } }) };
  const video = videoOf(numbered(40))
    .pipe(witness(first), trim({ start: 1, duration: 0.12 }), retag, witness(second));
  assert.deepEqual(await numbersOf(video.frames({ gpu })), [25, 26, 27]);
  assert.ok(first.intersection(second).size > 0);
});

deviceTest("a long clip takes no more device frames than a short one", async (gpu) => {
  async function distinctFrames(count: number): Promise<number> {
    const seen = new Set();
    await numbersOf(videoOf(numbered(count)).pipe(witness(seen)).frames({ gpu }));
    return seen.size;
  }
  assert.equal(await distinctFrames(250), await distinctFrames(25));
});

deviceTest("a borrowed frame is emptied, not left dangling, when the loop ends", async (gpu) => {
  let kept: Frame | undefined;
  const video = videoOf(noise(30)).pipe(witness(new Set()));
  for await (kept of video.frames({ gpu, borrow: true })) break;
  assert.equal(kept!.planes[0]!.data.length, 0);
});

deviceTest("two runs may share a context", async (gpu) => {
  const clips = [noise(20, SMALL, 1), noise(20, SMALL, 2)];
  const results = await Promise.all(
    clips.map((clip) => Array.fromAsync(videoOf(clip).pipe(witness(new Set())).frames({ gpu }))),
  );
  results.forEach((frames, index) => assertSameClip(frames, clips[index]!));
});

gpuTest("overlapping copies never tear a frame, however slow the kernels are", async (gpu) => {
  using folder = temporaryFolder();
  const format = { ...SMALL, width: 1918, height: 1080 };
  const clip = noise(3, format);
  function* stamped() {
    for (let index = 0; index < 60; index++) {
      const frame = clip[index % 3]!;
      frame.bytes()[0] = frame.bytes()[frame.bytes().length - 1] = index;
      yield frame;
    }
  }
  await videoOf(stamped()).save(folder.file("in.y4m"), ON_CPU);

  for (const repeats of [1, 300]) {
    const slowCopy: Step = {
      name: "slow",
      plan: (output) => ({
        output,
        gpu: (gpu, resources) => {
          const scratch = resources.use(gpu.upload(new Uint8Array(2 ** 26)));
          return ({ input, output }) => {
            for (let i = 0; i < repeats; i++) scratch.fill(0);
            output.copyFrom(input);
          };
        },
      }),
    };
    const out = folder.file(`out${repeats}.y4m`);
    await openVideo(folder.file("in.y4m")).pipe(slowCopy).save(out, { gpu, log: SILENT });
    const [written, read] = [Deno.readFileSync(out), Deno.readFileSync(folder.file("in.y4m"))];
    assert.equal(Buffer.compare(written, read), 0);
  }
});
