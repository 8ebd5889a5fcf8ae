import { Buffer } from "node:buffer";
import { type Log, SILENT } from "../../../lib/base/log.ts";
import { deinterlace } from "../../../lib/filters/deinterlace/mod.ts";
import { detelecine } from "../../../lib/filters/detelecine/mod.ts";
import type { DetelecineOptions } from "../../../lib/filters/detelecine/options.ts";
import type { FrameFacts } from "../../../lib/image/facts.ts";
import { Frame } from "../../../lib/image/frame.ts";
import { videoOf, type VideoTags } from "../../../lib/video/mod.ts";
import { assert } from "../../support/assert.ts";
import { deviceTest } from "../../support/devices.ts";
import { Random } from "../../support/random.ts";
import { assertBackEndsAgree, runReference } from "../../support/steps.ts";
import { assertSameClip, ON_CPU } from "../../video/support.ts";
import { footage, painted, TINY } from "./film.ts";
import { addNoise, interlace, NTSC, PAL, pulldown, score } from "./pulldown.ts";

const WIDE = { ...TINY, width: 128 };
const ORDERS = ["tff", "bff"] as const;
const [FILM, OTHER_FILM, VIDEO] = [0, 1, 2].map((scene) => footage(40, { scene })) as [
  Frame[],
  Frame[],
  Frame[],
];

async function run(clip: Frame[], options?: DetelecineOptions, tags?: VideoTags) {
  const warnings: string[] = [];
  const log: Log = { ...SILENT, warn: (message) => warnings.push(message) };
  let counts: Readonly<Record<string, number>> = {};
  const frames = await Array.fromAsync(
    videoOf(clip, tags).pipe(detelecine(options))
      .frames({ ...ON_CPU, log, onReport: (report) => counts = report.counts }),
  );
  return { frames, counts, warnings };
}

/** For each frame, the position of the first of `pictures` that it equals, or -1. */
function identify(frames: readonly Frame[], pictures: readonly Frame[]): number[] {
  return frames.map((frame) =>
    pictures.findIndex((picture) => Buffer.compare(picture.bytes(), frame.bytes()) === 0)
  );
}

function withFacts(frame: Frame, changes: Partial<FrameFacts>): Frame {
  const copy = frame.clone();
  copy.facts = { ...copy.facts, ...changes };
  return copy;
}

Deno.test("3:2 pulldown gives the film at four fifths of the rate", async () => {
  const { frames, counts, warnings } = await run(interlace(pulldown(FILM), "tff"));
  assertSameClip(frames, FILM);
  assert.deepEqual([counts, warnings], [{ matched: 40, deinterlaced: 0 }, []]);
  const { format, facts } = frames[2]!;
  assert.deepEqual(
    [format.rate, format.fieldOrder, facts.fieldOrder],
    [[24000, 1001], "progressive", "progressive"],
  );
});

Deno.test("any phase and either order come out, even against the clip's mark", async () => {
  for (const order of ORDERS) {
    for (const [lengths, phases] of [[[2, 3], 5], [[2, 3, 3, 2], 3]] as [number[], number][]) {
      for (let phase = 0; phase < phases; phase++) {
        const fields = pulldown(FILM, lengths).slice(phase, phase + 20);
        const clip = interlace(fields, order).map((it) => withFacts(it, { fieldOrder: "tff" }));
        const { frames } = await run(clip, {}, { fieldOrder: "tff" });
        const { pictures, recovered, foreign } = await score(fields, order, clip, frames);
        assert.equal(recovered, pictures, `${order} ${lengths} from field ${phase}`);
        assert.ok(foreign <= 1);
      }
    }
  }
});

Deno.test("a field order that is given is kept to", async () => {
  const clip = interlace(pulldown(FILM), "bff");
  assertSameClip((await run(clip, { fieldOrder: "bff" })).frames, FILM);
  assert.ok(identify((await run(clip, { fieldOrder: "tff" })).frames, FILM).includes(-1));
});

Deno.test("the field order may change within a clip", async () => {
  const parts = [FILM, OTHER_FILM].map((film) => film.slice(0, 12));
  const clip = parts.flatMap((film, i) => interlace(pulldown(film), ORDERS[i]!));
  assertSameClip((await run(clip, {}, { fieldOrder: "mixed" })).frames, parts.flat());
});

Deno.test("a cut between any two phases costs two frames at most, and mixes no scenes", async () => {
  const pictures = [...FILM.slice(0, 9), ...OTHER_FILM.slice(0, 9)];
  // An odd `end` cuts between the two fields of a frame.
  for (let end = 5; end < 10; end++) {
    for (let start = 0; start < 5; start++) {
      const fields = [...pulldown(FILM).slice(0, end), ...pulldown(OTHER_FILM).slice(start, 14)];
      const { frames, counts } = await run(interlace(fields, "tff"));
      const found = identify(frames, pictures).filter((index) => index >= 0);
      const whole = fields.slice(0, fields.length & ~1).filter((it, i) => it === fields[i - 1]);
      const label = `from field ${end} to field ${start}`;
      assert.deepEqual(found, identify([...new Set(whole)], pictures), label);
      assert.equal(counts.deinterlaced, frames.length - found.length, label);
      assert.ok(counts.deinterlaced! <= 2, label);
    }
  }
});

Deno.test("the cadence holds through stills, fades and drawings that are shown twice", async () => {
  const film = [
    ...FILM.slice(0, 6),
    ...Array<Frame>(41).fill(FILM[6]!),
    ...FILM.slice(7, 13).flatMap((picture) => [picture, picture]),
    ...FILM.slice(13, 22).map((it, i) => painted(it, (sample) => sample * (8 - i) / 8)),
    ...OTHER_FILM.slice(0, 8),
  ];
  assertSameClip((await run(interlace(pulldown(film), "bff"))).frames, film);
});

Deno.test("film in which one sample changes by one code comes out", async () => {
  const film = FILM.slice(0, 16).map((_, time) =>
    painted(FILM[0]!, (sample, x, y) => sample + Number(x === time && y >> 1 === 8))
  );
  assertSameClip((await run(interlace(pulldown(film, [3, 2]), "tff"))).frames, film);
});

Deno.test("film in which only the grain changes comes out", async () => {
  const film = Array.from({ length: 60 }, (_, seed) => {
    const picture = painted(FILM[0]!, () => 100);
    addNoise(picture, 5, new Random(seed));
    return picture;
  });
  assertSameClip((await run(interlace(pulldown(film), "tff"))).frames, film);
});

Deno.test("fine detail that creeps up or down does not overturn the field order", async () => {
  for (const speed of [-0.04, 0.04]) {
    const film = Array.from({ length: 24 }, (_, time) =>
      painted(FILM[0]!, (_, x, y) => {
        const row = y + speed * time;
        return 128 + 40 * Math.sin(2.6 * row + x) + 40 * Math.sin(3.5 * row + x);
      }));
    for (const order of ORDERS) {
      assertSameClip((await run(interlace(pulldown(film), order))).frames, film);
    }
  }
});

Deno.test("noise that is as strong as the motion does not hide the cadence", async () => {
  const fields = pulldown(footage(40, { speed: 0.7 }));
  const clip = interlace(fields, "tff");
  clip.forEach((frame, index) => addNoise(frame, 6, new Random(index)));
  const result = await score(fields, "tff", clip, (await run(clip)).frames);
  assert.deepEqual(result, { pictures: 40, recovered: 40, foreign: 0 });
});

Deno.test("at 25 frames a second, fields that are out of step are put back", async () => {
  for (const order of ORDERS) {
    const [first, second] = [FILM.slice(0, 10), OTHER_FILM.slice(0, 11)];
    const fields = [...pulldown(first, [2]), ...pulldown(second, [2]).slice(1, -1)];
    const { frames, counts } = await run(interlace(fields, order, PAL));
    assert.deepEqual([frames[0]!.format.rate, counts], [PAL, { matched: 19, deinterlaced: 1 }]);
    assertSameClip(frames.toSpliced(10, 1), [...first, ...second.slice(1, -1)]);
  }
});

Deno.test("a video insert is deinterlaced, at evenly spaced fields", async () => {
  const [before, after] = [0, 1].map((scene) => footage(8, { scene, format: WIDE }));
  const video = footage(20, { scene: 2, format: WIDE });
  for (const order of ORDERS) {
    const clip = interlace([...pulldown(before!), ...video, ...pulldown(after!)], order);
    const { frames, counts } = await run(clip);
    assert.deepEqual(counts, { matched: 16, deinterlaced: 8 });
    const bobbed = await runReference(deinterlace(), clip);
    const insert = [21, 24, 26, 29, 31, 34, 36, 39].map((field) => bobbed[field]!);
    assertSameClip(frames, [...before!, ...insert, ...after!]);
  }
});

Deno.test("film under a moving title is deinterlaced, once for each picture", async () => {
  const film = footage(24, { format: WIDE });
  const fields = pulldown(film).map((picture, field) =>
    field < 20 || field >= 40
      ? picture
      : painted(picture, (sample, x, y) => x < 32 && y > 20 && (x + 3 * field) & 8 ? 250 : sample)
  );
  const clip = interlace(fields, "tff");
  const { frames, counts } = await run(clip);
  assert.deepEqual(counts, { matched: 16, deinterlaced: 8 });
  const bobbed = await runReference(deinterlace(), clip);
  const titled = [20, 23, 25, 28, 30, 33, 35, 38].map((field) => bobbed[field]!);
  assertSameClip(frames, film.toSpliced(8, 8, ...titled));
});

Deno.test("video alone is deinterlaced, with a warning", async () => {
  const clip = interlace(VIDEO, "bff", PAL);
  const { frames, warnings } = await run(clip);
  assertSameClip(frames, await runReference(deinterlace({ rate: "frame" }), clip));
  assert.match(warnings.join(), /^Most fields of the clip have no match/);
});

Deno.test("whole pictures that the rate has no room for are counted and warned of", async () => {
  const clip = interlace(pulldown(FILM, [2]), "tff");
  const { counts, warnings } = await run(clip);
  assert.equal(counts.matched! + counts["left out"]!, 40);
  assert.match(warnings.join(), /has [78] whole pictures more than the film's rate allows/);
  assertSameClip((await run(clip, { pulldown: "2:2" })).frames, FILM);
});

Deno.test("film that has its own rate already is left as it is", async () => {
  const combed = interlace(VIDEO, "tff", [24000, 1001]);
  const { frames } = await run(combed);
  assertSameClip(frames, combed);
  assert.deepEqual(frames[0]!.format.rate, [24000, 1001]);
});

/** Gives the frames times: each lasts two fields, or three if it is flagged. */
function timed(clip: readonly Frame[]): Frame[] {
  let time = 0;
  return clip.map((frame) => {
    const duration = (frame.facts.repeatsField ? 3 : 2) * 1001 / 60000;
    return withFacts(frame, { time: (time += duration) - duration, duration });
  });
}

Deno.test("soft and hard telecine may take turns, whichever gave the clip its rate", async () => {
  const soft = OTHER_FILM.slice(0, 12).map((picture, i) =>
    withFacts(picture, { fieldOrder: "progressive", repeatsField: i % 2 === 0 })
  );
  const clip = timed([...soft, ...interlace(pulldown(FILM.slice(0, 12)), "tff"), ...soft]);
  for (const rate of [NTSC, [24000, 1001] as const]) {
    const { frames } = await run(clip, {}, { rate, variableRate: true, fieldOrder: "mixed" });
    assertSameClip(frames, [...soft, ...FILM.slice(0, 12), ...soft]);
    assert.ok(frames.every(({ facts }) => !facts.repeatsField));
  }
});

Deno.test("where frames were lost, the picture freezes and the rest keeps its time", async () => {
  const clip = timed(interlace(pulldown(FILM), "tff")).toSpliced(20, 10);
  clip[19] = withFacts(clip[19]!, { duration: 11 * 1001 / 30000 });
  const { frames, warnings } = await run(clip, {}, { variableRate: true });
  assertSameClip(frames, FILM.toSpliced(16, 8, ...Array(8).fill(FILM[15])));
  assert.match(warnings.join(), /lacks 8 frames/);
});

Deno.test("a scene cut goes to the first picture that is made of the marked frame", async () => {
  for (const [marked, expected] of [[5, 4], [6, 5], [7, 6], [8, 6], [9, 7]] as const) {
    const clip = interlace(pulldown(FILM.slice(0, 12)), "tff")
      .map((frame, index) => withFacts(frame, { sceneCut: index === marked }));
    const { frames } = await run(clip);
    assert.deepEqual(frames.flatMap(({ facts }, i) => facts.sceneCut ? [i] : []), [expected]);
  }
});

Deno.test("what cannot be detelecined is refused by name", async () => {
  const refuses = (tags: object, message: RegExp): Promise<void> =>
    assert.rejects(run([Frame.alloc({ ...TINY, rate: NTSC, ...tags })]), message);
  await refuses({ pixelFormat: "rgbf32" }, /Cannot detelecine rgbf32: convert it/);
  await refuses({ height: 5 }, /height is 5: it takes 6 rows or more/);
  await refuses({ rate: [60000, 1001] }, /59\.94 frames a second.*set pulldown to 3:2 or 2:2/);
  await refuses({ rate: undefined }, /a clip that states no rate/);
  assert.throws(() => detelecine({ pulldown: "2:3" as never }), /pulldown/);
  assert.throws(() => detelecine({ fieldorder: "tff" } as never), /fieldOrder/);
});

deviceTest("a device weaves and deinterlaces the same frames as the CPU", async (gpu) => {
  for (const [pixelFormat, order] of [["nv12", "tff"], ["yuv420p10", "bff"]] as const) {
    const format = { width: 33, height: 13, pixelFormat };
    const [film, video] = [footage(8, { format }), footage(10, { format, scene: 1 })];
    const clip = interlace([...pulldown(film), ...video], order)
      .map((frame, origin) => withFacts(frame, { origin } as object));
    const { frames, counts } = await assertBackEndsAgree(gpu, videoOf(clip).pipe(detelecine()));
    assertSameClip(frames.slice(0, 8), film);
    assert.deepEqual(counts, { matched: 8, deinterlaced: 4 });
    // A script's own facts come from the frame that gave the earlier field.
    assert.deepEqual(
      frames.map(({ facts }) => Reflect.get(facts, "origin")),
      [0, 1, 2, 4, 5, 6, 7, 9, 10, 12, 13, 14],
    );
  }
});
