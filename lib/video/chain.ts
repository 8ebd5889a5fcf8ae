import type { Log } from "../base/log.ts";
import { Context } from "../cuda/context.ts";
import { INTERNAL } from "../cuda/internal.ts";
import type { Session } from "../cuda/lifetimes/session.ts";
import { DeviceFrame } from "../image/device_frame.ts";
import type { FrameFormat } from "../image/format.ts";
import { Frame } from "../image/frame.ts";
import { apply } from "./apply.ts";
import type { Stage } from "./plan.ts";
import { type Leases, pinnedFrame, Pool } from "./pool.ts";
import { relabel, select } from "./select.ts";
import { download, upload } from "./transfer.ts";

/** Frames on their way, and where they are. */
type Flow =
  | { readonly gpu?: undefined; readonly frames: Leases<Frame> }
  | { readonly gpu: Context; readonly frames: Leases<DeviceFrame> };

/** What a chain is built with. */
export interface ChainOptions {
  /** The CUDA back end's device. Absent on the CPU back end. */
  readonly gpu?: Context;
  /** Takes everything that the chain allocates. */
  readonly resources: DisposableStack;
  readonly log: Log;
}

/**
 * Starts each stage and joins them up. Frames cross between host and device only where two
 * neighbouring stages run in different places.
 */
export async function buildChain(
  read: (pool: Pool<Frame>) => Leases<Frame>,
  format: FrameFormat,
  stages: readonly Stage[],
  options: ChainOptions,
): Promise<Leases<Frame>> {
  const { resources } = options;
  const device = options.gpu ?? await emulatorIfNeeded(stages, options);
  const onDevice = ({ plan }: Stage): boolean => Boolean(plan.gpu && (options.gpu || !plan.cpu));

  /** Host frames for the stages from `next` on, pinned if they are bound for the device. */
  function hostPool(format: FrameFormat, next: number): Pool<Frame> {
    const consumer = stages.slice(next).find(({ plan }) => plan.cpu || plan.gpu);
    return consumer && onDevice(consumer)
      ? new Pool(() => pinnedFrame(device!, format, resources))
      : new Pool(() => Frame.alloc(format));
  }
  const toHost = (flow: Flow, format: FrameFormat): Leases<Frame> =>
    flow.gpu ? download(flow.frames, format, flow.gpu, resources) : flow.frames;

  let flow: Flow = { frames: read(hostPool(format, 0)) };
  for (const [index, stage] of stages.entries()) {
    const { name, input, plan, range } = stage;
    if (range) flow = mapFlow(flow, (frames) => select(frames, range));
    if (onDevice(stage)) {
      const gpu = device!;
      const inputs: Leases<DeviceFrame> = flow.gpu
        ? flow.frames
        : upload(flow.frames, input, gpu, resources);
      const run = await plan.gpu!(gpu, resources);
      const pool = new Pool(() => resources.use(DeviceFrame.alloc(gpu, plan.output)));
      const { stream } = gpu;
      flow = { gpu, frames: apply(inputs, name, plan, (job) => run({ ...job, stream }), pool) };
    } else if (plan.cpu) {
      const pool = hostPool(plan.output, index + 1);
      flow = { frames: apply(toHost(flow, input), name, plan, await plan.cpu(), pool) };
    } else if (plan.output !== input) {
      flow = mapFlow(flow, (frames) => relabel(frames, plan.output));
    }
  }
  const frames = toHost(flow, stages.at(-1)?.plan.output ?? format);
  return device ? untilReported(frames, device[INTERNAL].session) : frames;
}

/** A kernel's bad index is thrown by whichever wait comes next, and that may be another run's. */
async function* untilReported<F>(frames: Leases<F>, session: Session): Leases<F> {
  const earlier = session.kernelReport;
  for await (const lease of frames) {
    if (session.kernelReport !== earlier) throw session.kernelReport;
    yield lease;
  }
}

function mapFlow(
  flow: Flow,
  map: <F extends Frame | DeviceFrame>(frames: Leases<F>) => Leases<F>,
): Flow {
  return flow.gpu ? { gpu: flow.gpu, frames: map(flow.frames) } : { frames: map(flow.frames) };
}

async function emulatorIfNeeded(
  stages: readonly Stage[],
  { resources, log }: ChainOptions,
): Promise<Context | undefined> {
  const names = stages.filter(({ plan }) => plan.gpu && !plan.cpu).map(({ name }) => name);
  if (names.length === 0) return undefined;
  log.note(`Running ${names.join(" and ")} on the emulator`);
  const { emulator } = await import("../emulator/mod.ts");
  return resources.use(Context.open({ driver: emulator() }));
}
