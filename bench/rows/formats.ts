import type { FrameFormat } from "../../lib/image/format.ts";
import type { PixelFormat } from "../../lib/image/pixel_format.ts";

export const UHD = { width: 3840, height: 2160 } as const;
export const HD = { width: 1920, height: 1080 } as const;

export function uhd(pixelFormat: PixelFormat, tags: Partial<FrameFormat> = {}): FrameFormat {
  return { ...UHD, pixelFormat, ...tags };
}
