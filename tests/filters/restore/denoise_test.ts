import { Frame } from "../../../lib/image/mod.ts";
import { denoise, videoOf } from "../../../lib/video/mod.ts";
import { type Noise, noisy } from "../../../training/damage.ts";
import { assert } from "../../support/assert.ts";
import { deviceTest, gpuTest } from "../../support/devices.ts";
import { randomFrame, VIDEO_FORMATS } from "../../support/frames.ts";
import { Random } from "../../support/random.ts";
import { assertMatchesReference, runReference } from "../../support/steps.ts";
import { assertSameClip, ON_CPU } from "../../video/support.ts";
import { panning } from "./pan.ts";
import { panIn, psnr, SMALL } from "./support.ts";

const WHITE: Noise = { sigma: 10 };

function withNoise(truth: Frame[], luma: Noise, chroma = luma): Frame[] {
  const random = new Random(1);
  return truth.map((frame) => noisy(frame, [luma], [chroma], random));
}

async function assertGains(truth: Frame[], clip: Frame[], plane: number, least: number) {
  (await runReference(denoise(), clip)).forEach((frame, time) => {
    const gain = psnr(frame, truth[time]!, plane) - psnr(clip[time]!, truth[time]!, plane);
    assert.ok(gain > least, `frame ${time} gains ${gain} dB`);
  });
}

Deno.test("white, streaked and blotchy noise fall in every frame, with no setting", async () => {
  const truth = panning(SMALL, 5), blur = [1, 3, 4, 3, 1];
  await assertGains(truth, withNoise(truth, WHITE), 0, 4);
  await assertGains(truth, withNoise(truth, { sigma: 8, across: Array(6).fill(1) }), 0, 3);
  await assertGains(
    truth,
    withNoise(truth, { sigma: 3 }, { sigma: 7, across: blur, down: blur }),
    1,
    1.5,
  );
});

Deno.test("nothing shows through a cut, and a lone picture is cleaned too", async () => {
  const truth = [
    ...panning(SMALL, 2),
    ...panning(SMALL, 1, { seed: 4 }),
    ...panning(SMALL, 2, { seed: 5 }),
  ];
  await assertGains(truth, withNoise(truth, WHITE), 0, 1.5);
  await assertGains([truth[0]!], withNoise([truth[0]!], WHITE), 0, 1.5);
});

Deno.test("a clean clip is left nearly alone, even across a cut", async () => {
  const clip = [...panning(SMALL, 3), ...panning(SMALL, 3, { seed: 5 })];
  (await runReference(denoise(), clip)).forEach((frame, time) =>
    assert.ok(psnr(frame, clip[time]!) > 44, `frame ${time}: ${psnr(frame, clip[time]!)}`)
  );
});

Deno.test("a greater strength is smoother, and none changes nothing", async () => {
  const clip = withNoise(panning({ ...SMALL, width: 20, pixelFormat: "gray" }, 3), WHITE);
  let before = Infinity;
  for (const strength of [0, 0.5, 1, 1.5, 4]) {
    const made = await runReference(denoise({ strength }), clip);
    if (strength === 0) assertSameClip(made, clip);
    const codes = [...made[1]!.planes[0]!.data];
    const roughness = codes.slice(1).reduce(
      (sum, code, at) => sum + Math.abs(code - codes[at]!),
      0,
    );
    assert.ok(roughness < before, `at ${strength}`);
    before = roughness;
  }
  for (const strength of [-1, 5, NaN]) assert.throws(() => denoise({ strength }), /from 0 to 4/);
});

Deno.test("alpha is not touched", async () => {
  const random = new Random(1), format = { width: 9, height: 6, pixelFormat: "rgba" } as const;
  const clip = [0, 1, 2].map(() => randomFrame(format, random, "noise"));
  const part = (frames: Frame[], channel: number) =>
    frames.map((frame) => frame.bytes().filter((_, at) => at % 4 === channel));
  const made = await runReference(denoise(), clip);
  assert.deepEqual(part(made, 3), part(clip, 3));
  assert.notDeepEqual(part(made, 0), part(clip, 0));
});

const GRAY = { ...SMALL, width: 24, height: 16, pixelFormat: "gray" } as const;

Deno.test("a repeated frame is cleaned as if it came once, and keeps its facts", async () => {
  const clip = withNoise(panning(GRAY, 5), WHITE), once = await runReference(denoise(), clip);
  for (const order of [[0, 0, 1, 1, 2, 2, 3, 3, 4, 4], [0, 1, 2, 2, 2, 3, 4]]) {
    const frames = order.map((at, mark) => {
      const frame = clip[at]!.clone();
      return Object.assign(frame, { facts: { ...frame.facts, sceneCut: mark === 2 } });
    });
    const made = await Array.fromAsync(videoOf(frames).pipe(denoise()).frames(ON_CPU));
    // Before three of a kind, the second picture ahead is out of reach.
    made.forEach((frame, at) => assert.ok(psnr(frame, once[order[at]!]!) > 40, `${order}: ${at}`));
    assert.deepEqual(made.map(({ facts }) => facts.sceneCut), order.map((_, at) => at === 2));
  }
});

Deno.test("repeats that a codec has changed a little are cleaned too", async () => {
  const truth = panning(GRAY, 4), twice = (clip: Frame[]) => clip.flatMap((it) => [it, it]);
  await assertGains(twice(truth), withNoise(twice(withNoise(truth, WHITE)), { sigma: 2 }), 0, 4);
});

Deno.test("a held picture is left alone, unless it stands for lost frames", async () => {
  const truth = panning(GRAY, 3), clip = withNoise(truth, WHITE);
  for (const fillsGap of [false, true]) {
    const copy = clip[2]!.clone();
    copy.facts = { ...copy.facts, fillsGap };
    const video = videoOf([...clip, ...Array(7).fill(copy)]).pipe(denoise());
    for (const frame of (await Array.fromAsync(video.frames(ON_CPU))).slice(2)) {
      const gain = psnr(frame, truth[2]!) - psnr(copy, truth[2]!);
      assert.ok(fillsGap ? gain > 4 : gain === 0, `${gain} dB`);
    }
  }
});

Deno.test("an abort stops the CPU within a picture", async () => {
  const run = await denoise().plan(GRAY, ON_CPU.log).cpu!();
  const [input] = withNoise(panning(GRAY, 1), WHITE), output = Frame.alloc(GRAY);
  const job = { input: input!, output, outputs: [output], index: 0, isLast: true };
  const signal = AbortSignal.abort(new Error("Stopped"));
  await assert.rejects(
    async () => await run({ ...job, neighbor: () => input!, signal }),
    /Stopped/,
  );
  assert.ok(output.bytes().every((code) => code === 0));
});

Deno.test("interlaced frames and floats are refused, with the remedy", async () => {
  const run = (tags: object) =>
    videoOf([Frame.alloc({ ...SMALL, ...tags })]).pipe(denoise()).run(ON_CPU);
  await assert.rejects(run({ fieldOrder: "bff" }), /weft deinterlace --denoise/);
  await assert.rejects(run({ pixelFormat: "rgbf32" }), /convert it to an integer format/);
});

deviceTest("denoising is within a code of the reference", async (gpu) => {
  const [a, b, c] = withNoise(panning({ width: 7, height: 5, pixelFormat: "gray" }, 3), WHITE);
  const clip = [a!, b!, b!.clone(), c!];
  await assertMatchesReference(gpu, denoise({ strength: 1.5 }), clip, {
    tolerance: 1,
    targets: [61],
  });
});

gpuTest("denoising is within a code of the reference in every format", async (gpu) => {
  const random = new Random(4);
  for (const pixelFormat of [...VIDEO_FORMATS, "bgra"] as const) {
    const format = { width: random.int(1, 50), height: random.int(1, 40), pixelFormat };
    const clip = [...panIn(format, 3), randomFrame(format, random, "noise")];
    const { depth, shift } = clip[0]!.layout, tolerance = 2 ** (depth + shift - 8);
    const step = denoise({ strength: random.pick([0.5, 1, 2]) });
    await assertMatchesReference(gpu, step, clip, { tolerance, targets: [61, 90] });
  }
});
