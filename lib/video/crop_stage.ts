import { partOf } from "../filters/crop/rectangle.ts";
import type { Flow, Lease } from "../filters/stage.ts";
import { alignmentOf, type DeviceFrame } from "../image/device_frame.ts";
import type { Loan } from "./lease.ts";
import { type Link, shortcutOf } from "./link.ts";

/**
 * A crop's stage on a device. It hands on a part of each frame where that is laid out as any new
 * frame is, or where its rows are aligned and what follows `takesViews`. Otherwise it copies it.
 */
export async function* cropped(
  { inputs, newFrame }: Flow<DeviceFrame>,
  link: Link,
  takesViews: boolean,
): AsyncGenerator<Lease<DeviceFrame>> {
  const corner = shortcutOf(link)!.corner!;
  for await (using lease of inputs) {
    const part = partOf(lease.frame, corner, link.output);
    const alignment = alignmentOf(part);
    if (alignment === "planes" || (alignment === "rows" && takesViews)) {
      yield (lease as Loan<DeviceFrame>).shareAs(part);
    } else {
      const copy = newFrame(part);
      copy.frame.copyFrom(part);
      yield copy;
    }
  }
}
