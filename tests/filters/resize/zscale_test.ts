import { convert } from "../../../lib/filters/convert/mod.ts";
import { resize } from "../../../lib/filters/resize/mod.ts";
import type { ResizeFilter } from "../../../lib/filters/resize/options.ts";
import type { Step } from "../../../lib/filters/step.ts";
import type { Frame } from "../../../lib/image/frame.ts";
import type { PixelFormat } from "../../../lib/image/pixel_format.ts";
import { photograph, PHOTOGRAPHS } from "../../support/colour.ts";
import { assertSameFrame, frameOf } from "../../support/frames.ts";
import { runReference } from "../../support/steps.ts";
import { nearTo, zscaleTest } from "../../support/zscale.ts";

// The filters that zscale has too. Its bicubic takes Mitchell and Netravali's B and C.
const FILTERS: [ResizeFilter, string][] = [
  ["bilinear", ":f=bilinear"],
  ["bicubic", ":f=bicubic:param_a=0:param_b=0.5"],
  ["bicubic-hs", ":f=bicubic:param_a=0:param_b=1"],
  ["lanczos", ":f=lanczos:param_a=3"],
];

// Smaller, larger, and wider but shorter than each photograph.
const SIZES = [[202, 134], [640, 800], [720, 226]] as const;

const run = async (step: Step, frame: Frame) => (await runReference(step, [frame]))[0]!;

zscaleTest("resized RGB photographs are within one code of zscale", async (zscale) => {
  for (const [photo, name] of PHOTOGRAPHS.entries()) {
    const input = photograph(name);
    for (const [index, [filter, options]] of FILTERS.entries()) {
      const [width, height] = SIZES[(photo + index) % SIZES.length]!;
      const output = await run(resize({ width, height, filter }), input);
      const label = `${name} to ${width}x${height} by ${filter}`;
      zscale(input, output.format, nearTo(output, label), options);
    }
  }
});

function mapCodes(frame: Frame, pixelFormat: PixelFormat, map: (code: number) => number): Frame {
  return frameOf({ ...frame.format, pixelFormat }, (x, y, plane) => {
    const { data, stride } = frame.planes[plane]!;
    return map(data[y * stride + x]!);
  });
}

// ffmpeg has no YCbCr of floats. In the middle half of 16 bits, overshoot between zscale's two
// passes is kept, as floats would keep it.
const widen = (code: number) => (code + 128) * 128;
const narrow = (code: number) => Math.min(Math.max(Math.round(code / 128 - 128), 0), 255);

zscaleTest("resized 4:2:0 is within one code of zscale, at every siting", async (zscale) => {
  for (const [photo, siting] of (["left", "center", "topleft"] as const).entries()) {
    const to = { pixelFormat: "yuv420p", matrix: "709", siting } as const;
    const input = await run(convert({ to }), photograph(PHOTOGRAPHS[photo]!));
    const deep = mapCodes(input, "yuv420p16", widen);
    for (const [index, [filter, options]] of FILTERS.entries()) {
      const [width, height] = SIZES[(photo + index) % SIZES.length]!;
      const output = await run(resize({ width, height, filter }), input);
      const label = `${siting} to ${width}x${height} by ${filter}`;
      const check = (expected: Frame) =>
        assertSameFrame(output, mapCodes(expected, "yuv420p", narrow), 1, label);
      zscale(deep, { ...deep.format, width, height }, check, options);
    }
  }
});
