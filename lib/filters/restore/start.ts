import type { Log } from "../../base/log.ts";
import { type FrameFormat, framePeriod } from "../../image/format.ts";
import { decodeWeights } from "../network/layers.ts";
import { startNetwork } from "../network/mod.ts";
import { channelLayouts } from "../passes/channels.ts";
import type { Machine } from "../passes/machine.ts";
import type { SourceFacts } from "../source.ts";
import { extentOf, Restorer, type Task } from "./restorer.ts";

/** About what one core takes for each of the network's positions, motion included. */
const CPU_SECONDS_EACH = 25e-6;
const LONG_SECONDS = 30;

/** A restorer with its trained network. */
export async function startRestorer<F>(
  machine: Machine<F>,
  format: FrameFormat,
  task: Task,
): Promise<Restorer<F>> {
  const weights = decodeWeights((await task.loadWeights()).weights);
  return new Restorer(
    machine,
    format,
    task,
    await startNetwork(machine, weights, extentOf(format)),
  );
}

/** Warns if restoring a source's pictures, as `format` has them, will be long on the CPU. */
export function warnIfLong(log: Log, job: string, format: FrameFormat, source?: SourceFacts): void {
  const pictures = source?.frameCount &&
    source.frameCount * framePeriod(source.format) / framePeriod(format);
  const positions = channelLayouts(format).map(extentOf)
    .reduce((sum, { width, height }) => sum + width * height, 0);
  const each = positions * CPU_SECONDS_EACH;
  // A clip of unknown length is likely to last some seconds at least.
  if (each * (pictures ?? 250) < LONG_SECONDS) return;
  const inAll = pictures === undefined ? "" : `, and ${roughly(each * pictures)} in all`;
  log.warn(`${job} is slow without a GPU: expect about ${roughly(each)} for each picture${inAll}`);
}

function roughly(seconds: number): string {
  const [size, unit] = seconds < 100
    ? [1, "s"]
    : seconds < 6000
    ? [60, "minutes"]
    : [3600, "hours"];
  return `${Number((seconds / size).toPrecision(2))} ${unit}`;
}
