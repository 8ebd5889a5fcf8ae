import { SILENT } from "../../../lib/base/log.ts";
import { deinterlace } from "../../../lib/filters/deinterlace/mod.ts";
import type { FrameFormat } from "../../../lib/image/format.ts";
import { assert } from "../../support/assert.ts";
import { assertSameFrame, frameOf, randomFrame, toP010 } from "../../support/frames.ts";
import { Random } from "../../support/random.ts";
import { runReference, stepTest } from "../../support/steps.ts";

const numbers = (text: string) =>
  text.trim().split("\n").map((l) => l.trim().split(" ").map(Number));

const COLUMNS = numbers(`
  20 30 60 50 120 90 200 130 90 240 40 10
  25 70 40 55 150 100 60 135 170 220 35 80
  90 60 45 140 110 104 30 20 180 100 250 75`);

const PICTURES = {
  "bwdif": numbers(`
    20 28 60 85 120 180 200 160 90 45 40 34
    30 30 40 50 95 90 101 130 170 240 82 10
    25 32 40 77 150 111 60 91 170 118 35 35
    70 70 62 55 114 100 72 135 177 220 150 80
    90 67 45 77 110 75 30 77 180 215 250 250
    50 60 94 140 141 104 48 20 52 100 94 75`),
  "bwdif-classic": numbers(`
    20 32 60 85 120 180 200 160 90 55 40 19
    21 30 36 50 95 90 101 130 170 240 82 10
    25 30 40 107 150 110 60 120 170 110 35 41
    49 70 62 55 85 100 112 135 198 220 160 80
    90 61 45 81 110 74 30 79 180 253 250 143
    65 60 100 140 141 104 48 20 52 100 97 75`),
};

const TFF: FrameFormat = { width: 4, height: 12, pixelFormat: "gray", fieldOrder: "tff" };

for (const method of ["bwdif", "bwdif-classic"] as const) {
  stepTest(`${method} gives the worked example`, async (run) => {
    const clip = COLUMNS.map((column) => frameOf(TFF, (_, y) => column[y]!));
    const pictures = await run(deinterlace({ method }), clip);
    const columns = pictures.map((frame) => [...frame.bytes().filter((_, i) => i % 4 === 3)]);
    assert.deepEqual(columns, PICTURES[method]);
  });

  stepTest(`${method} shows each field once`, async (run) => {
    const frame = frameOf({ ...TFF, height: 24 }, (_, y) => y % 2 ? 200 : 50);
    const pictures = await run(deinterlace({ method }), [frame, frame]);
    // The classic method's clamped borders reach into the other field.
    const margin = method === "bwdif" ? 0 : 3;
    const values = (i: number) => new Set(pictures[i]!.view(0, margin, 4, 24 - 2 * margin).bytes());
    assert.deepEqual([values(0), values(3)], [new Set([50]), new Set([200])]);
  });
}

stepTest("row padding does not leak into a flat picture", async (run) => {
  const flat = frameOf({ ...TFF, width: 37, height: 41, pixelFormat: "yuv420p" }, () => 77);
  for (const picture of await run(deinterlace(), [flat, flat, flat])) {
    assertSameFrame(picture, flat);
  }
});

stepTest("filtered P010 is filtered planar 10-bit, with its low bits zero", async (run) => {
  const random = new Random(3);
  const format = { ...TFF, width: 22, height: 40, pixelFormat: "yuv420p10" } as const;
  const planar = [0, 1, 2].map(() => randomFrame(format, random, "noise"));
  const expected = (await runReference(deinterlace(), planar)).map(toP010);
  const actual = await run(deinterlace(), planar.map(toP010));
  expected.forEach((frame, i) => assertSameFrame(actual[i]!, frame));
});

stepTest(
  "a stated field order overrides the flag, and a mixed clip follows each frame",
  async (run) => {
    const clip = (fieldOrder: FrameFormat["fieldOrder"]) =>
      [1, 2, 3].map((seed) => randomFrame({ ...TFF, fieldOrder }, new Random(seed), "noise"));
    const top = await run(deinterlace(), clip("tff"));
    const bottom = await run(deinterlace(), clip("bff"));
    assert.notDeepEqual(top[2]!.bytes(), bottom[2]!.bytes());

    const overridden = await run(deinterlace({ fieldOrder: "bff" }), clip("progressive"));
    bottom.forEach((frame, i) => assertSameFrame(overridden[i]!, frame));

    const mixed = clip("mixed");
    mixed.forEach((frame, i) => frame.fieldOrder = i === 1 ? "bff" : "tff");
    const pictures = await run(deinterlace(), mixed);
    pictures.forEach((frame, i) => assertSameFrame(frame, (i >> 1 === 1 ? bottom : top)[i]!));
  },
);

Deno.test("field rate doubles the frames and the rate, and frame rate keeps both", async () => {
  for (const count of [1, 2, 3]) {
    const clip = Array(count).fill(frameOf({ ...TFF, rate: [30000, 1001] }, () => 9));
    for (const [rate, factor] of [["field", 2], ["frame", 1]] as const) {
      const pictures = await runReference(deinterlace({ rate }), clip);
      assert.equal(pictures.length, factor * count);
      assert.deepEqual(pictures[0]!.format.rate, [factor * 30000, 1001]);
      assert.equal(pictures[0]!.format.fieldOrder, "progressive");
    }
  }
});

Deno.test("only unmarked input with no stated order draws a warning", () => {
  const warnings: string[] = [];
  const log = { ...SILENT, warn: (message: string) => warnings.push(message) };
  deinterlace().plan(TFF, log);
  deinterlace({ fieldOrder: "bff" }).plan({ ...TFF, fieldOrder: "progressive" }, log);
  assert.equal(warnings.length, 0);
  deinterlace().plan({ ...TFF, fieldOrder: "unknown" }, log);
  assert.match(warnings.join(), /top field first/);
});

Deno.test("an unknown method and a float format are refused by name", () => {
  assert.throws(() => deinterlace({ method: "yadif" as never }), /"yadif".*bwdif, bwdif-classic/);
  assert.throws(() => deinterlace().plan({ ...TFF, pixelFormat: "rgbf32" }, SILENT), /rgbf32/);
});
