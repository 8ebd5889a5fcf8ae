import { rangeOf } from "../../image/assumed_tags.ts";
import type { FrameFormat } from "../../image/format.ts";
import { Frame } from "../../image/frame.ts";
import type { Channel } from "../../image/pixel_format.ts";
import type { Rectangle } from "../crop/rectangle.ts";
import type { Job, Run } from "../step.ts";

/** An opaque black frame. */
export function blackFrame(format: FrameFormat): Frame {
  const frame = Frame.alloc(format);
  const { float, depth, shift, planes } = frame.layout;
  const limited = rangeOf(format) === "limited";
  const black = (channel: Channel): number => {
    if (float) return channel === "a" ? 1 : 0;
    if (channel === "a") return (2 ** depth - 1) << shift;
    const code = channel === "u" || channel === "v" ? 128 : limited ? 16 : 0;
    return code << (depth - 8 + shift);
  };
  frame.planes.forEach(({ data }, index) => {
    const element = planes[index]!.channels.map(black);
    for (let i = 0; i < data.length; i++) data[i] = element[i % element.length]!;
  });
  return frame;
}

/** Lays each frame over black, at `picture`. */
export function padOnCpu(format: FrameFormat, picture: Rectangle): Run<Job<Frame>> {
  const background = blackFrame(format);
  return ({ input, output }) => {
    output.copyFrom(background);
    output.view(picture.x, picture.y, picture.width, picture.height).copyFrom(input);
    output.facts = input.facts;
  };
}
