// Runs bwdif a frame ahead, and has the network correct the rows that it made.
import type { Log } from "../../base/log.ts";
import type { Context } from "../../cuda/context.ts";
import type { DeviceFrame } from "../../image/device_frame.ts";
import type { FrameFormat } from "../../image/format.ts";
import type { Frame } from "../../image/frame.ts";
import { HOST, type Machine, machineOn } from "../passes/machine.ts";
import { DEINTERLACING } from "../restore/restorer.ts";
import { startRestorer, warnIfLong } from "../restore/start.ts";
import type { SourceFacts } from "../source.ts";
import type { Job, Run } from "../step.ts";
import { type DeinterlaceSettings, picture } from "./sequence.ts";

/** What a run of the neural method is told. */
export interface NeuralSetting extends DeinterlaceSettings {
  isWhole(frame: Frame | DeviceFrame): boolean;
  readonly input: FrameFormat;
  readonly output: FrameFormat;
  readonly log: Log;
  readonly source?: SourceFacts;
  /** Absent on the CPU. */
  readonly device?: { gpu: Context; resources: DisposableStack };
}

/** The run is not called for frames that are whole, and catches up at the next that is not. */
export async function startNeural<F extends Frame | DeviceFrame, J extends Job<F>>(
  bwdif: Run<J>,
  { isWhole, isTopFirst, input: format, output, log, source, device }: NeuralSetting,
): Promise<Run<J>> {
  const machine = (device ? machineOn(device.gpu, device.resources) : HOST) as Machine<F>;
  const restorer = await startRestorer(machine, format, DEINTERLACING);
  const outputs = [machine.allocFrame(format), machine.allocFrame(format)];
  let untaken = 0;

  async function take(job: J, index: number): Promise<void> {
    const neighbor = (offset: number): F => job.neighbor(index - job.index + offset);
    const input = neighbor(0), isLast = job.isLast && index === job.index;
    const first = { ...job, input, outputs, output: outputs[0]!, index, isLast, neighbor };
    const whole = isWhole(input);
    if (!whole) await bwdif(first);
    outputs.forEach((output, field) => {
      const { keep } = picture(first, isTopFirst(input.fieldOrder), field);
      restorer.take(2 * index + field, whole ? input : output, keep);
    });
  }

  return async (job) => {
    // Not before now, since a clip may turn out to have no interlaced frames.
    if (untaken === 0 && !device) warnIfLong(log, "Neural deinterlacing", output, source);
    const end = job.index + (job.isLast ? 1 : 2);
    // The last frame was taken before it was known to be the last, which bwdif treats differently.
    untaken = Math.max(Math.min(untaken, end - 1), job.index - 1, 0);
    while (untaken < end) await take(job, untaken++);
    for (const [field, output] of job.outputs.entries()) {
      await restorer.restore(2 * job.index + field, 2 * end, output, { signal: job.signal });
    }
  };
}
