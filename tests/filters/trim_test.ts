import { deinterlace, openVideo, type Step, trim, videoOf } from "../../lib/video/mod.ts";
import { assert } from "../support/assert.ts";
import { temporaryFolder } from "../support/folder.ts";
import { invertOnHost, numbered, numbersOf, ON_CPU } from "../video/support.ts";

Deno.test("trim keeps the same frames whether it seeks or not", async () => {
  using folder = temporaryFolder();
  await videoOf(numbered(50)).save(folder.file("a.y4m"), ON_CPU);
  const cases: [Step[], number[]][] = [
    [[trim({ start: 0.28, duration: 0.12 })], [7, 8, 9]],
    [[trim({ start: 0.29, duration: 0.1 })], [8, 9]],
    [[trim({ duration: 0.01 })], [0]],
    [[trim({ start: 1.9, duration: 60 })], [48, 49]],
    [[trim({ start: 1 }), trim({ start: 0.2, duration: 0.08 })], [30, 31]],
  ];
  for (const [steps, expected] of cases) {
    const file = openVideo(folder.file("a.y4m"));
    for (const video of [file, file.pipe(invertOnHost, invertOnHost), videoOf(numbered(50))]) {
      const trimmed = video.pipe(...steps);
      assert.deepEqual(await numbersOf(trimmed.frames(ON_CPU)), expected);
      assert.equal((await trimmed.info()).frameCount, expected.length);
    }
  }
});

Deno.test("a leading trim reads only its own frames", async () => {
  using folder = temporaryFolder();
  await videoOf(numbered(100)).save(folder.file("a.y4m"), ON_CPU);
  const video = openVideo(folder.file("a.y4m")).pipe(trim({ start: 3, duration: 0.2 }));
  assert.equal((await video.save(folder.file("b.y4m"), ON_CPU)).framesRead, 5);
});

Deno.test("a trim after deinterlacing counts in the doubled rate", async () => {
  const video = videoOf(numbered(25)).pipe(deinterlace(), trim({ start: 0.5, duration: 0.1 }));
  assert.deepEqual(await numbersOf(video.frames(ON_CPU)), [12, 13, 13, 14, 14]);
});

Deno.test("a span that is not one, or that holds no frame, is refused", async () => {
  assert.throws(() => trim({ start: -1 }), RangeError);
  assert.throws(() => trim({ start: NaN }), RangeError);
  assert.throws(() => trim({ duration: 0 }), RangeError);
  await assert.rejects(videoOf(numbered(3)).pipe(trim({ start: 9 })).first(ON_CPU), /holds none/);
});
