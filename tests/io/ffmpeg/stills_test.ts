import { dirname } from "node:path";
import type { FrameFormat } from "../../../lib/image/format.ts";
import { Frame } from "../../../lib/image/frame.ts";
import { encodePng } from "../../../lib/io/pictures/png.ts";
import { assert } from "../../support/assert.ts";
import { ffmpegTest } from "../../support/ffmpeg.ts";
import { frameOf } from "../../support/frames.ts";
import { copy, p3Profile, readAll, tiffBytes } from "../support.ts";
import { assertHas, weftWith } from "./clips.ts";

ffmpegTest("what a picture's format cannot hold is named in a warning", async (ffmpeg, file) => {
  const cases: [Partial<FrameFormat>, string, RegExp][] = [
    [{ pixelFormat: "rgba" }, "alpha.jpg", /cannot keep the alpha/],
    [{ transfer: "hlg", primaries: "2020" }, "hdr.tif", /--to-transfer srgb --to-primaries 709/],
    [{}, "srgb.exr", /--to-transfer linear/],
    [{ pixelFormat: "rgba64" }, "all.tif", /^$/],
  ];
  for (const [tags, name, warning] of cases) {
    const picture = Frame.alloc({ width: 16, height: 16, pixelFormat: "rgb24", ...tags });
    Deno.writeFileSync(file("in.png"), encodePng(picture));
    const { code, stderr } = await weftWith(
      ffmpeg,
      "convert",
      file("in.png"),
      file(name),
      "--quiet",
    );
    assert.equal(code, 0, stderr);
    assert.match(stderr, warning, name);
  }
});

ffmpegTest("a colour profile goes through JPEG, and its loss is named", async (ffmpeg, file) => {
  const options = { ffmpeg: ffmpeg.path };
  const picture = Frame.alloc({ width: 16, height: 16, pixelFormat: "rgb24" });
  Deno.writeFileSync(file("in.png"), encodePng(picture, p3Profile(2.4)));
  assert.deepEqual((await copy(file("in.png"), file("out.jpg"), options)).warnings, []);
  const { input, warnings } = await copy(file("out.jpg"), file("out.bmp"), options);
  assertHas(input.format, { primaries: "p3", transfer: "bt1886" });
  assert.match(warnings.join("|"), /^[^|]*cannot keep the ICC colour profile[^|]*$/);
});

ffmpegTest("a TIFF is turned upright, and its other pages are named", async (ffmpeg, file) => {
  // Width, height, depth, no compression, grey, and where its one strip lies.
  const page = { 256: 3, 257: 2, 258: 8, 259: 1, 262: 1, 273: 8, 274: 6, 278: 2, 279: 6 };
  const thumbnail = { 254: 1, ...page };
  Deno.writeFileSync(file("in.tif"), tiffBytes([page, page, thumbnail, page], "abcdef"));
  const { frames, warnings } = await readAll(file("in.tif"), { ffmpeg: ffmpeg.path });
  assert.deepEqual([frames[0]!.width, new TextDecoder().decode(frames[0]!.bytes())], [2, "daebfc"]);
  assert.match(warnings.join(), /2 pages of the 3/);
});

ffmpegTest("OpenEXR keeps light above 1", async (ffmpeg, file) => {
  const options = { ffmpeg: ffmpeg.path };
  const raw = { width: 3, height: 2, pixelFormat: "rgbaf32", transfer: "linear" } as const;
  let next = 0;
  const picture = frameOf(raw, () => next++ / 4);
  Deno.writeFileSync(file("in.raw"), picture.bytes());
  assert.deepEqual((await copy(file("in.raw"), file("out.exr"), { ...options, raw })).warnings, []);
  assert.deepEqual((await readAll(file("out.exr"), options)).frames[0]!.bytes(), picture.bytes());
});

ffmpegTest("a %d in an OpenEXR picture's name is no pattern", async (ffmpeg, file) => {
  await ffmpeg.run`-f lavfi -i testsrc=s=16x16 -frames:v 1 ${file("in.exr")}`;
  Deno.renameSync(file("in.exr"), file("grey%20day.exr"));
  assert.equal((await readAll(file("grey%20day.exr"), { ffmpeg: ffmpeg.path })).frames.length, 1);
});

ffmpegTest("a HEIF file is found from the job's working folder", async (ffmpeg, file) => {
  await ffmpeg.run`-f lavfi -i testsrc=s=16x16 -frames:v 1 -c:v mpeg4 -brand mif1 ${
    file("in.mp4")
  }`;
  const options = { ffmpeg: ffmpeg.path, cwd: dirname(file("in.mp4")) };
  assert.equal((await readAll("in.mp4", options)).frames.length, 1);
});

ffmpegTest(
  "a picture that is cut off is an error, and one of a single row is not",
  async (ffmpeg, file) => {
    const options = { ffmpeg: ffmpeg.path };
    const names = ["a.jpg", "a.exr", "a.qoi"];
    await ffmpeg.run`-f lavfi -i testsrc2=s=64x48:d=0.04 ${names.map(file)} -s 64x1 ${
      file("row.jpg")
    }`;
    for (const name of names) {
      Deno.truncateSync(file(name), Math.round(0.7 * Deno.statSync(file(name)).size));
      await assert.rejects(readAll(file(name), options), /is cut off/);
    }
    const { frames, error, warnings } = await readAll(file("row.jpg"), options);
    assert.deepEqual([frames.length, error, warnings], [1, undefined, []]);
  },
);
