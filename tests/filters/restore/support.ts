import type { FrameFormat } from "../../../lib/image/format.ts";
import type { Frame } from "../../../lib/image/frame.ts";
import { frameOf } from "../../support/frames.ts";
import { panning } from "./pan.ts";

export const SMALL: FrameFormat = { width: 40, height: 32, pixelFormat: "yuv420p" };

/** The PSNR of one plane of 8-bit frames. */
export function psnr(a: Frame, b: Frame, plane = 0): number {
  const [one, other] = [a, b].map(({ planes }) => [...planes[plane]!.data]);
  const sum = one!.reduce((sum, code, at) => sum + (code - other![at]!) ** 2, 0);
  return 10 * Math.log10(255 ** 2 * one!.length / sum);
}

/** A pan in any integer format, whose channels are all the luma of an 8-bit one. */
export function panIn(format: FrameFormat, count: number, seed = 1): Frame[] {
  const { depth, shift } = frameOf(format, () => 0).layout;
  return panning({ ...format, pixelFormat: "gray" }, count, { seed }).map(({ planes: [luma] }) =>
    frameOf(format, (x, y) => luma!.data[y * format.width + x]! << depth - 8 + shift)
  );
}
