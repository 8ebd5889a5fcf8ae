import { convert } from "../../lib/filters/convert/mod.ts";
import { deinterlace } from "../../lib/filters/deinterlace/mod.ts";
import { DeviceFrame } from "../../lib/image/device_frame.ts";
import type { FrameFormat } from "../../lib/image/format.ts";
import { Frame } from "../../lib/image/frame.ts";
import { PIXEL_FORMATS, pixelLayout } from "../../lib/image/pixel_format.ts";
import { compare, strip } from "../../lib/notebook/mod.ts";
import { openVideo, videoOf } from "../../lib/video/video.ts";
import { assert } from "../support/assert.ts";
import { assertClose, flatFrame, pixelAt } from "../support/colour.ts";
import { deviceTest } from "../support/devices.ts";
import { temporaryFolder } from "../support/folder.ts";
import { assertSameFrame, frameOf, randomFrame } from "../support/frames.ts";
import { Random } from "../support/random.ts";
import { runReference } from "../support/steps.ts";
import { ESCAPED, MARKUP, picturesIn, shown } from "./support.ts";

const pictureOf = async (frame: Frame | DeviceFrame) => picturesIn(await shown(frame))[0]!;
const sizeOf = ({ width, height }: Frame) => [width, height];

Deno.test("a frame of every pixel format shows in its own colour", async () => {
  const orange = flatFrame({ pixelFormat: "rgb24" }, [200, 100, 50]);
  for (const pixelFormat of PIXEL_FORMATS) {
    const [frame] = await runReference(convert({ to: { pixelFormat, matrix: "601" } }), [orange]);
    const expected = pixelLayout(pixelFormat).family === "gray" ? [124, 124, 124] : [200, 100, 50];
    assertClose(pixelAt(await pictureOf(frame!)).slice(0, 3), expected, 1, pixelFormat);
  }
});

Deno.test("HDR, log and wide primaries show as sRGB, and SDR video keeps its codes", async () => {
  const tags = { pixelFormat: "rgb24", transfer: "srgb", primaries: "709" } as const;
  const brown = flatFrame(tags, [120, 70, 30]);
  for (const transfer of ["hlg", "pq", "apple-log", "linear", "srgb"] as const) {
    const to = { pixelFormat: "rgb48", transfer, primaries: "2020" } as const;
    const picture = await pictureOf((await runReference(convert({ to }), [brown]))[0]!);
    assertClose(pixelAt(picture), [120, 70, 30], 1, transfer);
    assert.equal(picture.format.transfer, undefined, "a browser would convert it again");
  }
  const video = flatFrame({ ...tags, transfer: "bt1886" }, [120, 70, 30]);
  assert.deepEqual(pixelAt(await pictureOf(video)), [120, 70, 30]);
});

Deno.test("pixels show square, large frames are reduced and tiny ones enlarged", async () => {
  const cases: [Omit<FrameFormat, "pixelFormat">, number[]][] = [
    [{ width: 352, height: 240, aspect: [10, 11] }, [320, 240]],
    [{ width: 360, height: 288, aspect: [64, 45], fieldOrder: "tff" }, [512, 288]],
    [{ width: 1920, height: 64, fieldOrder: "bff" }, [960, 32]],
    [{ width: 20, height: 1440 }, [10, 720]],
    [{ width: 32768, height: 1 }, [960, 1]],
    [{ width: 4, height: 2 }, [128, 64]],
  ];
  for (const [format, size] of cases) {
    const frame = Frame.alloc({ ...format, pixelFormat: "yuv420p" });
    assert.deepEqual(sizeOf(await pictureOf(frame)), size);
  }
});

Deno.test("a reduced frame keeps the matrix of its full size", async () => {
  const format = { width: 1920, height: 8, pixelFormat: "yuv444p" } as const;
  const frame = frameOf(format, (_x, _y, plane) => [65, 100, 212][plane]!);
  assert.deepEqual(pixelAt(await pictureOf(frame)), [208, 18, 0]);
});

deviceTest("a device frame shows exactly, alpha included, until it is disposed", async (gpu) => {
  const frame = randomFrame({ width: 130, height: 9, pixelFormat: "rgba" }, new Random(1), "noise");
  const onDevice = DeviceFrame.upload(gpu, frame);
  assertSameFrame(await pictureOf(onDevice), frame);
  assert.equal(Deno.inspect([frame, onDevice]), "[ Frame(130x9 rgba), DeviceFrame(130x9 rgba) ]");
  onDevice[Symbol.dispose]();
  assert.deepEqual(await shown(onDevice), { "text/plain": "130x9 rgba, disposed" });
});

const grey = (code: number) =>
  frameOf({ width: 16, height: 8, pixelFormat: "gray", range: "full", rate: [25, 1] }, () => code);
const greys = (length: number) => Array.from({ length }, (_, index) => grey(index % 256));
const greysIn = (bundle: Parameters<typeof picturesIn>[0]) =>
  picturesIn(bundle).map((picture) => pixelAt(picture)[0]);

Deno.test("compare shows before and after, or pictures under their names as text", async () => {
  const pair = await shown(compare(grey(10), videoOf([grey(20), grey(30)])));
  assert.deepEqual(greysIn(pair), [10, 20]);
  assert.equal(pair["text/plain"], "Before: 16x8 gray\nAfter: 16x8 gray");

  const named = await compare({ a: grey(1), [MARKUP]: grey(2), c: grey(3) }).render();
  assert.deepEqual(greysIn(named), [1, 2, 3]);
  assert.ok(named["text/html"]!.includes(ESCAPED));
});

Deno.test("a clip shows as evenly spaced frames with their times", async () => {
  const bundle = await shown(videoOf(greys(101)));
  assert.deepEqual(greysIn(bundle), [0, 20, 40, 60, 80, 100]);
  assert.equal(bundle["text/plain"], "Clip: 16x8 gray, 25 frames/s, 101 frames");
  assert.match(bundle["text/html"]!, /0:00.80.*0:04.00/);
  assert.deepEqual(greysIn(await shown(videoOf(greys(2)))), [0, 1]);
  const long = strip(videoOf(greys(201)), { count: 3, timeLimit: Infinity });
  assert.deepEqual(greysIn(await shown(long)), [0, 100, 200]);
});

Deno.test("a strip that runs out of time says how much it covers", async () => {
  const video = videoOf(greys(50), { fieldOrder: "tff" }).pipe(deinterlace());
  const bundle = await shown(strip(video, { count: 2, timeLimit: 0 }));
  assert.match(bundle["text/plain"], /^Clip → deinterlace: .*the first 2 of /);
});

Deno.test("a long file is sampled by seeking, and a damaged one up to the damage", async () => {
  using folder = temporaryFolder();
  const path = folder.file("a & b.y4m");
  await videoOf(greys(300)).save(path);
  const bundle = await shown(strip(openVideo(path), { timeLimit: 0 }));
  assert.deepEqual(greysIn(bundle), [0, 50, 100, 150, 200, 250]);
  assert.match(bundle["text/html"]!, /a &#38; b.y4m.*300 frames/);

  Deno.truncateSync(path, 3 * 134 + 100);
  assert.match((await shown(openVideo(path)))["text/plain"], /3 frames, and then: /);
});

Deno.test("showing a clip that can be read only once does not use it up", async () => {
  const video = videoOf(greys(3).values());
  assert.match((await shown(video))["text/plain"], /only once/);
  assert.deepEqual(greysIn(await shown(strip(video))), [0, 1, 2]);
});

Deno.test("compare and strip name what is wrong", () => {
  const [frame, video] = [grey(0), videoOf([grey(0)])];
  assert.throws(() => compare(frame as never), /give two pictures/);
  assert.throws(() => compare({}), /0 pictures: give 1 to 24/);
  assert.throws(() => compare(frame, "b.png" as never), /"After" must be a Frame/);
  assert.throws(() => compare(Promise.resolve(frame) as never, frame), /a Promise: await it/);
  assert.throws(() => strip([frame] as never), /give a Video/);
  assert.throws(() => strip(video, { count: 0 }), /count/);
  assert.throws(() => strip(video, { frames: 3 } as never), /count, timeLimit/);
  assert.throws(() => strip(video, { timeLimit: NaN }), /timeLimit is NaN/);
});
