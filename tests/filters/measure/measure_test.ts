import { SILENT } from "../../../lib/base/log.ts";
import { compare } from "../../../lib/filters/measure/mod.ts";
import type { Comparison, FrameQuality } from "../../../lib/filters/measure/tally.ts";
import type { FrameFormat } from "../../../lib/image/format.ts";
import type { Frame } from "../../../lib/image/frame.ts";
import { measure } from "../../../lib/video/measure.ts";
import { videoOf } from "../../../lib/video/video.ts";
import { assert } from "../../support/assert.ts";
import { deviceTest } from "../../support/devices.ts";
import { assertSameFrame, frameOf, randomFrame } from "../../support/frames.ts";
import { assertLaunches } from "../../support/launches.ts";
import { Random } from "../../support/random.ts";

const FORMAT: FrameFormat = { width: 16, height: 16, pixelFormat: "yuv420p" };
const flat = (codes: number[], format: Partial<FrameFormat> = {}): Frame[] =>
  codes.map((code) => frameOf({ ...FORMAT, ...format }, () => code));

async function measured(
  a: Iterable<Frame>,
  b: Iterable<Frame>,
): Promise<Comparison & { warnings: string }> {
  const warnings: string[] = [];
  const log = { ...SILENT, warn: (line: string) => warnings.push(line) };
  return { ...await measure(a, b, { backend: "cpu", log }), warnings: warnings.join("\n") };
}

Deno.test("identical clips have an infinite PSNR, an SSIM of 1 and no worst frames", async () => {
  const clip = [randomFrame(FORMAT, new Random(1), "noise")];
  assert.deepEqual(await measured(clip, clip), {
    frames: 1,
    psnr: { y: Infinity, u: Infinity, v: Infinity, all: Infinity },
    ssim: { y: 1, u: 1, v: 1, all: 1 },
    worst: { psnr: [], ssim: [] },
    warnings: "",
  });
});

Deno.test("the worst frames are listed by each measure, the worst and then the earliest first", async () => {
  const each: FrameQuality[] = [];
  const { worst } = await measure(flat([200, 200, 2, 200, 200]), flat([200, 190, 5, 180, 190]), {
    backend: "cpu",
    worst: 3,
    onQuality: (quality) => each.push(quality),
  });
  assert.deepEqual(each.map(({ time }) => time), [0, 0.04, 0.08, 0.12, 0.16]);
  assert.deepEqual(worst, { psnr: [each[3], each[1], each[4]], ssim: [each[2], each[3], each[1]] });
  assert.ok(Math.abs(each[1]!.psnr.all - 20 * Math.log10(255 / 10)) < 1e-9);
});

Deno.test("clips of two lengths are compared as far as both go, with a warning", async () => {
  function* endless(): Generator<Frame> {
    while (true) yield* flat([1]);
  }
  const first = await measured(endless(), flat([1, 2]));
  assert.deepEqual([first.frames, first.longer], [2, "first"]);
  assert.match(
    first.warnings,
    /the second clip ends after 2 frames, and the rest of the first clip/,
  );
  const second = await measured(flat([1]), endless());
  assert.deepEqual([second.frames, second.longer], [1, "second"]);
});

Deno.test("clips that cannot be compared are refused, and doubtful ones are warned of", async () => {
  const against = (format: Partial<FrameFormat>, own = {}) =>
    measured(flat([1], own), flat([1], format));
  await assert.rejects(
    against({ width: 18 }),
    /\(16x16 yuv420p\) with .* \(18x16 yuv420p\): crop or resize/,
  );
  await assert.rejects(against({ pixelFormat: "nv12" }), /one pixel format/);
  await assert.rejects(against({ pixelFormat: "rgbf32" }, { pixelFormat: "rgbf32" }), /floats/);
  await assert.rejects(measure("a.mp4" as never, flat([1])), /give a Video/);
  await assert.rejects(measure(flat([1]), flat([1]), { wrost: 1 } as never), /wrost/);
  await assert.rejects(measure(flat([1]), flat([1]), { bakend: "cpu" } as never), /bakend/);
  assert.match((await against({ range: "full" })).warnings, /differ in range \(limited and full\)/);
  assert.match((await against({ rate: [50, 1] })).warnings, /differ in rate \(25 and 50\)/);
  const small = await against({ height: 8 }, { height: 8 });
  assert.deepEqual(small.ssim, { y: 1, u: NaN, v: NaN, all: NaN });
  assert.match(small.warnings, /has no SSIM/);
});

deviceTest("a device gives the CPU's figures, and the step passes on every frame", async (gpu) => {
  const random = new Random(1);
  const [a, b] = [9, 7].map((length) => Array.from({ length }, () => randomFrame(FORMAT, random)));
  let result: Comparison | undefined;
  const video = videoOf(a!).pipe(compare(b!, { onResult: (it) => result = it }));
  const frames = await assertLaunches(
    "compare",
    () => Array.fromAsync(video.frames({ gpu, log: SILENT })),
  );
  assert.deepEqual(result, await measure(a!, b!, { backend: "cpu", log: SILENT }));
  assert.equal(frames.length, 9);
  a!.forEach((frame, n) => assertSameFrame(frames[n]!, frame));
});
