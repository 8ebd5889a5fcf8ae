import type { FrameFormat } from "../../../lib/image/format.ts";
import { assert } from "../../support/assert.ts";
import { ffmpegTest } from "../../support/ffmpeg.ts";
import { temporaryFolder } from "../../support/folder.ts";
import { frameOf } from "../../support/frames.ts";
import { Random } from "../../support/random.ts";
import { hasShared, sharedPath } from "../../support/shared.ts";
import { bytesOf, readAll, readPiped } from "../support.ts";

const FORMAT: FrameFormat = { width: 32, height: 32, pixelFormat: "gray" };
const AUTO = { fieldOrder: "auto" } as const;

/** When frame i's top and bottom fields were shot. */
type Timing = (i: number) => [top: number, bottom: number];
const TIMINGS = {
  tff: (i) => [2 * i, 2 * i + 1],
  bff: (i) => [2 * i + 1, 2 * i],
  progressive: (i) => [2 * i, 2 * i],
  still: () => [0, 0],
  telecined: (i) => [2 * Math.floor(0.8 * i + 0.3), 2 * Math.floor(0.8 * i + 0.7)],
} satisfies Record<string, Timing>;

/** Waves that drift sideways, under a little noise. */
function clip(flag: string, count: number, timing: Timing): Uint8Array {
  const random = new Random(1);
  const frames = Array.from({ length: count }, (_, i) => {
    const wave = (x: number, y: number) => Math.sin((x + y / 3 + timing(i)[y % 2]!) / 3);
    return frameOf(FORMAT, (x, y) => 128 + 90 * wave(x, y) + random.int(-2, 2)).bytes();
  });
  return bytesOf(
    `YUV4MPEG2 W32 H32 F25:1 I${flag} Cmono\n`,
    ...frames.flatMap((f) => ["FRAME\n", f]),
  );
}

async function readFile(bytes: Uint8Array, options: Parameters<typeof readAll>[1] = AUTO) {
  using folder = temporaryFolder();
  await Deno.writeFile(folder.file("in.y4m"), bytes);
  return await readAll(folder.file("in.y4m"), options);
}

Deno.test("the pictures decide for an unmarked file or pipe, and no frame is lost", async () => {
  using folder = temporaryFolder();
  const fifo = folder.file("in");
  for (const order of ["tff", "bff", "progressive"] as const) {
    const bytes = clip("p", 40, TIMINGS[order]);
    const plain = (await readFile(bytes, {})).frames.map((frame) => frame.bytes());
    for (const got of [await readFile(bytes), await readPiped(fifo, bytes, AUTO)]) {
      assert.deepEqual([got.format.fieldOrder, got.frames[0]!.fieldOrder], [order, order]);
      assert.equal(got.input.progressive, order === "progressive");
      assert.match(got.notes.join(), /\(sure: (\d+) of \1 moving frames agree\)/);
      assert.deepEqual([got.frames.map((frame) => frame.bytes()), got.warnings], [plain, []]);
    }
  }
});

Deno.test("still pictures and noise decide nothing", async () => {
  const random = new Random(2);
  const noise = Array.from({ length: 20 }, () => frameOf(FORMAT, () => random.int(0, 255)).bytes());
  const noisy = bytesOf("YUV4MPEG2 W32 H32 Cmono\n", ...noise.flatMap((f) => ["FRAME\n", f]));
  for (const bytes of [clip("?", 20, TIMINGS.still), noisy]) {
    const { format, input, warnings } = await readFile(bytes);
    assert.deepEqual([format.fieldOrder, input.progressive], ["unknown", false]);
    assert.match(warnings.join(), /undecided/);
  }
});

Deno.test("progressive titles do not decide for the interlaced tape after them", async () => {
  const { format } = await readFile(
    clip("p", 200, (i) => TIMINGS[i < 60 ? "progressive" : "bff"](i)),
  );
  assert.equal(format.fieldOrder, "bff");
});

Deno.test("a flag stands, with a warning where the pictures contradict it", async () => {
  assert.deepEqual((await readFile(clip("t", 20, TIMINGS.tff))).warnings, []);
  const wrong = await readFile(clip("t", 8, TIMINGS.bff));
  assert.equal(wrong.format.fieldOrder, "tff");
  assert.match(wrong.warnings.join(), /marked top field first.* look bottom.*--field-order bff/);
  const whole = await readFile(clip("b", 20, TIMINGS.progressive));
  assert.match(whole.warnings.join(), /look progressive.*may not need deinterlacing/);
});

Deno.test("pictures that change order later on are reported with the time", async () => {
  const { warnings } = await readFile(clip("t", 520, (i) => TIMINGS[i < 400 ? "tff" : "bff"](i)));
  assert.match(warnings.join(), /pictures at 0:00:20\.00 look bottom field first/);
});

Deno.test("the caller's order overrules the flag and the pictures", async () => {
  const { frames, warnings } = await readFile(clip("t", 8, TIMINGS.tff), { fieldOrder: "bff" });
  assert.deepEqual([frames[0]!.fieldOrder, warnings], ["bff", []]);
});

Deno.test("3:2 pulldown is reported, flagged or not", async () => {
  for (const flag of ["t", "p"]) {
    const { format, warnings } = await readFile(clip(flag, 30, TIMINGS.telecined));
    assert.equal(format.fieldOrder, "tff");
    assert.match(warnings.join(), /looks telecined.*weft detelecine/);
  }
  const kept = await readFile(clip("p", 30, TIMINGS.telecined), {});
  assert.match(kept.warnings.join(), /looks telecined.*combed: weft detelecine/);
});

Deno.test("a job that undoes pulldown gets no advice on a wrong mark", async () => {
  const options = { ...AUTO, undoesTelecine: true };
  assert.deepEqual((await readFile(clip("b", 30, TIMINGS.telecined), options)).warnings, []);
});

// The filter that gives each clip's pictures whole.
const CLIPS = {
  "cockatoo.mp4": "null",
  "realshort.mp4": "null",
  "jcodec_test.prores.mov": "null",
  "realshort_tff_420p8.y4m": "bwdif",
  "trail_bff_420p10.y4m": "bwdif",
};
for (const [name, whole] of Object.entries(CLIPS)) {
  ffmpegTest(`detection is right on ${name}, made each way and unflagged`, async (ffmpeg, file) => {
    const filters = {
      progressive: "null",
      tff: "interlace=scan=tff:lowpass=off",
      bff: "interlace=scan=bff:lowpass=off",
      telecined: "telecine",
    };
    const outputs = Object.entries(filters).flatMap(([made, filter]) => [
      ...["-vf", `${whole},${filter},extractplanes=y,setfield=prog`, "-frames:v", "20"],
      ...["-strict", "-1", file(`${made}.y4m`)],
    ]);
    await ffmpeg.run`-i ${sharedPath(`data/video/${name}`)} ${outputs}`;
    for (const made of Object.keys(filters)) {
      const { order, sure, telecined } = (await readAll(file(`${made}.y4m`), AUTO)).input.fields!;
      assert.deepEqual(
        { order, sure, telecined },
        { order: made.replace("telecined", "tff"), sure: true, telecined: made === "telecined" },
      );
    }
  }, { ignore: !hasShared });
}

Deno.test("detection is right on the six-frame clips", { ignore: !hasShared }, async () => {
  for (const [name, order] of [["realshort_tff_420p8", "tff"], ["trail_bff_420p10", "bff"]]) {
    const bytes = await Deno.readFile(sharedPath(`data/video/${name}.y4m`));
    assert.deepEqual((await readFile(bytes)).warnings, []);
    bytes[bytes.indexOf("I".charCodeAt(0)) + 1] = "p".charCodeAt(0);
    assert.equal((await readFile(bytes)).input.fields?.order, order);
  }
});
