import { Frame, type FrameFormat } from "../../../lib/image/mod.ts";
import { deinterlace, videoOf } from "../../../lib/video/mod.ts";
import { frameFrom, interlaced } from "../../../training/damage.ts";
import { recordingLog } from "../../io/support.ts";
import { assert } from "../../support/assert.ts";
import { deviceTest, gpuTest } from "../../support/devices.ts";
import { assertSameFrame, frameOf, randomFrame, VIDEO_FORMATS } from "../../support/frames.ts";
import { Random } from "../../support/random.ts";
import { assertMatchesReference, runReference } from "../../support/steps.ts";
import { assertSameClip, ON_CPU } from "../../video/support.ts";
import { panning } from "./pan.ts";
import { panIn, psnr, SMALL } from "./support.ts";

const NEURAL = deinterlace({ method: "neural" });
const TINY: FrameFormat = { ...SMALL, width: 16, height: 12 };

async function assertBeatsBwdif(truth: Frame[], order: "tff" | "bff", margin: number) {
  const clip = interlaced(truth, order);
  const [made, plain] = [await runReference(NEURAL, clip), await runReference(deinterlace(), clip)];
  truth.forEach((picture, time) => {
    for (const [plane, least] of [margin, 0, 0].entries()) {
      const gain = psnr(made[time]!, picture, plane) - psnr(plain[time]!, picture, plane);
      assert.ok(gain > least, `${order} picture ${time}, plane ${plane}: ${gain} dB`);
    }
  });
}

Deno.test("every picture beats bwdif's, in both orders, in chroma and at the ends", async () => {
  for (const order of ["tff", "bff"] as const) await assertBeatsBwdif(panning(SMALL, 6), order, 2);
});

Deno.test("no picture beside a cut is worse than bwdif's", async () => {
  await assertBeatsBwdif([...panning(SMALL, 3), ...panning(SMALL, 3, { seed: 5 })], "tff", 0);
});

Deno.test("the rows that were shot are kept exactly, at any size and in any format", async () => {
  const random = new Random(1);
  for (const [index, pixelFormat] of [...VIDEO_FORMATS, "rgb24", "bgra64"].entries()) {
    const [width, height] = [random.int(1, 7), 1 + index % 7], first = index % 2;
    const format = { width, height, pixelFormat, fieldOrder: first ? "bff" : "tff" } as FrameFormat;
    const clip = [0, 1].map(() => randomFrame(format, random));
    (await runReference(NEURAL, clip)).forEach(({ planes, layout: { depth, shift } }, time) =>
      planes.forEach(({ data, stride }, plane) =>
        data.forEach((code, at) => {
          assert.ok(code >> shift < 2 ** depth && code % 2 ** shift === 0, pixelFormat);
          const isShot = (Math.floor(at / stride) + time) % 2 === first;
          if (isShot) assert.equal(code, clip[time >> 1]!.planes[plane]!.data[at], pixelFormat);
        })
      )
    );
  }
});

Deno.test("frame rate gives the first of each frame's pictures", async () => {
  const clip = interlaced(panning(TINY, 8), "bff");
  assertSameClip(
    await runReference(deinterlace({ method: "neural", rate: "frame" }), clip),
    (await runReference(NEURAL, clip)).filter((_, time) => time % 2 === 0),
  );
});

Deno.test("16 bits give the picture that 8 do, more finely", async () => {
  const clip = interlaced(panning({ ...TINY, pixelFormat: "gray" }, 4), "tff");
  const widened = (frame: Frame) =>
    frameOf(
      { ...frame.format, pixelFormat: "gray16" },
      (x, y) => frame.planes[0]!.data[16 * y + x]! << 8,
    );
  const [narrow, wide] = [
    await runReference(NEURAL, clip),
    await runReference(NEURAL, clip.map(widened)),
  ];
  wide.forEach((frame, time) => assertSameFrame(frame, widened(narrow[time]!), 2 * 256));
  assert.ok(wide[1]!.planes[0]!.data.some((code) => code % 256 !== 0));
});

Deno.test("a still picture comes out exactly, and nearly so at the ends", async () => {
  const [still] = panning(SMALL, 1), clip = interlaced(Array(6).fill(still), "tff");
  const made = await runReference(NEURAL, clip);
  for (const frame of made.slice(1, -1)) assertSameFrame(frame, still!);
  for (const frame of [made[0]!, made[5]!]) assert.ok(psnr(frame, still!) > 40);
});

Deno.test("a flat clip stays flat", async () => {
  const flat = frameFrom({ ...TINY, fieldOrder: "tff" }, (codes, plane) => codes.fill(90 + plane));
  for (const made of await runReference(NEURAL, [flat, flat.clone()])) assertSameFrame(made, flat);
});

Deno.test("in a mixed recording, whole frames pass and the fields between them are restored", async () => {
  const truth = panning({ ...SMALL, pixelFormat: "gray" }, 14);
  const clip = interlaced(truth, "tff").map((woven, index) => {
    const isWhole = index !== 0 && index !== 5;
    const frame = new Frame(
      { ...woven.format, fieldOrder: "mixed" },
      (isWhole ? truth[2 * index]! : woven).planes,
    );
    return Object.assign(frame, { fieldOrder: isWhole ? "progressive" : "tff" });
  });
  const [made, plain] = [await runReference(NEURAL, clip), await runReference(deinterlace(), clip)];
  made.forEach((frame, time) => {
    if (clip[time >> 1]!.fieldOrder === "progressive") {
      return assertSameFrame(frame, clip[time >> 1]!);
    }
    assert.ok(psnr(frame, truth[time]!) > psnr(plain[time]!, truth[time]!), `picture ${time}`);
  });
});

Deno.test("a long job on the CPU says so once, and a short one does not", async () => {
  async function warningsFor(count: number): Promise<string[]> {
    const log = recordingLog(), frame = Frame.alloc({ ...TINY, fieldOrder: "tff" });
    let taken = 0;
    for await (
      const _ of videoOf(Array(count).fill(frame)).pipe(NEURAL).frames({ ...ON_CPU, log })
    ) {
      if (++taken === 6) break;
    }
    return log.warnings;
  }
  assert.deepEqual(await warningsFor(10), []);
  const [warning, ...more] = await warningsFor(100_000);
  assert.match(
    warning!,
    /slow without a GPU: expect about [\d.]+ s for each picture, and \d+ minutes in all/,
  );
  assert.deepEqual(more, []);
});

Deno.test("frames past the limit are refused before any work", () => {
  const format: FrameFormat = { ...TINY, width: 16384, height: 4098, fieldOrder: "tff" };
  assert.throws(() => NEURAL.plan(format, ON_CPU.log), /limit is the pixels of 8192x8192/);
});

deviceTest("neural deinterlacing is within a code of the reference", async (gpu) => {
  const clip = panIn({ width: 7, height: 5, pixelFormat: "nv12", fieldOrder: "bff" }, 2);
  await assertMatchesReference(gpu, NEURAL, clip, { tolerance: 1, targets: [61] });
});

gpuTest("neural deinterlacing is within a code of the reference in every format", async (gpu) => {
  const random = new Random(3);
  for (const pixelFormat of [...VIDEO_FORMATS, "rgb24"] as const) {
    const [width, height] = [random.int(1, 50), random.int(1, 40)];
    const format = { width, height, pixelFormat, fieldOrder: random.pick(["tff", "bff"] as const) };
    const clip = [...panIn(format, 3), randomFrame(format, random, "extremes")];
    const { depth, shift } = clip[0]!.layout, tolerance = 2 ** (depth + shift - 8);
    await assertMatchesReference(gpu, NEURAL, clip, { tolerance, targets: [61, 90] });
  }
});
