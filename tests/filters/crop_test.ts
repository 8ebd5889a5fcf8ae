import { SILENT } from "../../lib/base/log.ts";
import { crop } from "../../lib/filters/crop/mod.ts";
import type { FrameFormat } from "../../lib/image/format.ts";
import { assert } from "../support/assert.ts";
import { deviceTest } from "../support/devices.ts";
import { assertSameFrame, frameOf, randomFrame } from "../support/frames.ts";
import { Random } from "../support/random.ts";
import { assertMatchesReference, runReference } from "../support/steps.ts";

const NTSC: FrameFormat = { width: 720, height: 480, pixelFormat: "yuv420p" };

Deno.test("crop keeps the rectangle in every plane, and centres it by default", async () => {
  const format = { width: 16, height: 12, pixelFormat: "yuv420p" } as const;
  const clip = [frameOf(format, (x, y) => 16 * y + x)];
  const from = (left: number, top: number) =>
    frameOf({ ...format, width: 7, height: 4 }, (x, y, plane) => {
      const scale = plane ? 2 : 1;
      return 16 * (y + top / scale) + x + left / scale;
    });
  const [corner] = await runReference(crop({ width: 7, height: 4, x: 2, y: 6 }), clip);
  assertSameFrame(corner!, from(2, 6));
  assertSameFrame((await runReference(crop({ width: 7, height: 4 }), clip))[0]!, from(4, 4));
});

Deno.test("a crop that would split chroma or swap the fields names the nearest valid one", () => {
  const cases: [Partial<FrameFormat>, number, number, RegExp][] = [
    [{}, 3, 0, /x must be a multiple of 2.*700:400:2:0$/],
    [{ pixelFormat: "yuv411p" }, 7, 1, /x must be a multiple of 4.*700:400:8:1$/],
    [{ fieldOrder: "tff" }, 0, 2, /interlaced.*y must be a multiple of 4.*700:400:0:0$/],
    [{ fieldOrder: "bff", pixelFormat: "gray" }, 1, 5, /y must be a multiple of 2.*700:400:1:4$/],
    [{}, 40, 0, /reaches outside the 720x480 frame.*700:400:20:0$/],
  ];
  for (const [format, x, y, message] of cases) {
    const step = crop({ width: 700, height: 400, x, y });
    assert.throws(() => step.plan({ ...NTSC, ...format }, SILENT), { name: "RangeError", message });
  }
  assert.throws(() => crop({ width: 722, height: 4 }).plan(NTSC, SILENT), /only 720x480/);
  assert.throws(() => crop({ width: 8, height: 8, x: -2 }), /whole numbers from 0/);
  assert.throws(() => crop({ width: 0, height: 8 }), /0x8/);
});

deviceTest("crop on a device equals the reference", async (gpu) => {
  const random = new Random(7);
  for (
    const pixelFormat of [
      "gray",
      "yuv411p",
      "yuva420p10",
      "nv12",
      "p010",
      "rgb24",
      "rgbaf32",
    ] as const
  ) {
    const clip = [randomFrame({ width: 61, height: 33, pixelFormat }, random)];
    const [x, y] = [4 * random.int(0, 6), 2 * random.int(0, 6)];
    const step = crop({ x, y, width: random.int(1, 61 - x), height: random.int(1, 33 - y) });
    await assertMatchesReference(gpu, step, clip, { random, onlyCopies: true });
  }
});
