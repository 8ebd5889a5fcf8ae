import { type FrameFormat, refuseFloats } from "../../image/format.ts";

// The largest arrays that are made of a frame then stay within a kernel's 2^31 elements.
const MOST_PIXELS = 8192 * 8192;

/** Throws unless motion can be found in frames of this format. */
export function checkMotionFormat(action: string, format: FrameFormat): void {
  refuseFloats(action, format);
  const { width, height } = format;
  if (width * height > MOST_PIXELS) {
    throw new RangeError(
      `Cannot ${action} ${width}x${height}: the limit is the pixels of 8192x8192`,
    );
  }
}
