// The neural filters' speed. restore_scores.ts has their quality.
import { SILENT } from "../../lib/base/log.ts";
import type { Context } from "../../lib/cuda/context.ts";
import { DeviceFrame } from "../../lib/image/device_frame.ts";
import type { FrameFormat } from "../../lib/image/format.ts";
import type { Frame } from "../../lib/image/frame.ts";
import { limitTarget } from "../../lib/kernels/builds.ts";
import { deinterlace, denoise, measure, type Step } from "../../lib/video/mod.ts";
import { assert } from "../../tests/support/assert.ts";
import { Random } from "../../tests/support/random.ts";
import { assertMatchesReference } from "../../tests/support/steps.ts";
import { interlaced, noisy } from "../../training/damage.ts";
import { panning } from "../../tests/filters/restore/pan.ts";
import type { Measurement, Row } from "../row.ts";
import { deviceMicros } from "../timing.ts";

const HD: FrameFormat = { width: 1920, height: 1080, pixelFormat: "yuv420p" };
const SMALL: FrameFormat = { ...HD, width: 150, height: 84 };
const PICTURES = 12;

interface Work {
  readonly step: Step;
  damage(pictures: readonly Frame[]): Frame[];
  /** The least PSNR that a timed picture must have. */
  readonly leastPsnr: number;
}

/** The reference would take minutes at this size, so it checks a small clip, and the truth the rest. */
async function time(
  gpu: Context,
  { step, damage, leastPsnr }: Work,
  target: number,
): Promise<Measurement> {
  await assertMatchesReference(gpu, step, damage(panning(SMALL, 4)), {
    tolerance: 1,
    targets: [target],
  });
  using resources = new DisposableStack();
  resources.defer(() => limitTarget(gpu, Infinity));
  const truth = panning(HD, PICTURES);
  const inputs = damage(truth).map((frame) => resources.use(DeviceFrame.upload(gpu, frame)));
  const plan = step.plan(inputs[0]!.format, SILENT), each = PICTURES / inputs.length;
  const made = truth.map(() => resources.use(DeviceFrame.alloc(gpu, plan.output)));
  const run = await plan.gpu!(gpu, resources);

  let index = 0; // The clip goes round and round, with a cut each time.
  const micros = await deviceMicros(gpu, async () => {
    for (const [place, input] of inputs.entries()) {
      const outputs = made.slice(each * place, each * (place + 1));
      const neighbor = (offset: number) => inputs.at((place + offset) % inputs.length)!;
      const job = { input, outputs, output: outputs[0]!, index: index++, isLast: false, neighbor };
      await run({ ...job, stream: gpu.stream });
    }
  }) / PICTURES;

  const { psnr } = await measure([await made[6]!.read()], [truth[6]!], { gpu, log: SILENT });
  assert.ok(psnr.y! >= leastPsnr, `A timed picture has a PSNR of only ${psnr.y} dB`);
  return { micros, note: `${Math.round(1e6 / micros)} pictures/s, ${psnr.y!.toFixed(1)} dB` };
}

function rowsOf(id: string, work: Work): Row[] {
  return [
    { id, onGpu: ({ gpu }) => time(gpu, work, 90) },
    { id: `${id}-no-tensor-cores`, onGpu: ({ gpu }) => time(gpu, work, 61) },
  ];
}

export const rows: Row[] = [
  ...rowsOf("neural-1080i", {
    step: deinterlace({ method: "neural" }),
    damage: (pictures) => interlaced(pictures, "tff"),
    leastPsnr: 45, // bwdif gives 37.
  }),
  ...rowsOf("denoise-1080p", {
    step: denoise(),
    damage: (pictures) =>
      pictures.map((frame, seed) =>
        noisy(frame, [{ sigma: 10 }], [{ sigma: 10 }], new Random(seed))
      ),
    leastPsnr: 37, // The input has 28.
  }),
];
