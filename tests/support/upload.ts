import type { Context } from "../../lib/cuda/context.ts";
import { DeviceFrame } from "../../lib/image/device_frame.ts";
import type { Frame } from "../../lib/image/frame.ts";
import type { Random } from "./random.ts";

/** A copy on the device, with a random pitch and junk after each row. */
export function uploadAmongJunk(gpu: Context, frame: Frame, random: Random): DeviceFrame {
  const copy = DeviceFrame.alloc(gpu, frame.format, { padding: random.pick([0, 0, 1, 100]) });
  copy.memory.fill(random.int(1, 255));
  copy.copyFrom(frame);
  return copy;
}
