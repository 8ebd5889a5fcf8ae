import { ptx } from "../../examples/kernels/generated/temporal_median.compute_61.ptx.ts";
import { SILENT } from "../../lib/base/log.ts";
import type { Frame } from "../../lib/image/frame.ts";
import { crop, kernelStep, planeParam, videoOf } from "../../lib/video/mod.ts";
import { assert } from "../support/assert.ts";
import { deviceTest } from "../support/devices.ts";
import { frameOf } from "../support/frames.ts";
import { assertSameClip, noise, ON_CPU, SMALL, stepByStep } from "./support.ts";

const median = (more: object = {}) =>
  kernelStep({
    ptx,
    entry: "temporal_median",
    params: { out: planeParam, earlier: planeParam, now: planeParam, later: planeParam },
    before: 1,
    after: 1,
    args: ({ output, input, neighbor }) => (
      { out: output, earlier: neighbor(-1), now: input, later: neighbor(1) }
    ),
    ...more,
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
  assert.throws(() => median({ ptx: undefined }), /give either ptx or source/);
  await assert.rejects(run({ params: { out: planeParam } }), /temporal_median/);
  await assert.rejects(run({ after: 0 }), /cannot have neighbor\(1\)/);
  await assert.rejects(
    run({ planes: [0], output: (input: object) => ({ ...input, width: 4 }) }),
    /Cannot copy plane 1/,
  );
});
