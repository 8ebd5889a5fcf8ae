import { INTERNAL } from "../cuda/internal.ts";
import type { DeviceBuffer } from "../cuda/memory/buffer.ts";
import type { u8 } from "../cuda/types/parameters.ts";
import type { DevicePlane } from "./device_frame.ts";
import type { Plane } from "./frame.ts";

/** The same bytes of a frame on the host and on a device. */
export interface PlaneCopy {
  readonly host: { data: Uint8Array; pitch: number };
  readonly device: { data: DeviceBuffer<typeof u8>; pitch: number };
  readonly width: number;
  readonly height: number;
}

/**
 * The copies that move a frame. Planes that lie end to end on both sides go as one, since each copy
 * costs the host several microseconds. `memory` holds the device's planes.
 */
export function planeCopies(
  onHost: readonly Plane[],
  onDevice: readonly DevicePlane[],
  memory: DeviceBuffer<typeof u8>,
): PlaneCopy[] {
  memory[INTERNAL].lifetime.check("copy");
  const copies: PlaneCopy[] = [];
  let run:
    | { buffer: ArrayBufferLike; hostStart: number; deviceStart: number; length: number }
    | undefined;
  onDevice.forEach(({ data, pitch, rowBytes, height }, index) => {
    const { data: samples, stride } = onHost[index]!, { buffer, byteOffset } = samples;
    const hostPitch = stride * samples.BYTES_PER_ELEMENT;
    if (hostPitch !== rowBytes || pitch !== rowBytes) {
      const host = {
        data: new Uint8Array(buffer, byteOffset, samples.byteLength),
        pitch: hostPitch,
      };
      copies.push({ host, device: { data, pitch }, width: rowBytes, height });
      run = undefined;
      return;
    }
    const deviceStart = Number(data[INTERNAL].address - memory[INTERNAL].address);
    const follows = run?.buffer === buffer && run.hostStart + run.length === byteOffset &&
      run.deviceStart + run.length === deviceStart;
    if (run && follows) copies.pop();
    else run = { buffer, hostStart: byteOffset, deviceStart, length: 0 };
    const width = run.length += rowBytes * height;
    copies.push({
      host: { data: new Uint8Array(buffer, run.hostStart, width), pitch: width },
      device: { data: memory.view(run.deviceStart, run.deviceStart + width), pitch: width },
      width,
      height: 1,
    });
  });
  return copies;
}
