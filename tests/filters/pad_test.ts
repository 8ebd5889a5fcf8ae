import { SILENT } from "../../lib/base/log.ts";
import { pad } from "../../lib/filters/pad/mod.ts";
import type { FrameFormat } from "../../lib/image/format.ts";
import { assert } from "../support/assert.ts";
import { deviceTest } from "../support/devices.ts";
import { assertSameFrame, randomFrame } from "../support/frames.ts";
import { Random } from "../support/random.ts";
import { assertMatchesReference, runReference } from "../support/steps.ts";

Deno.test("pad centres the picture on the format's own opaque black", async () => {
  const blacks: [Partial<FrameFormat>, number[]][] = [
    [{ pixelFormat: "yuv420p" }, [16, 128, 128]],
    [{ pixelFormat: "yuv420p", range: "full" }, [0, 128, 128]],
    [{ pixelFormat: "yuva422p10" }, [64, 512, 512, 1023]],
    [{ pixelFormat: "p010" }, [0x1000, 0x8000, 0x8000]],
    [{ pixelFormat: "bgra" }, [0, 0, 0, 255]],
    [{ pixelFormat: "rgbaf16" }, [0, 0, 0, 1]],
  ];
  for (const [tags, black] of blacks) {
    const picture = randomFrame(
      { width: 6, height: 4, pixelFormat: "gray", ...tags },
      new Random(1),
    );
    const [padded] = await runReference(pad({ width: 14, height: 8 }), [picture]);
    assertSameFrame(padded!.view(4, 2, 6, 4), picture);
    for (const [x, y] of [[0, 0], [2, 2], [10, 4], [12, 6]] as const) {
      const { planes } = padded!.view(x, y, 1, 1);
      assert.deepEqual(
        planes.flatMap(({ data, channels }) => [...data.subarray(0, channels)]),
        black,
      );
    }
  }
});

Deno.test("a pad that would swap the fields or does not fit names the nearest valid corner", () => {
  const input = { width: 8, height: 8, pixelFormat: "yuv420p", fieldOrder: "tff" } as const;
  const plan = (x: number, y: number) => pad({ width: 16, height: 16, x, y }).plan(input, SILENT);
  assert.throws(() => plan(2, 3), /y must be a multiple of 4.*corner is 2,4$/);
  assert.throws(() => plan(10, 0), /does not fit.*corner is 8,0$/);
  assert.throws(() => pad({ width: 6, height: 16 }).plan(input, SILENT), /crop or resize it first/);
});

deviceTest("pad on a device equals the reference", async (gpu) => {
  const random = new Random(8);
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
    const size = { width: random.int(1, 40), height: random.int(1, 20) };
    const clip = [0, 1].map(() => randomFrame({ ...size, pixelFormat }, random));
    const corner = { x: 4 * random.int(0, 5), y: 2 * random.int(0, 5) };
    await assertMatchesReference(gpu, pad({ width: 61, height: 33, ...corner }), clip, {
      random,
      onlyCopies: true,
    });
  }
});
