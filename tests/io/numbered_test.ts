import { Frame } from "../../lib/image/mod.ts";
import { DamagedInputError, openVideo, savePicture, videoOf } from "../../lib/video/mod.ts";
import { assert } from "../support/assert.ts";
import { argumentsIn, weftInProcess } from "../support/cli.ts";
import { ffmpegTest } from "../support/ffmpeg.ts";
import { temporaryFolder } from "../support/folder.ts";
import { frameOf } from "../support/frames.ts";
import { noise, ON_CPU } from "../video/support.ts";
import { assertHas, beeps, LOSSLESS, moving, videoOf as probed, weftWith } from "./ffmpeg/clips.ts";
import { recordingLog } from "./support.ts";

const RGB = { width: 6, height: 4, pixelFormat: "rgb24" } as const;
const NUMBERED = { ...ON_CPU, numbered: true };
const bytesOf = (frames: readonly Frame[]) => frames.map((frame) => [...frame.bytes()]);

async function read(path: string) {
  const log = recordingLog(), { warnings } = log;
  const frames = await Array.fromAsync(openVideo(path, NUMBERED).frames({ ...ON_CPU, log }));
  return { frames, warnings };
}

Deno.test("numbered PNGs hold a clip exactly, and a mark is literal without the option", async () => {
  using folder = temporaryFolder();
  const [frames, path] = [noise(11, RGB), folder.file("100% f%d.png")];
  const report = await videoOf(frames).save(path, { ...NUMBERED, verify: true });
  assertHas(report, { framesWritten: 11, verified: true });
  assert.deepEqual(folder.names(), frames.map((_, i) => `100% f${i + 1}.png`).sort());
  assert.deepEqual(bytesOf((await read(path)).frames), bytesOf(frames));
  const { format, frameCount } = await openVideo(path, { numbered: true, frameRate: [24, 1] })
    .info();
  assert.deepEqual([format.rate, frameCount], [[24, 1], 11]);

  await savePicture(frames[0]!, path, ON_CPU);
  assert.ok(folder.names().includes("100% f%d.png"));
});

Deno.test("numbered pictures appear together, and replace others only by force", async () => {
  using folder = temporaryFolder();
  const path = folder.file("%02d.png");
  function* failing() {
    yield* noise(20, RGB);
    throw new Error("mine");
  }
  await assert.rejects(videoOf(failing()).save(path, NUMBERED), /mine/);
  assert.deepEqual(folder.names(), []);

  await videoOf(noise(3, RGB)).save(path, NUMBERED);
  const again = (line: string) => weftInProcess(argumentsIn(folder.path, `${line} --backend cpu`));
  await videoOf(noise(2, RGB)).save(folder.file("in.y4m"), ON_CPU);
  const cases = [
    ["convert in.y4m %02d.png --numbered", 1, /01\.png: it already exists/],
    ["convert %02d.png %02d.png --numbered --force", 1, /01\.png: it is the input/],
    ["convert %02d.png 02.png --numbered --force", 1, /02\.png: it is the input/],
    ["convert %03d.png out.y4m --numbered", 1, /no picture with a name like \S*001\.png/],
    ["convert %02d.png out.y4m", 1, /--numbered/],
    ["convert in.y4m %02d.y4m --numbered", 1, /name pictures/],
    ["convert in.y4m out.png --numbered", 2, /place for the number/],
    ["convert in.y4m out.png --frame-rate 24", 2, /--numbered/],
    ["convert in.y4m %02d.png --numbered --force", 0, /1 older picture, from \S*03\.png/],
  ] as const;
  for (const [line, expected, message] of cases) {
    const { code, stderr } = await again(line);
    assert.match(stderr, message);
    assert.equal(code, expected, line);
  }
  assert.deepEqual(folder.names(), ["01.png", "02.png", "03.png", "in.y4m"]);
});

Deno.test("numbered PNGs may start anywhere and differ in format; gaps and damage are named", async () => {
  using folder = temporaryFolder();
  const dot = (pixelFormat: "gray" | "rgb24" | "rgba", ...bytes: number[]) =>
    Frame.fromBytes({ width: 1, height: 1, pixelFormat }, Uint8Array.from(bytes));
  const dots = { 998: dot("gray", 7), 999: dot("rgb24", 1, 2, 3), 1001: dot("rgba", 4, 5, 6, 9) };
  for (const [number, frame] of Object.entries(dots)) {
    await savePicture(frame, folder.file(`${number}.png`), ON_CPU);
  }
  const path = folder.file("%03d.png");
  const { frames, warnings } = await read(path);
  assert.deepEqual(bytesOf(frames), [[7, 7, 7, 255], [1, 2, 3, 255], [4, 5, 6, 9]]);
  assert.match(warnings.join(), /lacks \S*1000\.png/);

  Deno.truncateSync(folder.file("1001.png"), 40);
  await assert.rejects(
    read(path),
    (error: Error) => error instanceof DamagedInputError && error.message.includes("1001.png"),
  );
  await savePicture(noise(1, RGB)[0]!, folder.file("1000.png"), ON_CPU);
  await assert.rejects(read(path), /1000\.png: it is 6x4, and the first picture is 1x1/);
});

Deno.test("--out-dir gives each clip its numbered pictures, and each series a clip", async () => {
  using folder = temporaryFolder();
  await videoOf(noise(2, RGB)).save(folder.file("a.y4m"), ON_CPU);
  const run = async (input: string, extension: string) => {
    const flags = ["--out-dir", folder.path, "--ext", extension, "--numbered", "--backend", "cpu"];
    return (await weftInProcess(["convert", folder.file(input), ...flags])).stdout;
  };
  assert.match(await run("a.y4m", "png"), /1 done/);
  assert.match(await run("a.y4m", "png"), /1 skipped/);
  assert.match(await run("a_%04d.png", "rgb"), /1 done/);
  assert.deepEqual(folder.names(), ["a.rgb", "a.y4m", "a_0001.png", "a_0002.png"]);
});

ffmpegTest("other numbered pictures go through ffmpeg, exactly", async (ffmpeg, file) => {
  Deno.mkdirSync(file("Jo's 50%d"));
  const [frames, path] = [noise(5, { ...RGB, pixelFormat: "rgb48" }), file("Jo's 50%d/%03d.dpx")];
  await videoOf(frames).save(path, { ...NUMBERED, verify: true });
  Deno.removeSync(file("Jo's 50%d/003.dpx"));
  const { frames: found, warnings } = await read(path);
  assert.deepEqual(bytesOf(found), bytesOf(frames.toSpliced(2, 1)));
  assert.deepEqual([warnings.length, found[0]!.format.transfer], [1, undefined]);

  await ffmpeg.run`${moving(undefined, { seconds: 0.2 })} ${beeps({ seconds: 0.2 })} ${LOSSLESS}
    ${file("in.mkv")}`;
  const out = await weftWith(ffmpeg, "convert", file("in.mkv"), file("%d.jpg"), "--numbered");
  assert.match(out.stderr, /sound[^]* 5 written/);
  Deno.truncateSync(file("5.jpg"), Deno.statSync(file("5.jpg")).size >> 1);
  const back = [
    "convert",
    file("%d.jpg"),
    file("out.mkv"),
    "--numbered",
    "--frame-rate",
    "23.976",
    "--preset",
    "ffv1",
  ];
  const part = await weftWith(ffmpeg, ...back, "--start", "0.04", "--duration", "0.12");
  assert.equal(part.code, 0, part.stderr);
  assert.match(part.stderr, /cannot keep the exact RGB/);
  assertHas(await probed(ffmpeg, file("out.mkv")), { frames: 3, r_frame_rate: "24000/1001" });
  await assert.rejects(read(file("%d.jpg")), DamagedInputError);
});

ffmpegTest("numbered OpenEXR keeps its range above 1, or names the loss", async (_, file) => {
  const format = { width: 4, height: 4, pixelFormat: "rgbf32", transfer: "linear" } as const;
  const frames = [2.5, 0.5, 7].map((light) => frameOf(format, () => light));
  await videoOf(frames).save(file("%d.exr"), NUMBERED);
  assert.deepEqual(bytesOf((await read(file("%d.exr"))).frames), bytesOf(frames));
  Deno.removeSync(file("1.exr"));
  const { frames: [dim], warnings } = await read(file("%d.exr"));
  assert.equal(dim!.planes[0]!.data[0], 0x8000);
  assert.match(warnings.join(), /^[^,]*3\.exr is read .* without its values above 1$/);
  Deno.truncateSync(file("3.exr"), Deno.statSync(file("3.exr")).size - 20);
  await assert.rejects(read(file("%d.exr")), DamagedInputError);
});
