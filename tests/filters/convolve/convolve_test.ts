import { SILENT } from "../../../lib/base/log.ts";
import { convolve, type ConvolveOptions } from "../../../lib/filters/convolve/mod.ts";
import { FIR_FILTERS, type FirName } from "../../../lib/image/filter_tables.ts";
import type { Frame } from "../../../lib/image/frame.ts";
import { type PixelFormat, pixelLayout } from "../../../lib/image/pixel_format.ts";
import { assert } from "../../support/assert.ts";
import { deviceTest } from "../../support/devices.ts";
import { assertSameFrame, frameOf, randomFrame, toP010 } from "../../support/frames.ts";
import { Random } from "../../support/random.ts";
import { assertMatchesReference, runReference } from "../../support/steps.ts";

const NAMES = Object.keys(FIR_FILTERS) as FirName[];
const FORMATS: PixelFormat[] = [
  "gray",
  "yuv420p",
  "yuva422p10",
  "nv12",
  "p010",
  "gray16",
  "rgb24",
  "rgb48",
  "bgra",
  "rgba64",
  "rgbf16",
  "rgbaf16",
  "rgbf32",
  "bgraf32",
];

const apply = async (options: ConvolveOptions, frame: Frame) =>
  (await runReference(convolve(options), [frame]))[0]!;
const rowOf = (samples: number[]) =>
  frameOf({ width: samples.length, height: 1, pixelFormat: "gray" }, (x) => samples[x]!);
const filterRow = async (
  options: ConvolveOptions,
  samples: number[],
) => [...(await apply(options, rowOf(samples))).bytes()];

Deno.test("every named filter keeps a flat picture as it is", async () => {
  for (const taps of NAMES) {
    for (
      const [pixelFormat, value] of [["yuv420p", 77], ["p010", 0xffc0], ["rgb48", 65535]] as const
    ) {
      const flat = frameOf({ width: 7, height: 5, pixelFormat }, () => value);
      assertSameFrame(await apply({ taps }, flat), flat, 0, taps);
    }
  }
});

Deno.test("the first tap weighs the left, borders mirror, and halves round up", async () => {
  assert.deepEqual(await filterRow({ taps: [1, 0, 0] }, [1, 2, 3, 4]), [2, 1, 2, 3]);
  assert.deepEqual(await filterRow({ taps: [1, 2, 1] }, [0, 0, 2, 0, 9]), [0, 1, 1, 3, 5]);
  assert.deepEqual(await filterRow({ taps: [-1, -2, -1] }, [0, 0, 2, 0, 9]), [0, 1, 1, 3, 5]);
  assert.deepEqual(await filterRow({ taps: [1, 1, 1, 1, 1, 1, 1] }, [7, 0]), [3, 4]);
});

Deno.test("band-pass filters sharpen by an amount, and clip", async () => {
  // A quarter of a cycle a pixel is the peak of "sharpen".
  const wave = [110, 100, 90, 100, 110];
  assert.deepEqual(await filterRow({ taps: "sharpen" }, wave), [120, 100, 80, 100, 120]);
  assert.deepEqual(await filterRow({ taps: "sharpen", amount: 0.3 }, wave), [
    113,
    100,
    87,
    100,
    113,
  ]);
  assert.deepEqual(await filterRow({ taps: "sharpen", amount: 0 }, wave), wave);
  assert.deepEqual(await filterRow({ taps: "sharpen", amount: 16 }, wave), [255, 100, 0, 100, 255]);
});

Deno.test("a divisor and an offset give the plain response, with grey chroma and alpha kept", async () => {
  const format = { width: 3, height: 3, pixelFormat: "yuva444p" } as const;
  const ramp = frameOf(format, (x, _y, plane) => [10 * x, 90, 200, 7 * x][plane]!);
  const edges = await apply(
    { taps: [[-1, 0, 1], [-2, 0, 2], [-1, 0, 1]], divisor: 8, offset: 50 },
    ramp,
  );
  assertSameFrame(
    edges,
    frameOf(format, (x, _y, plane) => [x === 1 ? 60 : 50, 128, 128, 7 * x][plane]!),
  );
});

Deno.test("a row of taps equals the matrix that it stands for", async () => {
  const frame = randomFrame({ width: 9, height: 8, pixelFormat: "rgba64" }, new Random(1), "noise");
  const taps = [-1, 3, 9, 2, 1];
  const matrices = {
    both: taps.map((down) => taps.map((across) => down * across)),
    horizontal: [taps],
    vertical: taps.map((tap) => [tap]),
  };
  for (const direction of ["both", "horizontal", "vertical"] as const) {
    assertSameFrame(
      await apply({ taps, direction }, frame),
      await apply({ taps: matrices[direction] }, frame),
    );
  }
});

Deno.test("a matrix equals its sums written out", async () => {
  const frame = randomFrame({ width: 9, height: 12, pixelFormat: "rgb24" }, new Random(2), "noise");
  const taps = [[1, 2, 3], [4, -5, 6], [7, 8, 9], [0, 0, 1], [2, 0, 0]];
  const fold = (i: number, last: number) => last - Math.abs(last - Math.abs(i));
  const expected = frameOf(frame.format, (x, y, _plane, channel) => {
    const terms = taps.flatMap((row, j) =>
      row.map((tap, i) =>
        tap * frame.bytes()[27 * fold(y + j - 2, 11) + 3 * fold(x + i - 1, 8) + channel]!
      )
    );
    return Math.min(Math.max(Math.round(terms.reduce((a, b) => a + b) / 38), 0), 255);
  });
  assertSameFrame(await apply({ taps }, frame), expected);
});

Deno.test("filtered P010 equals filtered planar 10-bit, with its low bits zero", async () => {
  const planar = randomFrame(
    { width: 9, height: 7, pixelFormat: "yuv420p10" },
    new Random(3),
    "noise",
  );
  for (const taps of ["boost-detail", [1, 1, 1]] as const) {
    assertSameFrame(await apply({ taps }, toP010(planar)), toP010(await apply({ taps }, planar)));
  }
});

// For samples from 0 to 1 and filters of moderate gain.
const tolerance = (pixelFormat: PixelFormat) =>
  ({ u8: 0, u16: 0, f16: 2 ** -8, f32: 4e-6 })[pixelLayout(pixelFormat).sample];

deviceTest("the named filters equal their reference in every kind of format", async (gpu) => {
  const random = new Random(4);
  for (const [index, pixelFormat] of FORMATS.entries()) {
    for (const taps of gpu.emulated ? [NAMES[index % NAMES.length]!] : NAMES) {
      const [width, height] = gpu.emulated ? [45, 35] : [random.int(1, 520), random.int(1, 100)];
      const frame = randomFrame({ width, height, pixelFormat }, random);
      await assertMatchesReference(gpu, convolve({ taps }), [frame], {
        random,
        label: taps,
        tolerance: tolerance(pixelFormat),
      });
    }
  }
});

deviceTest("any taps at any size equal their reference", async (gpu) => {
  const random = new Random(5);
  for (let trial = 0; trial < (gpu.emulated ? 28 : 560); trial++) {
    const pixelFormat = FORMATS[trial % FORMATS.length]!;
    const { float } = pixelLayout(pixelFormat);
    const side = () => random.pick([1, 3, 5, 9, 31]);
    const row = (length: number, most: number) =>
      Array.from({ length }, () => random.int(float ? 1 : -most >> 1, most) || 1);
    const across = side();
    const options: ConvolveOptions = random.int(0, 2)
      ? {
        taps: row(across, random.pick([3, 1000])),
        direction: random.pick(["both", "both", "horizontal", "vertical"] as const),
      }
      : { taps: Array.from({ length: side() }, () => row(across, 30)) };
    const scaling = float || random.int(0, 2)
      ? {}
      : { divisor: random.int(1, 5000), offset: random.int(-255, 255) };
    const width = random.pick([1, 2, 31, 33, 43, 65, 129, 143]);
    const height = random.pick(gpu.emulated ? [1, 2, 9] : [1, 2, 9, 32, 33, 70]);
    await assertMatchesReference(gpu, convolve({ ...options, ...scaling }), [
      randomFrame({ width, height, pixelFormat }, random),
    ], {
      random,
      label: JSON.stringify({ ...options, ...scaling }),
      tolerance: tolerance(pixelFormat),
    });
  }
});

deviceTest("the largest sums do not overflow, even from junk above the depth", async (gpu) => {
  for (const pixelFormat of ["gray", "gray10", "p010", "gray16"] as const) {
    const frame = frameOf(
      { width: 9, height: 9, pixelFormat },
      (x, y) => (x + y) % 2 || x > 5 ? 65535 : 0,
    );
    for (
      const taps of [[-8000, 16767, -8000], [1, 32765, 1], [[-8000, 16767, -8000]], [45, 91, 45]]
    ) {
      await assertMatchesReference(gpu, convolve({ taps }), [frame]);
    }
  }
});

deviceTest("a NaN spreads only as far as the taps that are not zero", async (gpu) => {
  const format = { width: 9, height: 9, pixelFormat: "rgbf32" } as const;
  const within = (reach: number) =>
    frameOf(format, (x, y) => Math.max(Math.abs(x - 4), Math.abs(y - 4)) <= reach ? NaN : 0.5);
  assertSameFrame(await apply({ taps: "blur-tent" }, within(0)), within(1));
  await assertMatchesReference(gpu, convolve({ taps: "blur-tent" }), [within(0)]);
});

Deno.test("convolve warns when it would mix fields", () => {
  const warnings: string[] = [];
  const log = { ...SILENT, warn: (message: string) => void warnings.push(message) };
  const format = { width: 4, height: 4, pixelFormat: "gray", fieldOrder: "tff" } as const;
  convolve({ taps: "sharpen", direction: "horizontal" }).plan(format, log);
  assert.deepEqual(warnings, []);
  convolve({ taps: "sharpen" }).plan(format, log);
  assert.match(warnings.join(), /deinterlace/);
});

Deno.test("convolve names what is wrong and the choices", () => {
  const cases: [object, RegExp][] = [
    [{ taps: "blur" }, /Unknown filter "blur": choose blur-box, .*lowpass-checkerboard/],
    [{ taps: [] }, /with 0 taps: give an odd number/],
    [{ taps: [1, 1] }, /with 2 taps: give an odd number/],
    [{ taps: Array(33).fill(1) }, /up to 31/],
    [{ taps: [[1], [1, 1, 1], [1]] }, /differ in length/],
    [{ taps: [0.25, 0.5, 0.25] }, /tap of 0.25: give whole numbers/],
    [{ taps: [0, 0, 0] }, /add up to 0/],
    [{ taps: [40000] }, /from 1 to 32767/],
    [{ taps: "fill-checkerboard", direction: "vertical" }, /two-dimensional/],
    [{ taps: "blur-box", amount: 2 }, /it is for sharpen/],
    [{ taps: "sharpen", amount: NaN }, /from 0 to 16/],
    [{ taps: [1], divisor: 0 }, /divisor of 0/],
    [{ taps: [1], offset: 256 }, /gray with an offset of 256/],
  ];
  for (const [options, message] of cases) {
    const plan = () =>
      convolve(options as ConvolveOptions).plan(
        { width: 1, height: 1, pixelFormat: "gray" },
        SILENT,
      );
    assert.throws(plan, message);
  }
});
