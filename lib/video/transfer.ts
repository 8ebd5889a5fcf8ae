// Copies between host and device, each direction on a stream of its own. Kernels run on the
// context's stream, so the three overlap. The host waits only for copies queued a few frames ago,
// which have nearly always finished. The SDK would order these streams by itself, but behind all
// that the other stream has queued: the events here name earlier points, and so keep the overlap.
import type { Context } from "../cuda/context.ts";
import type { Event } from "../cuda/queues/event.ts";
import { DeviceFrame } from "../image/device_frame.ts";
import type { FrameFormat } from "../image/format.ts";
import type { Frame } from "../image/frame.ts";
import { Loan, type Loans } from "./lease.ts";
import { pinnedFrame, Pool } from "./pool.ts";

const UPLOADS_IN_FLIGHT = 2;
const DOWNLOADS_IN_FLIGHT = 4;

function eventRing(gpu: Context, length: number, resources: DisposableStack): () => Event {
  const events = Array.from({ length }, () => resources.use(gpu.createEvent()));
  let count = 0;
  return () => events[count++ % length]!;
}

/** Moves frames to the device. Work queued on the context's stream sees them whole. */
export async function* upload(
  inputs: Loans<Frame>,
  format: FrameFormat,
  gpu: Context,
  resources: DisposableStack,
): Loans<DeviceFrame> {
  const stream = resources.use(gpu.createStream());
  const nextEvent = eventRing(gpu, UPLOADS_IN_FLIGHT + 1, resources);
  // A released frame may still be read by queued kernels: `vacant` marks their end, and resting
  // makes sure that an upload seldom has to wait for it.
  const resting: { frame: DeviceFrame; vacant: Event }[] = [];
  const newSlot = (): (typeof resting)[number] => ({
    frame: resources.use(DeviceFrame.alloc(gpu, format)),
    vacant: resources.use(gpu.createEvent()).record(gpu.stream),
  });
  const inFlight: { input: Loan<Frame>; copied: Event }[] = [];

  for await (const input of inputs) {
    const slot = resting.length > UPLOADS_IN_FLIGHT ? resting.shift()! : newSlot();
    const { frame, vacant } = slot;
    const copied = nextEvent();
    stream.wait(vacant);
    frame.copyFrom(input.frame, stream);
    copied.record(stream);
    gpu.stream.wait(copied);
    inFlight.push({ input, copied });
    yield Loan.of(frame, () => {
      if (resources.disposed) return; // A stage that was stopped may tidy up after the run.
      vacant.record(gpu.stream);
      resting.push(slot);
    });
    if (inFlight.length > UPLOADS_IN_FLIGHT) {
      const oldest = inFlight.shift()!;
      await oldest.copied.done();
      oldest.input.release();
    }
  }
}

/** Brings frames to pinned host memory once the work queued on the context's stream has made them. */
export async function* download(
  inputs: Loans<DeviceFrame>,
  format: FrameFormat,
  gpu: Context,
  resources: DisposableStack,
): Loans<Frame> {
  const stream = resources.use(gpu.createStream());
  const made = resources.use(gpu.createEvent());
  const nextEvent = eventRing(gpu, DOWNLOADS_IN_FLIGHT + 1, resources);
  const pool = new Pool(() => pinnedFrame(gpu, format, resources));
  const inFlight: { input: Loan<DeviceFrame>; output: Loan<Frame>; copied: Event }[] = [];

  async function finishOldest(): Promise<Loan<Frame>> {
    const { input, output, copied } = inFlight.shift()!;
    await copied.done();
    input.release();
    return output;
  }

  for await (const input of inputs) {
    const output = pool.take();
    const copied = nextEvent();
    made.record(gpu.stream);
    stream.wait(made);
    input.frame.copyTo(output.frame, stream);
    copied.record(stream);
    inFlight.push({ input, output, copied });
    if (inFlight.length > DOWNLOADS_IN_FLIGHT) yield finishOldest();
  }
  while (inFlight.length > 0) yield finishOldest();
}
