import { DeviceFrame, Frame, type FrameFormat } from "../../../lib/image/mod.ts";
import { estimateMotion, type Motion } from "../../../lib/video/mod.ts";
import { assert } from "../../support/assert.ts";
import { deviceTest, gpuTest } from "../../support/devices.ts";
import { randomFrame } from "../../support/frames.ts";
import { Random } from "../../support/random.ts";
import type { Context } from "../../../mod.ts";
import { panning } from "./pan.ts";
import { panIn, SMALL } from "./support.ts";

/** The share of the blocks in the middle half whose vector is within `distance` of `move`. */
function shareNear({ columns, rows, vectors }: Motion, [x, y]: number[], distance: number): number {
  let [near, all] = [0, 0];
  for (let row = rows >> 2; row < rows * 0.75; row++) {
    for (let column = columns >> 2; column < columns * 0.75; column++, all++) {
      const at = 2 * (row * columns + column);
      if (Math.hypot(vectors[at]! - x!, vectors[at + 1]! - y!) <= distance) near++;
    }
  }
  return near / all;
}

Deno.test("a pan is found to a fraction of a pixel, whether it is slow or fast", async () => {
  for (const speed of [[0.3, -0.2], [-2.5, 1.25], [13.4, -9.7]]) {
    const [from, to] = panning({ ...SMALL, width: 160, height: 112 }, 2, { speed });
    const motion = await estimateMotion(from!, to!);
    assert.deepEqual([motion.blockSize, motion.columns, motion.rows], [4, 40, 28]);
    // A block inside a large disc is flat, and shows no motion.
    assert.ok(shareNear(motion, speed, 0.15) > 0.8, `${speed}: ${shareNear(motion, speed, 0.15)}`);
  }
});

Deno.test("a still or flat picture has no motion at all", async () => {
  for (const frame of [panning(SMALL, 1)[0]!, Frame.alloc(SMALL)]) {
    assert.deepEqual(new Set((await estimateMotion(frame, frame.clone())).vectors), new Set([0]));
  }
});

Deno.test("the motion is the same at every depth and in every layout", async () => {
  const found = async (pixelFormat: FrameFormat["pixelFormat"]) => {
    const [from, to] = panIn({ ...SMALL, pixelFormat }, 2);
    return await estimateMotion(from!, to!);
  };
  for (const name of ["p010", "yuv444p16", "bgra"] as const) {
    assert.deepEqual(await found(name), await found("gray"), name);
  }
});

async function assertSameMotion(gpu: Context, format: FrameFormat, random: Random): Promise<void> {
  const pairs = [panIn(format, 2), [0, 1].map(() => randomFrame(format, random, "extremes"))];
  for (const [from, to] of pairs) {
    using a = DeviceFrame.upload(gpu, from!), b = DeviceFrame.upload(gpu, to!);
    assert.deepEqual(await estimateMotion(a, b), await estimateMotion(from!, to!));
  }
}

deviceTest("a device finds the very same vectors", async (gpu) => {
  const random = new Random(1);
  await assertSameMotion(gpu, { width: 29, height: 25, pixelFormat: "yuv420p10" }, random);
  await assertSameMotion(gpu, { width: 1, height: 1, pixelFormat: "rgb24" }, random);
});

gpuTest(
  "a GPU finds the very same vectors through every level",
  (gpu) => assertSameMotion(gpu, { width: 723, height: 487, pixelFormat: "nv12" }, new Random(2)),
);

Deno.test("frames that cannot be compared are refused", async () => {
  const frame = Frame.alloc(SMALL), floats = Frame.alloc({ ...SMALL, pixelFormat: "rgbf32" });
  await assert.rejects(estimateMotion(frame, floats), /40x32 yuv420p, not 40x32 rgbf32/);
  await assert.rejects(estimateMotion(floats, floats), /convert it to an integer format/);
  await assert.rejects(estimateMotion(frame, null as never), /two Frames or two DeviceFrames/);
});
