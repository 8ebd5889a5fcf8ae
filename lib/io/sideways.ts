import { type FrameFormat, isInterlaced } from "../image/format.ts";

/** Whether an output turns its frames upright. Video that keeps its fields would have them mixed. */
export function canTurn(format: FrameFormat, { isPicture }: { isPicture: boolean }): boolean {
  return isPicture || !isInterlaced(format);
}

/** The format after a quarter turn. */
export function onItsSide(format: FrameFormat): FrameFormat {
  const { width, height, aspect } = format;
  return {
    ...format,
    width: height,
    height: width,
    ...aspect && { aspect: [aspect[1], aspect[0]] },
  };
}
