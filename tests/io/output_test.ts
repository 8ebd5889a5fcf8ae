import { existsSync } from "node:fs";
import type { FrameFormat } from "../../lib/image/format.ts";
import { Frame } from "../../lib/image/frame.ts";
import type { PixelFormat } from "../../lib/image/pixel_format.ts";
import { checkOutput, openOutput } from "../../lib/io/output.ts";
import { assert } from "../support/assert.ts";
import { temporaryFolder } from "../support/folder.ts";
import { assertSameFrame, randomFrame, withJunkPadding } from "../support/frames.ts";
import { Random } from "../support/random.ts";
import { copy, makeFifo, readAll, recordingLog } from "./support.ts";

const FORMAT: FrameFormat = { width: 7, height: 5, pixelFormat: "yuv420p10" };
const LARGER_THAN_A_PIPE: FrameFormat = { width: 1024, height: 1024, pixelFormat: "gray" };
const TINY_CLIP = "YUV4MPEG2 W1 H1 Cmono\nFRAME\na";

Deno.test("overlapping writes keep their order, and the file appears only when complete", async () => {
  using folder = temporaryFolder();
  const random = new Random(1);
  const format = { ...FORMAT, fieldOrder: "mixed" } as const;
  const frames = (["tff", "progressive", "bff", "unknown"] as const).map((fieldOrder) =>
    Object.assign(withJunkPadding(randomFrame(format, random), random), { fieldOrder })
  );
  await using output = await openOutput(folder.file("out.Y4M"), format);
  await Promise.all(frames.map((frame) => output.write(frame)));
  assert.ok(!existsSync(folder.file("out.Y4M")));
  await output.finish();
  assert.deepEqual(folder.names(), ["out.Y4M"]);
  const read = (await readAll(folder.file("out.Y4M"))).frames;
  frames.forEach((frame, i) => assertSameFrame(read[i]!, frame));
  assert.deepEqual(read.map((f) => f.fieldOrder), frames.map((f) => f.fieldOrder));
});

Deno.test("an output that is not finished leaves the old file and nothing else", async () => {
  using folder = temporaryFolder();
  await Deno.writeTextFile(folder.file("out.y4m"), "old");
  {
    await using output = await openOutput(folder.file("out.y4m"), FORMAT, { force: true });
    await output.write(Frame.alloc(FORMAT));
  }
  assert.deepEqual(folder.names(), ["out.y4m"]);
  assert.equal(await Deno.readTextFile(folder.file("out.y4m")), "old");
});

Deno.test("a file is replaced only by force, even one that appears during the job", async () => {
  using folder = temporaryFolder();
  await using output = await openOutput(folder.file("out.y4m"), FORMAT);
  await Deno.writeTextFile(folder.file("out.y4m"), "old");
  await assert.rejects(output.finish(), /already exists; use --force/);
  await assert.rejects(checkOutput(folder.file("out.y4m")), /already exists/);
  assert.equal(await Deno.readTextFile(folder.file("out.y4m")), "old");
});

Deno.test("the input is never the output, under any of its names", async () => {
  using folder = temporaryFolder();
  const input = folder.file("in.y4m");
  await Deno.writeTextFile(input, TINY_CLIP);
  await Deno.symlink(input, folder.file("soft.y4m"));
  await Deno.link(input, folder.file("hard.y4m"));
  for (const name of ["in.y4m", "soft.y4m", "hard.y4m"]) {
    await assert.rejects(copy(input, folder.file(name), { force: true }), /it is the input/);
  }
});

Deno.test("a symbolic link is written through", async () => {
  using folder = temporaryFolder();
  await Deno.writeTextFile(folder.file("in.y4m"), TINY_CLIP);
  await Deno.writeTextFile(folder.file("real"), "old");
  await Deno.symlink("real", folder.file("link.yuv"));
  await copy(folder.file("in.y4m"), folder.file("link.yuv"), { force: true });
  assert.equal(await Deno.readTextFile(folder.file("real")), "a");
});

Deno.test("a device or FIFO gets Y4M directly, with no need of force", async () => {
  using folder = temporaryFolder();
  await Deno.writeTextFile(folder.file("in.y4m"), TINY_CLIP);
  await copy(folder.file("in.y4m"), "/dev/null");
  const fifo = await makeFifo(folder.file("out.mp4"));
  const [{ frames }] = await Promise.all([readAll(fifo), copy(folder.file("in.y4m"), fifo)]);
  assert.deepEqual(frames.map((frame) => frame.bytes()[0]), [97]);
  assert.ok((await Deno.stat(fifo)).isFifo);
});

Deno.test("a device is found from the job's working folder", async () => {
  await using output = await openOutput("null", FORMAT, { cwd: "/dev" });
  await output.finish();
});

Deno.test("a full disk is one message", { ignore: !existsSync("/dev/full") }, async () => {
  await assert.rejects(
    openOutput("/dev/full", FORMAT),
    { message: "Cannot write /dev/full: no space left on device" },
  );
});

Deno.test("a write to a stalled pipe ends when it closes, or on an abort", async () => {
  using folder = temporaryFolder();
  const fifo = await makeFifo(folder.file("out"));
  for (const ending of ["close", "abort"]) {
    const stop = new AbortController();
    const opening = openOutput(fifo, LARGER_THAN_A_PIPE, { signal: stop.signal });
    using reader = await Deno.open(fifo);
    await using output = await opening;
    const writing = output.write(Frame.alloc(LARGER_THAN_A_PIPE));
    setTimeout(() => ending === "close" ? reader.close() : stop.abort(new Error("Stopped")), 10);
    await assert.rejects(writing, ending === "close" ? /closed the pipe/ : /Stopped/);
  }
});

Deno.test("an output that cannot be made is refused before any work", async () => {
  using folder = temporaryFolder();
  await assert.rejects(checkOutput(folder.path), /it is a folder/);
  await assert.rejects(checkOutput(folder.file("no/out.y4m")), /there is no folder/);
  await assert.rejects(checkOutput(folder.file("out")), /give it an extension/);
  await assert.rejects(checkOutput(folder.file("a.y4m"), { preset: "h264" }), /name a video file/);
  await assert.rejects(
    checkOutput(folder.file("a.mp4"), { preset: "prores" }),
    /choose \.mkv, \.mov/,
  );
  assert.deepEqual(folder.names(), []);
});

Deno.test("each kind of output asks for the pixel format that loses least", async () => {
  const cases: [string, PixelFormat, PixelFormat][] = [
    ["a.y4m", "nv12", "yuv420p"],
    ["a.y4m", "p010", "yuv420p10"],
    ["a.y4m", "rgb24", "yuv444p"],
    ["a.y4m", "rgbf32", "yuv444p16"],
    ["a.y4m", "yuva420p", "yuva444p"],
    ["a.y4m", "gray14", "gray16"],
    ["a.png", "yuv420p", "rgb24"],
    ["a.png", "yuv422p10", "rgb48"],
    ["a.png", "bgra", "rgba"],
    ["a.png", "gray10", "gray16"],
    ["a.mkv", "yuv411p10", "yuv422p10"],
    ["a.raw", "bgraf16", "bgraf16"],
  ];
  using folder = temporaryFolder();
  for (const [name, pixelFormat, expected] of cases) {
    const target = await checkOutput(folder.file(name));
    assert.equal(target.pixelFormatFor({ ...FORMAT, pixelFormat }), expected, pixelFormat);
  }
});

Deno.test("a PNG gets a clip's first frame, with a warning", async () => {
  using folder = temporaryFolder();
  const log = recordingLog();
  const format = { ...FORMAT, pixelFormat: "rgba64" } as const;
  const frames = [1, 2].map((seed) => randomFrame(format, new Random(seed)));
  await using output = await openOutput(folder.file("out.png"), format, { log });
  for (const frame of frames) await output.write(frame);
  await output.finish();
  assertSameFrame((await readAll(folder.file("out.png"))).frames[0]!, frames[0]!);
  assert.match(log.warnings.join(), /holds one picture/);
});
