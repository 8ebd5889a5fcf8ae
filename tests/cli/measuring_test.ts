import { SILENT } from "../../lib/base/log.ts";
import type { FrameFormat } from "../../lib/image/format.ts";
import { openVideo, videoOf } from "../../lib/video/mod.ts";
import { assert } from "../support/assert.ts";
import { weft, weftInProcess } from "../support/cli.ts";
import { temporaryFolder } from "../support/folder.ts";
import { lumaFrame, scenery } from "../support/scenery.ts";

const FORMAT: FrameFormat = { width: 96, height: 72, pixelFormat: "yuv420p", rate: [25, 1] };
const SHOTS = [scenery(1), scenery(2)];

/** Two scenes of five frames between bars of 8 rows. Frame n's picture is `lift(n)` codes too bright. */
async function saveClip(path: string, lift = (_n: number) => 0, format = FORMAT): Promise<string> {
  const frames = Array.from(
    { length: 10 },
    (_, n) =>
      lumaFrame(
        format,
        (x, y) =>
          y < 8 || y >= 64 ? 0 : Math.round(200 * SHOTS[n < 5 ? 0 : 1]!(x + n, y)) + lift(n),
      ),
  );
  await videoOf(frames).save(path, { backend: "cpu", log: SILENT });
  return path;
}

const run = (...args: string[]) => weftInProcess([...args, "--backend", "cpu"]);

Deno.test("compare prints JSON, with frames numbered as in the file", async () => {
  using folder = temporaryFolder();
  const a = await saveClip(folder.file("a.y4m")),
    b = await saveClip(folder.file("b.y4m"), (n) => n === 7 ? 10 : 0);
  const { code, stdout } = await run(
    "compare",
    a,
    b,
    "--json",
    "--per-frame",
    "--start",
    "0.2",
    "--crop",
    "auto",
  );
  assert.equal(code, 0);
  const { frames, psnr, ssim, worst, perFrame } = JSON.parse(stdout);
  assert.deepEqual([frames, psnr.u, psnr.v, ssim.u], [5, "Infinity", "Infinity", 1]);
  assert.ok(Math.abs(psnr.y - 10 * Math.log10(255 ** 2 / (10 ** 2 / 5))) < 1e-9, stdout);
  assert.deepEqual(perFrame.map(({ frame }: { frame: number }) => frame), [5, 6, 7, 8, 9]);
  assert.deepEqual(worst, { psnr: [perFrame[2]], ssim: [perFrame[2]] });
  assert.equal(perFrame[2].time, 0.28);
});

Deno.test("compare gives the figures of a cut-off clip's whole frames, and fails", async () => {
  using folder = temporaryFolder();
  const a = await saveClip(folder.file("a.y4m"));
  const { code, stdout, stderr } = await weft(["compare", a, "-", "--per-frame"], {
    stdin: Deno.readFileSync(a).subarray(0, -100),
  });
  assert.equal(code, 1);
  assert.match(
    stdout,
    /^ +8 +0\.320( +inf){4}( +1\.000000){4}\n\n9 frames +y +u +v +all\n[^]*identical/m,
  );
  assert.match(stderr, /standard input ends after 9 frames[^]*cut off/);
});

Deno.test("compare refuses two pixel formats, and names the flag that converts them", async () => {
  using folder = temporaryFolder();
  const a = await saveClip(folder.file("a.y4m"));
  const b = await saveClip(folder.file("b.y4m"), undefined, { ...FORMAT, pixelFormat: "yuv444p" });
  const [refused, converted] = await Promise.all([
    run("compare", a, b),
    run("compare", a, b, "--to-format", "yuv420p"),
  ]);
  assert.deepEqual([refused.code, refused.stdout], [1, ""]);
  assert.match(refused.stderr, /--to-format yuv420p/);
  assert.match(converted.stdout, /identical/);
});

Deno.test("scenes lists each scene, as text and as JSON", async () => {
  using folder = temporaryFolder();
  const path = await saveClip(folder.file("a.y4m"));
  const [text, json] = await Promise.all([
    run("scenes", path),
    run("scenes", path, "--json", "--start", "0.08"),
  ]);
  assert.match(text.stdout, /^ +2 +0:00:00\.20 +5 +5 +0\.20\n$/m);
  assert.deepEqual(JSON.parse(json.stdout), {
    frames: 8,
    scenes: [{ frame: 2, time: 0.08, frames: 3, duration: 0.12 }, {
      frame: 5,
      time: 0.2,
      frames: 5,
      duration: 0.2,
    }],
  });
});

Deno.test("info reports black borders, and --crop auto takes them and says so", async () => {
  using folder = temporaryFolder();
  const path = await saveClip(folder.file("a.y4m")), out = folder.file("out.y4m");
  const [info, cropped] = await Promise.all([
    weftInProcess(["info", path]),
    run("convert", path, out, "--crop", "AUTO"),
  ]);
  assert.match(info.stdout, /^Borders +top 8, bottom 8$/m);
  assert.match(cropped.stderr, /Cropping to 96:56:0:8/);
  assert.equal((await openVideo(out).info()).format.height, 56);
});
