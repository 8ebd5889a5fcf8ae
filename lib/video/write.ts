import type { Frame } from "../image/frame.ts";
import type { FrameSink } from "../io/frame_stream.ts";
import type { Leases } from "./pool.ts";

const WRITES_IN_FLIGHT = 4;

/**
 * Writes every frame, with a few writes queued so that the sink is never idle. `onError` hears of a
 * failed write at once, even while the run is waiting for its input.
 */
export async function writeAll(
  frames: Leases<Frame>,
  sink: FrameSink,
  onError: (error: unknown) => void,
): Promise<void> {
  const inFlight: Promise<void>[] = [];
  for await (const { frame, release } of frames) {
    const written = sink.write(frame).then(release);
    written.catch(onError);
    inFlight.push(written);
    if (inFlight.length > WRITES_IN_FLIGHT) await inFlight.shift();
  }
  await Promise.all(inFlight);
}
