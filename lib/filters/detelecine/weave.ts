// Makes a frame of one frame's top field and another's bottom field. Every plane's rows alternate.
import type { Stream } from "../../cuda/queues/stream.ts";
import type { DeviceFrame, DevicePlane, DeviceRows } from "../../image/device_frame.ts";
import type { Frame } from "../../image/frame.ts";

/** Weaves in host memory. */
export function weaveOnHost(output: Frame, top: Frame, bottom: Frame): void {
  output.planes.forEach(({ data, stride, width, height, channels }, plane) => {
    for (let y = 0; y < height; y++) {
      const from = (y % 2 === 0 ? top : bottom).planes[plane]!;
      const start = y * from.stride;
      data.set(from.data.subarray(start, start + width * channels), y * stride);
    }
  });
}

/** Queues the copies that weave on a device. */
export function weaveOnDevice(
  output: DeviceFrame,
  top: DeviceFrame,
  bottom: DeviceFrame,
  stream: Stream,
): void {
  output.planes.forEach((to, plane) => {
    [top, bottom].forEach(({ planes }, firstRow) => {
      stream.copy2D({
        from: fieldOf(planes[plane]!, firstRow),
        to: fieldOf(to, firstRow),
        width: to.rowBytes,
        height: to.height + 1 - firstRow >> 1,
      });
    });
  });
}

function fieldOf({ data, pitch }: DevicePlane, firstRow: number): DeviceRows {
  return { data: data.view(firstRow * pitch), pitch: 2 * pitch };
}
