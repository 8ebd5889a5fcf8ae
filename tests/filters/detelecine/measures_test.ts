import { i32 } from "../../../lib/cuda/types/parameters.ts";
import { measureOnDevice } from "../../../lib/filters/detelecine/launch.ts";
import { measuresLength, tiling } from "../../../lib/filters/detelecine/measures.ts";
import { measureOnHost } from "../../../lib/filters/detelecine/reference.ts";
import { DeviceFrame } from "../../../lib/image/device_frame.ts";
import type { FrameFormat } from "../../../lib/image/format.ts";
import type { Frame } from "../../../lib/image/frame.ts";
import { PIXEL_FORMATS, pixelLayout } from "../../../lib/image/pixel_format.ts";
import { assert } from "../../support/assert.ts";
import { deviceTest, gpuTest } from "../../support/devices.ts";
import { frameOf, randomFrame, withJunkPadding } from "../../support/frames.ts";
import { Random } from "../../support/random.ts";
import type { Context } from "../../../mod.ts";

const INTEGER_FORMATS = PIXEL_FORMATS.filter((name) => !pixelLayout(name).float);

function onHost(previous: Frame, current: Frame): Int32Array {
  const measure = measureOnHost(tiling(current.format));
  measure(previous);
  return measure(current);
}

/** The definition, one sample at a time, with none of the packing that the real loops share. */
function plainly(previous: Frame, current: Frame): Int32Array {
  const { width, firstRow, pairs, across, down } = tiling(current.format);
  const sums = Array<number>(5 * across * down).fill(0);
  const fieldsAt = ({ planes: [plane], layout }: Frame, x: number, y: number): number[] =>
    [[1, 0, 10, 0, 5, 0], [0, 5, 0, 10, 0, 1]].map((weights) =>
      weights.reduce((sum, weight, row) => {
        const sample = plane!.data[(y + row) * plane!.stride + x]!;
        return sum + weight * Math.floor(sample / 2 ** (layout.depth + layout.shift - 8));
      }, 0) >> 1
    );
  for (let pair = 0; pair < pairs; pair++) {
    for (let x = 0; x < width; x++) {
      const [topBefore, bottomBefore] = fieldsAt(previous, x, firstRow + 2 * pair);
      const [top, bottom] = fieldsAt(current, x, firstRow + 2 * pair);
      const tile = Math.floor(pair / 16) * across + Math.floor(x / 32);
      [[top, bottom], [top, bottomBefore], [bottom, topBefore], [top, topBefore], [
        bottom,
        bottomBefore,
      ]].forEach(([a, b], sum) => sums[5 * tile + sum]! += (a! - b!) ** 2);
    }
  }
  assert.ok(sums.every((sum) => sum < 2 ** 31));
  return Int32Array.from(sums);
}

Deno.test("the measures equal their definition in every integer format", () => {
  const random = new Random(1);
  for (const pixelFormat of INTEGER_FORMATS) {
    const format = { width: random.int(1, 36), height: random.pick([6, 7, 9, 39]), pixelFormat };
    const [previous, current] = [0, 1].map(() =>
      withJunkPadding(randomFrame(format, random, "noise"), random)
    );
    assert.deepEqual(onHost(previous!, current!), plainly(previous!, current!), pixelFormat);
  }
});

Deno.test("the worst combing does not overflow a tile", () => {
  const format: FrameFormat = { width: 32, height: 36, pixelFormat: "gray" };
  const combed = frameOf(format, (_, y) => y % 2 * 255);
  const most = 32 * 16 * (8 * 255) ** 2;
  assert.deepEqual([...onHost(combed, combed)], [most, most, most, 0, 0]);
});

Deno.test("the rows at a picture's top and bottom are not measured", () => {
  const format: FrameFormat = { width: 8, height: 480, pixelFormat: "gray" };
  const isMeasured = (row: number): boolean =>
    onHost(frameOf(format, () => 0), frameOf(format, (_, y) => y === row ? 255 : 0)).some(Boolean);
  assert.deepEqual([7, 8, 471, 472].map(isMeasured), [false, true, true, false]);
});

async function assertKernelAgrees(gpu: Context, formats: readonly FrameFormat[]): Promise<void> {
  const random = new Random(2);
  for (const format of formats) {
    using resources = new DisposableStack();
    const frames = [randomFrame(format, random, "noise"), randomFrame(format, random, "extremes")];
    const [previous, current] = frames.map((frame, index) => {
      const copy = resources.use(DeviceFrame.alloc(gpu, format, { padding: 40 * index }));
      copy.memory.fill(0xa5 >> index);
      copy.copyFrom(frame);
      return copy;
    });
    const tiles = tiling(format);
    // One more than is needed, to catch a write past the end.
    const measures = resources.use(gpu.alloc(i32, measuresLength(tiles) + 1)).fill(-1);
    measureOnDevice(previous!, current!, tiles, measures, gpu.stream);
    assert.deepEqual(
      await measures.read(),
      Int32Array.of(...onHost(frames[0]!, frames[1]!), -1),
      JSON.stringify(format),
    );
  }
}

deviceTest("the kernel's measures equal the CPU's", (gpu) =>
  assertKernelAgrees(gpu, [
    { width: 1, height: 6, pixelFormat: "gray" },
    { width: 131, height: 39, pixelFormat: "yuv420p" },
    { width: 15, height: 9, pixelFormat: "rgb24" },
    { width: 67, height: 12, pixelFormat: "yuv422p10" },
  ]));

gpuTest(
  "the kernel's measures equal the CPU's in every format and at full size",
  (gpu) =>
    assertKernelAgrees(gpu, [
      ...INTEGER_FORMATS.map((pixelFormat, i) => ({ width: 130 + i, height: 70 + i, pixelFormat })),
      { width: 720, height: 480, pixelFormat: "yuv420p" },
      { width: 1920, height: 1080, pixelFormat: "p010" },
    ]),
);
