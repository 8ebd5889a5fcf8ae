import { f64 } from "../../../lib/cuda/types/parameters.ts";
import type { Context } from "../../../lib/cuda/context.ts";
import { channelsOf, meansOf } from "../../../lib/filters/measure/figures.ts";
import { differenceLaunch } from "../../../lib/filters/measure/launch.ts";
import { sumDifferences } from "../../../lib/filters/measure/reference.ts";
import { describeShape, type FrameFormat } from "../../../lib/image/format.ts";
import type { Frame } from "../../../lib/image/frame.ts";
import { assert } from "../../support/assert.ts";
import { deviceTest, gpuTest } from "../../support/devices.ts";
import { frameOf, randomFrame, withJunkPadding } from "../../support/frames.ts";
import { Random } from "../../support/random.ts";
import { uploadAmongJunk } from "../../support/upload.ts";

async function assertSameSums(gpu: Context, a: Frame, b: Frame, random: Random): Promise<void> {
  const expected = sumDifferences(withJunkPadding(a, random), withJunkPadding(b, random));
  using first = uploadAmongJunk(gpu, a, random), second = uploadAmongJunk(gpu, b, random);
  using sums = gpu.alloc(f64, expected.length).fill(NaN);
  differenceLaunch(a.format)(first, second, sums, gpu.stream);
  const channels = channelsOf(a.format);
  assert.deepEqual(
    meansOf(channels, await sums.read()),
    meansOf(channels, expected),
    describeShape(a.format),
  );
}

const SHAPES: readonly FrameFormat[] = [
  { width: 509, height: 9, pixelFormat: "yuv420p" },
  { width: 21, height: 71, pixelFormat: "yuva422p" },
  { width: 1, height: 1, pixelFormat: "gray" },
  { width: 37, height: 19, pixelFormat: "nv12" },
  { width: 259, height: 10, pixelFormat: "rgb24" },
  { width: 35, height: 18, pixelFormat: "yuv420p10" },
  { width: 13, height: 11, pixelFormat: "rgba64" },
];

deviceTest("the kernel's sums for PSNR and SSIM are the CPU's, bit for bit", async (gpu) => {
  const random = new Random(1);
  for (const format of SHAPES) {
    await assertSameSums(
      gpu,
      randomFrame(format, random, "noise"),
      randomFrame(format, random),
      random,
    );
  }
});

deviceTest("codes beyond a format's depth count as its peak on both back ends", async (gpu) => {
  const random = new Random(2), format = { width: 16, height: 16, pixelFormat: "gray10" } as const;
  await assertSameSums(
    gpu,
    frameOf(format, () => random.int(0, 65535)),
    randomFrame(format, random),
    random,
  );
});

gpuTest("the sums hold the greatest difference and likeness of large frames", async (gpu) => {
  const random = new Random(3);
  for (
    const pixelFormat of ["yuv420p", "gray12", "gray13", "p010", "p016", "bgra", "rgb48"] as const
  ) {
    const format = { width: 2051, height: 1083, pixelFormat };
    const noise = randomFrame(format, random, "noise"), { depth, shift } = noise.layout;
    const white = frameOf(format, () => 2 ** depth - 1 << shift);
    for (const other of [frameOf(format, () => 0), white, noise]) {
      await assertSameSums(gpu, white, other, random);
    }
  }
});
