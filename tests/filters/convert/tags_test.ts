import { convert, type ConvertOptions } from "../../../lib/filters/convert/mod.ts";
import type { FrameFormat } from "../../../lib/image/format.ts";
import { assert } from "../../support/assert.ts";
import { keptLog } from "../../support/colour.ts";

const SD = { width: 720, height: 576, pixelFormat: "yuv420p" } as const;
const HD = { width: 1280, height: 720, pixelFormat: "yuv420p" } as const;

function plan(input: FrameFormat, options: ConvertOptions) {
  const log = keptLog();
  return { ...convert(options).plan(input, log), said: log.lines.join("\n") };
}

Deno.test("an unknown matrix is chosen by size, with a note", () => {
  const toRgb = { to: { pixelFormat: "rgb24" } } as const;
  assert.match(plan(SD, toRgb).said, /assuming BT\.601, as players do for 720x576/);
  assert.match(plan(HD, toRgb).said, /assuming BT\.709, as players do for 1280x720/);
  assert.match(plan({ ...HD, transfer: "hlg" }, toRgb).said, /assuming BT\.2020/);
  assert.equal(plan({ ...SD, matrix: "709" }, toRgb).said, "");
  assert.equal(plan(SD, { ...toRgb, from: { matrix: "709" } }).said, "");
});

Deno.test("RGB gets the matrix that players expect, and limited range", () => {
  const { output, said } = plan({ ...HD, pixelFormat: "rgb24", range: "full" }, {
    to: { pixelFormat: "yuv420p" },
  });
  assert.deepEqual(output, { ...HD, matrix: "709", range: "limited" });
  assert.match(said, /Using the BT\.709 matrix/);
});

Deno.test("YCbCr becomes full-range RGB that keeps its other tags", () => {
  const kept = {
    ...SD,
    rate: [25, 1],
    fieldOrder: "tff",
    transfer: "bt1886",
    primaries: "601-625",
  } as const;
  const input = { ...kept, matrix: "601", range: "limited", siting: "left" } as const;
  const { output } = plan(input, { to: { pixelFormat: "rgb24" } });
  assert.deepEqual(output, { ...kept, pixelFormat: "rgb24", range: "full" });
});

Deno.test("repacking guesses nothing and invents no tags", () => {
  const { output, said } = plan(SD, { to: { pixelFormat: "p010" } });
  assert.deepEqual([output, said], [{ ...SD, pixelFormat: "p010" }, ""]);
});

Deno.test("describing the input changes its tags and not its pixels", () => {
  const from = { matrix: "709", range: "full", transfer: "hlg" } as const;
  const { output, cpu, gpu } = plan({ ...SD, matrix: "601" }, { from, to: { matrix: "709" } });
  assert.deepEqual([output, cpu, gpu], [{ ...SD, ...from }, undefined, undefined]);
});

Deno.test("the matrix follows new primaries unless one is asked for", () => {
  const input = { ...HD, matrix: "2020", transfer: "hlg", primaries: "2020" } as const;
  const to = { transfer: "bt1886", primaries: "709" } as const;
  assert.equal(plan(input, { to }).output.matrix, "709");
  assert.equal(plan(input, { to: { ...to, matrix: "601" } }).output.matrix, "601");
});

Deno.test("primaries stay unless asked, with a warning when HDR becomes SDR", () => {
  const { output, said } = plan({ ...HD, transfer: "pq" }, { to: { transfer: "bt1886" } });
  assert.deepEqual([output.primaries, output.matrix], ["2020", "2020"]);
  assert.match(said, /primaries stay BT\.2020/);
});

Deno.test("an unknown transfer function and primaries are guessed, with notes", () => {
  const { said } = plan(SD, { to: { primaries: "709" } });
  assert.match(said, /transfer function: assuming bt1886\n.*primaries: assuming 601-625/);
});

Deno.test("BT.2020 video that names no transfer function draws a hint of Apple Log", () => {
  const to = { transfer: "bt1886", primaries: "709" } as const;
  assert.match(plan({ ...HD, primaries: "2020" }, { to }).said, /give apple-log/);
  assert.doesNotMatch(plan(HD, { to }).said, /apple-log/);
});

Deno.test("dropping alpha, or a matrix that RGB has no use for, draws a warning", () => {
  const { said } = plan({ ...HD, pixelFormat: "rgba" }, {
    to: { pixelFormat: "rgb24", matrix: "709" },
  });
  assert.match(said, /Dropping the alpha/);
  assert.match(said, /rgb24 has no matrix/);
});

Deno.test("bad options are refused at once, with the choices", () => {
  const cases: [unknown, RegExp][] = [
    [{ to: { matrix: "bt709" } }, /Unknown matrix "bt709": choose 601, 709, 2020/],
    [{ from: { transfer: "slog" } }, /Unknown transfer "slog": choose bt1886, srgb, pq, hlg/],
    [{ to: { pixelFormat: "yuyv" } }, /Unknown pixel format "yuyv"/],
    [{ to: { format: "rgb24" } }, /convert's to: there is no option "format", only { pixelFormat/],
    [{ matrix: "709" }, /convert: there is no option "matrix", only { from, to, light }/],
    [{ to: "rgb24" }, /convert: to must be an object/],
    [{ light: { peak: NaN } }, /peak of NaN/],
    [{ light: { black: 300 } }, /black of 300/],
  ];
  for (const [options, message] of cases) {
    assert.throws(() => convert(options as ConvertOptions), message);
  }
  assert.throws(
    () => plan(SD, { to: { pixelFormat: "rgbf32", range: "limited" } }),
    /always full range/,
  );
});
