import { pathToFileURL } from "node:url";
import { SILENT } from "../../lib/base/log.ts";
import { Frame } from "../../lib/image/frame.ts";
import {
  crop,
  deinterlace,
  openVideo,
  processPicture,
  type Progress,
  readPicture,
  resize,
  savePicture,
  type Step,
  trim,
  videoOf,
} from "../../lib/video/mod.ts";
import { assert } from "../support/assert.ts";
import { hasGpu } from "../support/devices.ts";
import { temporaryFolder } from "../support/folder.ts";
import { assertSameFrame, frameOf } from "../support/frames.ts";
import {
  assertSameClip,
  invertOnHost,
  noise,
  numbered,
  numbersOf,
  ON_CPU,
  SMALL,
  stepByStep,
} from "./support.ts";

Deno.test("a chain of steps equals the same steps one after another", async () => {
  const steps = [crop({ width: 18, height: 8 }), deinterlace(), resize({ width: 9, height: 7 })];
  for (const count of [1, 2, 3, 30]) {
    const clip = noise(count);
    const frames = await Array.fromAsync(videoOf(clip).pipe(...steps).frames(ON_CPU));
    assertSameClip(frames, await stepByStep(clip, steps));
  }
});

Deno.test("a saved clip reads back the same, and the report counts its frames", async () => {
  using folder = temporaryFolder();
  const [clip, path] = [noise(20), folder.file("a b:é.Y4M")];
  const report = await videoOf(clip).pipe(deinterlace()).save(path, ON_CPU);
  assert.deepEqual([report.framesRead, report.framesWritten, report.backend], [20, 40, "cpu"]);

  const saved = openVideo(pathToFileURL(path));
  const { format, frameCount } = await saved.info();
  assert.deepEqual([format.rate, format.fieldOrder, frameCount], [[50, 1], "progressive", 40]);
  assertSameClip(await Array.fromAsync(saved), await stepByStep(clip, [deinterlace()]));
});

Deno.test("a job sees its neighbours, with the ends repeated", async () => {
  const seen: string[] = [];
  const watch: Step = {
    name: "watch",
    plan: (output) => ({
      output,
      before: 2,
      after: 1,
      cpu: () => (job) => {
        const numbers = [-2, -1, 0, 1].map((offset) => job.neighbor(offset).planes[0]!.data[0]);
        seen.push(`${job.index}:${numbers.join("")}${job.isLast ? " last" : ""}`);
        assert.throws(() => job.neighbor(2), /watch cannot have neighbor\(2\).*2 frames before/);
      },
    }),
  };
  await numbersOf(videoOf(numbered(5)).pipe(watch).frames(ON_CPU));
  assert.deepEqual(seen, ["0:0001", "1:0012", "2:0123", "3:1234", "4:2344 last"]);
});

Deno.test("a long clip goes through a fixed number of frames", async () => {
  async function distinctFrames(count: number): Promise<number> {
    const memory = new Set<ArrayBufferLike>();
    const note: Step = {
      name: "note",
      plan: (output) => ({ output, cpu: () => (job) => void memory.add(job.input.bytes().buffer) }),
    };
    const video = videoOf(numbered(count)).pipe(note, deinterlace());
    for await (const frame of video.frames({ ...ON_CPU, borrow: true })) {
      memory.add(frame.bytes().buffer);
    }
    return memory.size;
  }
  assert.equal(await distinctFrames(500), await distinctFrames(50));
});

Deno.test("a generator may refill one frame, and is closed when the loop ends early", async () => {
  const closed = Promise.withResolvers<number>();
  function* endless() {
    const frame = Frame.alloc(SMALL);
    let index = 0;
    try {
      while (true) yield (frame.bytes().fill(index++), frame);
    } finally {
      closed.resolve(index);
    }
  }
  const video = videoOf(endless()).pipe(trim({ duration: 0.2 }));
  assert.deepEqual(await numbersOf(video.frames(ON_CPU)), [0, 1, 2, 3, 4]);
  assert.ok(await closed.promise < 30);
});

Deno.test("a step that changes only tags hands the next step frames that carry them", async () => {
  const retag: Step = {
    name: "retag",
    plan: (input) => ({ output: { ...input, matrix: "2020" } }),
  };
  const frame = await videoOf(noise(1)).pipe(retag).first(ON_CPU);
  assert.equal(frame.format.matrix, "2020");
  assertSameFrame(frame, noise(1)[0]!);
});

Deno.test("each frame of a mixed clip keeps its own field order through other steps", async () => {
  const clip = noise(4, { ...SMALL, fieldOrder: "mixed" });
  const orders = ["tff", "bff", "progressive", "bff"] as const;
  clip.forEach((frame, index) => frame.fieldOrder = orders[index]!);
  const video = videoOf(clip).pipe(resize({ width: 10, height: 12 }), invertOnHost);
  assert.deepEqual(await Array.fromAsync(video.frames(ON_CPU), (f) => f.fieldOrder), orders);
});

Deno.test("a script's deinterlace finds the field order of a file that has no flag", async () => {
  using folder = temporaryFolder();
  const format = { ...SMALL, width: 96, height: 64, fieldOrder: "unknown" } as const;
  const moving = (fieldDelay: (y: number) => number) =>
    Array.from(
      { length: 24 },
      (_, index) =>
        frameOf(format, (x, y) => 128 + 100 * Math.sin((x + 3 * (2 * index + fieldDelay(y))) / 9)),
    );

  const bottomFirst = moving((y) => 1 - y % 2);
  await videoOf(bottomFirst).save(folder.file("bff.y4m"), ON_CPU);
  assertSameClip(
    await Array.fromAsync(openVideo(folder.file("bff.y4m")).pipe(deinterlace()).frames(ON_CPU)),
    await stepByStep(bottomFirst, [deinterlace({ fieldOrder: "bff" })]),
  );

  const whole = moving(() => 0);
  await videoOf(whole).save(folder.file("whole.y4m"), ON_CPU);
  const video = openVideo(folder.file("whole.y4m"));
  assertSameClip(await Array.fromAsync(video.pipe(deinterlace()).frames(ON_CPU)), whole);
  assert.equal((await video.pipe(deinterlace({ fieldOrder: "tff" })).info()).frameCount, 48);
});

Deno.test("a picture is saved, read and processed by the same steps", async () => {
  using folder = temporaryFolder();
  const [picture] = noise(1, { width: 9, height: 7, pixelFormat: "rgb24" });
  await savePicture(picture!, folder.file("a.png"), ON_CPU);
  const read = await readPicture(folder.file("a.png"));
  assertSameFrame(read, picture!);
  const steps = [resize({ width: 4, height: 3 })];
  assertSameClip([await processPicture(read, steps, ON_CPU)], await stepByStep([read], steps));
});

Deno.test("frames are converted to a pixel format that the output takes", async () => {
  using folder = temporaryFolder();
  const white = frameOf({ ...SMALL, pixelFormat: "nv12" }, (_x, _y, plane) => plane ? 128 : 235);
  const video = videoOf(Array(9).fill(white));
  assert.equal((await video.save(folder.file("a.y4m"), ON_CPU)).format.pixelFormat, "yuv420p");
  assert.equal((await video.save(folder.file("a.png"), ON_CPU)).framesWritten, 1);
  const picture = await readPicture(folder.file("a.png"));
  assertSameFrame(picture, frameOf({ ...SMALL, pixelFormat: "rgb24" }, () => 255));
});

Deno.test("progress ends with every frame counted", async () => {
  const calls: Progress[] = [];
  const video = videoOf(noise(7)).pipe(deinterlace());
  await numbersOf(video.frames({ ...ON_CPU, onProgress: (progress) => calls.push(progress) }));
  const { frames, totalFrames, secondsLeft, done } = calls.at(-1)!;
  assert.deepEqual([frames, totalFrames, secondsLeft, done], [14, 14, 0, true]);
});

Deno.test("the auto back end says which it took", async () => {
  const notes: string[] = [];
  await videoOf(noise(1)).pipe(deinterlace()).first({
    log: { ...SILENT, note: (n) => notes.push(n) },
  });
  assert.match(notes.join("\n"), hasGpu ? /Using the cuda back end/ : /Using the cpu back end/);
});

Deno.test("what cannot be a clip, a step or a plan is refused by name", async () => {
  const run = (step: Step) => videoOf(noise(1)).pipe(step).first(ON_CPU);
  const planning = (more: object): Step => ({
    name: "mine",
    plan: (output) => ({ output, ...more }),
  });
  await assert.rejects(videoOf([]).first(ON_CPU), /no frames/);
  await assert.rejects(videoOf([{} as Frame]).first(ON_CPU), /not a Frame/);
  const uneven = [...noise(1), ...noise(1, { ...SMALL, width: 8 })];
  await assert.rejects(numbersOf(videoOf(uneven).frames(ON_CPU)), /is 8x12 yuv420p, not 22x12/);
  await assert.rejects(videoOf(noise(1)).first({ backend: "gpu" as "cpu" }), /auto, cuda, cpu/);
  assert.throws(() => videoOf([]).pipe(deinterlace as never), /argument 1 is not a Step; call it/);
  await assert.rejects(run(planning({ before: -1 })), /mine: before is -1/);
  await assert.rejects(run(planning({ after: 1e9 })), /mine: after is 1000000000/);
  await assert.rejects(run(planning({ outputsPerInput: 2 })), /neither cpu nor gpu/);
});
