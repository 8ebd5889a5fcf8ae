import { SILENT } from "../../../lib/base/log.ts";
import { resize } from "../../../lib/filters/resize/mod.ts";
import { RESIZE_FILTERS } from "../../../lib/filters/resize/options.ts";
import type { FrameFormat } from "../../../lib/image/format.ts";
import type { Frame } from "../../../lib/image/frame.ts";
import { assert } from "../../support/assert.ts";
import { assertSameFrame, frameOf, randomFrame, toP010 } from "../../support/frames.ts";
import { Random } from "../../support/random.ts";
import { runReference, stepTest } from "../../support/steps.ts";

const gray = (width: number, height: number): FrameFormat => ({
  width,
  height,
  pixelFormat: "gray",
});
const samples = (frame: Frame, plane = 0) => [...frame.planes[plane]!.data];

stepTest(
  "box takes the rounded mean of whole samples, and repeats them to enlarge",
  async (run) => {
    const row = [frameOf(gray(5, 1), (x) => [10, 21, 30, 40, 54][x]!)];
    const to = async (width: number) =>
      samples((await run(resize({ width, height: 1, filter: "box" }), row))[0]!);
    assert.deepEqual(await to(2), [16, 41]);
    assert.deepEqual(await to(7), [10, 10, 21, 30, 30, 40, 54]);
  },
);

stepTest("area weighs partly covered samples by their share", async (run) => {
  const row = frameOf(gray(3, 1), (x) => [30, 90, 240][x]!);
  const [result] = await run(resize({ width: 2, height: 1, filter: "area" }), [row]);
  assert.deepEqual(samples(result!), [50, 190]);
});

stepTest("each curve has its published half-pixel weights", async (run) => {
  const halves = {
    "bilinear": [0, 0, 0, 1 / 2],
    "bicubic": [0, 0, -1 / 16, 9 / 16],
    "lanczos": [0, 9 / 368, -50 / 368, 225 / 368],
    "bicubic-hs": [0, 0, -1 / 8, 5 / 8],
    "bicubic-hq": [-1 / 64, 4 / 64, -12 / 64, 41 / 64],
  };
  // Tripling puts no output halfway between samples, but 2 to 3 puts every third one there.
  const impulse = frameOf({ width: 20, height: 1, pixelFormat: "rgbf32" }, (x) => x === 10 ? 1 : 0);
  for (const [filter, weights] of Object.entries(halves)) {
    const step = resize({ width: 30, height: 1, filter: filter as keyof typeof halves });
    const red = samples((await run(step, [impulse]))[0]!).filter((_, i) => i % 3 === 0);
    // These outputs lie at -3.5, 2.5, -1.5 and 0.5 samples from the impulse.
    [10, 19, 13, 16].forEach((x, i) => assert.ok(Math.abs(red[x]! - weights[i]!) < 1e-6, filter));
  }
});

stepTest("flat pictures stay flat, whatever is in the padding", async (run) => {
  for (const filter of RESIZE_FILTERS) {
    for (
      const [pixelFormat, value] of [["yuv420p", 255], ["p010", 0xffc0], ["rgba64", 65535]] as const
    ) {
      const flat = (width: number, height: number) =>
        frameOf({ width, height, pixelFormat }, () => value);
      const [result] = await run(resize({ width: 21, height: 30, filter }), [flat(37, 13)]);
      assertSameFrame(result!, flat(21, 30), 0, filter);
    }
  }
});

stepTest("one-pixel stripes reduced eight times are even grey", async (run) => {
  const stripes = [(x: number) => x % 2 * 200, (_: number, y: number) => y % 2 * 200];
  for (const filter of RESIZE_FILTERS) {
    const clip = stripes.map((value) => frameOf(gray(96, 96), value));
    for (const result of await run(resize({ width: 12, height: 12, filter }), clip)) {
      assert.deepEqual(new Set(result.view(4, 4, 4, 4).bytes()), new Set([100]), filter);
    }
  }
});

stepTest("chroma keeps its place against luma at each siting", async (run) => {
  const sites = { left: [0.5, 1], center: [1, 1], topleft: [0.5, 0.5] } as const;
  for (const [siting, [across, down]] of Object.entries(sites)) {
    // U and V hold each chroma sample's own position, as a share of the picture.
    const positions = (side: number) =>
      frameOf(
        {
          width: side,
          height: side,
          pixelFormat: "yuv420p16",
          siting: siting as keyof typeof sites,
        },
        (x, y, plane) => [0, 2 * x + across, 2 * y + down][plane]! / side * 48000,
      );
    const [result] = await run(resize({ width: 48, height: 48 }), [positions(24)]);
    assertSameFrame(result!.view(8, 8, 32, 32), positions(48).view(8, 8, 32, 32), 1, siting);
  }
});

stepTest("transparent pixels do not darken their neighbours", async (run) => {
  for (const [pixelFormat, top] of [["rgba", 255], ["bgra64", 65535], ["rgbaf32", 1]] as const) {
    const halfWhite = frameOf({ width: 22, height: 4, pixelFormat }, (x) => x < 11 ? top : 0);
    for (const filter of RESIZE_FILTERS) {
      const pixels = samples((await run(resize({ width: 5, height: 3, filter }), [halfWhite]))[0]!);
      const [red, , , alpha] = pixels.slice(8, 12);
      assert.ok(alpha! > 0.3 * top && alpha! < 0.8 * top, `${filter}: alpha ${alpha}`);
      assert.ok(Math.abs(red! - top) < 1e-5 * top, `${filter} ${pixelFormat}: red ${red}`);
    }
  }
});

stepTest("the worst overshoot at 16 bits clips and does not wrap", async (run) => {
  const sign = (i: number) => [-1, 1, -1, 1, 1, -1, 1, -1][i - 7] ?? 1;
  for (const peak of [65535, 0]) {
    const format = { width: 20, height: 20, pixelFormat: "gray16" } as const;
    const worst = frameOf(format, (x, y) => sign(x) === sign(y) ? peak : 65535 - peak);
    const [result] = await run(resize({ width: 30, height: 30, filter: "bicubic-hq" }), [worst]);
    assert.equal(samples(result!)[16 * 30 + 16], peak);
  }
});

Deno.test("fixed-point weights come within a code of single precision", async () => {
  const random = new Random(5);
  for (const filter of RESIZE_FILTERS) {
    const bytes = randomFrame({ width: 61, height: 47, pixelFormat: "rgb24" }, random, "noise");
    const floats = frameOf({ ...bytes.format, pixelFormat: "rgbf32" }, () => 0);
    floats.planes[0]!.data.set(bytes.bytes());
    const step = resize({ width: random.int(5, 130), height: random.int(5, 100), filter });
    const exact = samples((await runReference(step, [floats]))[0]!);
    samples((await runReference(step, [bytes]))[0]!).forEach((code, i) => {
      assert.ok(Math.abs(code - Math.min(Math.max(exact[i]!, 0), 255)) < 0.6, filter);
    });
  }
});

Deno.test("resized P010 is resized planar 10-bit, with its low bits zero", async () => {
  const planar = randomFrame(
    { width: 30, height: 22, pixelFormat: "yuv420p10" },
    new Random(6),
    "noise",
  );
  for (const filter of RESIZE_FILTERS) {
    const step = resize({ width: 17, height: 31, filter });
    const [expected] = await runReference(step, [planar]);
    assertSameFrame((await runReference(step, [toP010(planar)]))[0]!, toP010(expected!), 0, filter);
  }
});

Deno.test("the sample aspect changes to keep the picture's shape", () => {
  const aspect = (input: FrameFormat, width: number, height: number) =>
    resize({ width, height }).plan(input, SILENT).output.aspect;
  assert.deepEqual(aspect({ ...gray(720, 576), aspect: [64, 45] }, 1280, 720), [1, 1]);
  assert.deepEqual(aspect({ ...gray(1920, 1080), aspect: [1, 1] }, 1440, 1080), [4, 3]);
  assert.deepEqual(aspect(gray(320, 240), 320, 120), [1, 2]);
  assert.equal(aspect(gray(320, 240), 640, 480), undefined);
});

Deno.test("interlaced frames may change width but not height", async () => {
  const fields = frameOf({ ...gray(16, 8), fieldOrder: "bff" }, (_, y) => y % 2 * 200);
  const [narrow] = await runReference(resize({ width: 5, height: 8, filter: "lanczos" }), [fields]);
  assertSameFrame(narrow!, fields.view(0, 0, 5, 8));
  assert.equal(narrow!.format.fieldOrder, "bff");
  assert.throws(
    () => resize({ width: 16, height: 4 }).plan(fields.format, SILENT),
    /deinterlace --size 16x4/,
  );
});

Deno.test("a bad size or filter is refused at once", () => {
  for (const width of [0, -4, 1.5, NaN, 32769]) {
    assert.throws(() => resize({ width, height: 8 }), /from 1 to 32768/);
  }
  assert.throws(
    () => resize({ width: 8, height: 8, filter: "spline" as never }),
    /"spline".*lanczos/,
  );
});
