import { SILENT } from "../../lib/base/log.ts";
import { Frame } from "../../lib/image/frame.ts";
import { crop, kernelStep, planeParam, type SaveOptions, videoOf } from "../../lib/video/mod.ts";
import { i32, kernel } from "../../mod.ts";
import { hasNvrtc } from "../cuda/support.ts";
import { ptx } from "../cuda_sources/generated/temporal_median.compute_61.ptx.ts";
import { assert } from "../support/assert.ts";
import { deviceTest } from "../support/devices.ts";
import { temporaryFolder } from "../support/folder.ts";
import { frameOf } from "../support/frames.ts";
import { assertSameClip, noise, ON_CPU, SMALL, stepByStep } from "./support.ts";

const PLANES = { out: planeParam, earlier: planeParam, now: planeParam, later: planeParam };

const median = (more: object = {}) =>
  kernelStep({
    ptx,
    entry: "temporal_median",
    params: PLANES,
    before: 1,
    after: 1,
    args: ({ output, input, neighbor }) => (
      { out: output, earlier: neighbor(-1), now: input, later: neighbor(1) }
    ),
    ...more,
  });

const middle = kernel(PLANES, function middle({ out, earlier, now, later }, { x, y }) {
  const [a, b, c] = [earlier, now, later].map(({ data, pitch }) => data[y * pitch + x]);
  out.data[y * out.pitch + x] = Math.max(Math.min(a, b), Math.min(Math.max(a, b), c));
});

const typeScriptMedian = kernelStep({
  kernel: middle,
  before: 1,
  after: 1,
  args: ({ output, input, neighbor }) => (
    { out: output, earlier: neighbor(-1), now: input, later: neighbor(1) }
  ),
});

const shifted = kernel({ out: planeParam, now: planeParam, by: i32 }, ({ out, now, by }, at) => {
  out.data[at.y * out.pitch + at.x] = now.data[at.y * now.pitch + at.x + by];
});

/** Copies frames, but reads before the start of one. */
const strayingAt = (frame: number) =>
  kernelStep({
    kernel: shifted,
    args: ({ output, input, index }) => ({ out: output, now: input, by: index === frame ? -1 : 0 }),
  });

function medians(clip: Frame[], planes = [0, 1, 2]): Frame[] {
  return clip.map((frame, index) =>
    frameOf(frame.format, (x, y, plane) => {
      const samples = [clip[index - 1] ?? frame, frame, clip[index + 1] ?? frame]
        .map(({ planes }) => planes[plane]!.data[y * planes[plane]!.stride + x]!);
      return planes.includes(plane) ? samples.sort((a, b) => a - b)[1]! : samples[1]!;
    })
  );
}

deviceTest("a user's kernel runs on every plane with its neighbours", async (gpu) => {
  const clip = noise(18, { ...SMALL, width: 37, height: 19 });
  assertSameClip(
    await Array.fromAsync(videoOf(clip).pipe(median()).frames({ gpu })),
    medians(clip),
  );
});

deviceTest("a kernel step compiles CUDA C", async (gpu) => {
  const source = Deno.readTextFileSync(
    new URL("../cuda_sources/temporal_median.cu", import.meta.url),
  );
  const clip = noise(4);
  const video = videoOf(clip).pipe(median({ ptx: undefined, source }));
  assertSameClip(await Array.fromAsync(video.frames({ gpu })), medians(clip));
}, { ignore: !hasNvrtc });

deviceTest("a TypeScript kernel runs on every plane, with no guard", async (gpu) => {
  const clip = noise(6, { ...SMALL, width: 37, height: 19 });
  const video = videoOf(clip).pipe(typeScriptMedian);
  assertSameClip(await Array.fromAsync(video.frames({ gpu })), medians(clip));
});

Deno.test("the CPU back end runs a TypeScript kernel on the emulator, run after run", async () => {
  const [clip, notes] = [noise(4), [] as string[]];
  const log = { ...SILENT, note: (note: string) => notes.push(note) };
  const video = videoOf(clip).pipe(typeScriptMedian);
  for (let run = 0; run < 2; run++) {
    assertSameClip(await Array.fromAsync(video.frames({ ...ON_CPU, log })), medians(clip));
  }
  assert.match(notes.join(), /middle.* on the emulator/);
});

async function assertBadIndexStopsRun(options: SaveOptions): Promise<void> {
  using folder = temporaryFolder();
  const clip = noise(6);
  const save = (bad: number) =>
    videoOf(clip).pipe(strayingAt(bad)).save(folder.file("out.y4m"), options);
  for (const bad of [0, 3, 5]) {
    await assert.rejects(save(bad), {
      name: "RangeError",
      message: /Index -1 is outside now\.data, .* thread \(0, 0, 0\) .*kernel_step_test\.ts:\d+/,
    });
    assert.deepEqual(folder.names(), []);
  }
  assert.equal((await save(Infinity)).framesWritten, 6);
}

deviceTest(
  "a bad index in a step is the run's error, leaves no file, and spares the next run",
  (gpu) => assertBadIndexStopsRun({ gpu, log: SILENT }),
);

Deno.test("a bad index in a step does the same on the CPU back end", () =>
  assertBadIndexStopsRun(ON_CPU));

deviceTest("planes that a kernel leaves out are copied", async (gpu) => {
  const clip = noise(4);
  const video = videoOf(clip).pipe(median({ planes: [0] }));
  assertSameClip(await Array.fromAsync(video.frames({ gpu })), medians(clip, [0]));
});

Deno.test("the CPU back end runs a user's kernel on the emulator, and says so", async () => {
  const [clip, notes] = [noise(18), [] as string[]];
  const cut = crop({ width: 10, height: 8 });
  const log = { ...SILENT, note: (note: string) => notes.push(note) };
  assertSameClip(
    await Array.fromAsync(videoOf(clip).pipe(median(), cut, median()).frames({ ...ON_CPU, log })),
    medians(await stepByStep(medians(clip), [cut])),
  );
  assert.match(notes.join(), /temporal_median.* on the emulator/);
});

Deno.test("a kernel is not run on a pixel format that it does not list", async () => {
  for (const pixelFormat of ["yuv420p10", "nv12", "rgb24"] as const) {
    await assert.rejects(
      videoOf(noise(1, { ...SMALL, pixelFormat })).pipe(median()).first(ON_CPU),
      new RegExp(`Cannot run temporal_median on ${pixelFormat}: it takes planar 8-bit`),
    );
  }
  const video = videoOf(noise(1)).pipe(median({ pixelFormats: ["gray"] }));
  await assert.rejects(video.first(ON_CPU), /on yuv420p: it takes gray/);
});

Deno.test("a kernel step that cannot work says why", async () => {
  const run = (more: object) => videoOf(noise(2)).pipe(median(more)).first(ON_CPU);
  assert.throws(() => median({ ptx: undefined }), /give a kernel, or either ptx or source/);
  assert.throws(() => median({ kernel: middle }), /give a kernel, or either ptx or source/);
  assert.throws(() => median({ entry: undefined }), /give its entry/);
  await assert.rejects(run({ params: { out: planeParam } }), /temporal_median/);
  await assert.rejects(run({ after: 0 }), /cannot have neighbor\(1\)/);
  await assert.rejects(
    run({ planes: [0], output: (input: object) => ({ ...input, width: 4 }) }),
    /Cannot copy plane 1/,
  );
});

deviceTest(
  "a run with a bad index fails even if another run's wait threw the error",
  async (gpu) => {
    const fill = kernel({ out: planeParam, by: i32 }, ({ out, by }, { x, y }) => {
      out.data[y * out.pitch + x + by] = 1;
    });
    const frames = Array(6).fill(Frame.alloc({ width: 8, height: 8, pixelFormat: "gray" }));
    const run = (bad: number) => {
      const step = kernelStep({
        kernel: fill,
        args: ({ output, index }) => ({ out: output, by: -(index === bad) }),
      });
      return Array.fromAsync(videoOf(frames).pipe(step).frames({ gpu }));
    };
    for (let bad = 0; bad < frames.length; bad++) {
      const [, spoiled] = await Promise.allSettled([run(-1), run(bad)]);
      assert.equal(spoiled.status, "rejected");
    }
  },
);
