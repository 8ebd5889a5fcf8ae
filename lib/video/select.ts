// Stages that touch no pixels, and so work wherever the frames are.
import type { FrameRange } from "../base/span.ts";
import { DeviceFrame } from "../image/device_frame.ts";
import type { FrameFormat } from "../image/format.ts";
import { Frame } from "../image/frame.ts";
import type { Leases } from "./pool.ts";

/** Keeps a range of frames, and asks for none beyond it. */
export async function* select<F>(inputs: Leases<F>, { first, count }: FrameRange): Leases<F> {
  if (count === 0) return;
  let index = 0;
  for await (const lease of inputs) {
    if (index >= first) yield lease;
    else lease.release();
    if (++index >= first + count) return;
  }
}

/** Gives frames a format that differs from theirs only in its tags. */
export async function* relabel<F extends Frame | DeviceFrame>(
  inputs: Leases<F>,
  format: FrameFormat,
): Leases<F> {
  for await (const { frame, release } of inputs) {
    const view = frame instanceof DeviceFrame
      ? frame.withFormat(format)
      : Frame.fromBytes(format, frame.bytes());
    if (format.fieldOrder === "mixed") view.fieldOrder = frame.fieldOrder;
    yield { frame: view as F, release };
  }
}
