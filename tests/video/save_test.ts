// However a run ends, it ends promptly with its own error and leaves the folder as it was.
import { SILENT } from "../../lib/base/log.ts";
import type { Context } from "../../lib/cuda/context.ts";
import { u8 } from "../../lib/cuda/types/parameters.ts";
import { Frame } from "../../lib/image/frame.ts";
import {
  DamagedInputError,
  deinterlace,
  openVideo,
  type SaveOptions,
  type Step,
  type Video,
  videoOf,
} from "../../lib/video/mod.ts";
import { assert } from "../support/assert.ts";
import { deviceTest, hasGpu } from "../support/devices.ts";
import { temporaryFolder } from "../support/folder.ts";
import { assertSameClip, failingAt, noise, ON_CPU, SMALL, stepByStep } from "./support.ts";

async function assertFailsCleanly(video: Video, options: SaveOptions, expected: object) {
  using folder = temporaryFolder();
  const out = folder.file("out.y4m");
  Deno.writeTextFileSync(out, "precious");
  await assert.rejects(video.save(out, { log: SILENT, ...options, force: true }), expected);
  assert.deepEqual([folder.names(), Deno.readTextFileSync(out)], [["out.y4m"], "precious"]);
}

async function assertKeepsWholeFrames(options: SaveOptions | { gpu: Context }) {
  using folder = temporaryFolder();
  const [clip, input, out] = [noise(20), folder.file("in.y4m"), folder.file("out.y4m")];
  await videoOf(clip).save(input, ON_CPU);
  Deno.truncateSync(input, Deno.statSync(input).size - 5);
  const video = openVideo(input).pipe(deinterlace());
  const expected = await stepByStep(clip.slice(0, 19), [deinterlace()]);

  await assert.rejects(video.save(out, { log: SILENT, ...options }), DamagedInputError);
  assertSameClip(await Array.fromAsync(openVideo(out)), expected);

  const looped: Frame[] = [];
  await assert.rejects(async () => {
    for await (const frame of video.frames({ log: SILENT, ...options })) looped.push(frame);
  }, DamagedInputError);
  assertSameClip(looped, expected);
}

Deno.test("a cut-off input's whole frames are kept", () => assertKeepsWholeFrames(ON_CPU));
deviceTest("a cut-off input's whole frames are kept", (gpu) => assertKeepsWholeFrames({ gpu }));

deviceTest("a step that throws ends the run with its error", async (gpu) => {
  const error = new Error("mine");
  for (const options of [ON_CPU, { gpu }]) {
    for (const at of [0, 25]) {
      await assertFailsCleanly(videoOf(noise(40)).pipe(failingAt(at, error)), options, error);
    }
  }
});

deviceTest("running out of device memory ends the run, and the next one works", async (gpu) => {
  const greedy: Step = {
    name: "greedy",
    plan: (output) => ({
      output,
      gpu: (gpu) => ({ index }) => {
        if (index === 20) gpu.alloc(u8, gpu.device.totalMemory + 1);
      },
    }),
  };
  await assertFailsCleanly(videoOf(noise(40)).pipe(greedy), { gpu }, /out of memory/i);
  assert.equal((await videoOf(noise(2)).pipe(deinterlace()).first({ gpu })).width, SMALL.width);
});

Deno.test("an abort gets into a run that never waits for anything", async () => {
  function* endless() {
    while (true) yield Frame.alloc(SMALL);
  }
  const frames = videoOf(endless()).frames({ ...ON_CPU, signal: AbortSignal.timeout(20) });
  await assert.rejects(async () => {
    for await (const _ of frames) continue;
  }, { name: "TimeoutError" });
});

Deno.test("an abort ends a run whose source has stalled", async () => {
  const controller = new AbortController();
  const reason = new Error("enough");
  async function* stalling() {
    yield* noise(30);
    setTimeout(() => controller.abort(reason), 20);
    await new Promise(() => {});
  }
  await assertFailsCleanly(videoOf(stalling()), { ...ON_CPU, signal: controller.signal }, reason);
});

Deno.test("a source that throws ends the run with its error", async () => {
  const error = new Error("camera unplugged");
  function* failing() {
    yield* noise(30);
    throw error;
  }
  await assertFailsCleanly(videoOf(failing()), ON_CPU, error);
});

Deno.test("the cuda back end fails where there is no GPU", { ignore: hasGpu }, async () => {
  await assertFailsCleanly(videoOf(noise(1)), { backend: "cuda" }, { name: "NoGpuError" });
});
