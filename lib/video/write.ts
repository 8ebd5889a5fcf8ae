import type { Frame } from "../image/frame.ts";
import type { FrameSink } from "../io/frame_stream.ts";
import type { Loans } from "./lease.ts";

const WRITES_IN_FLIGHT = 4;

/**
 * Writes and counts the frames, with a few writes queued so that the sink is never idle. `onError`
 * hears of a failed write at once, even while the run is waiting for its input.
 */
export async function writeAll(
  frames: Loans<Frame>,
  sink: FrameSink,
  onError: (error: unknown) => void,
): Promise<number> {
  const inFlight: Promise<void>[] = [];
  let count = 0;
  for await (const lease of frames) {
    count++;
    const written = sink.write(lease.frame).then(() => lease.release());
    written.catch(onError);
    inFlight.push(written);
    if (inFlight.length > WRITES_IN_FLIGHT) await inFlight.shift();
  }
  await Promise.all(inFlight);
  return count;
}
