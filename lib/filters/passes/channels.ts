// Each channel of an integer format as a plain picture of floats, so that later passes need not
// know how frames are stored.
import { constPtr, f32, i32, ptr, struct, u16, u8 } from "../../cuda/types/parameters.ts";
import { type FrameFormat, planeSizes } from "../../image/format.ts";
import { type Channel, pixelLayout } from "../../image/pixel_format.ts";
import type { Machine, Memory, WholeSample } from "./machine.ts";
import { clamp, definePass, type Given } from "./pass.ts";

/** An 8-bit code in a picture of floats. A power of two, so that every depth is held exactly. */
export const CODE = 1 / 16;

/** One channel of a format. */
export interface ChannelLayout {
  readonly name: Channel;
  readonly width: number;
  readonly height: number;
  /** The base 2 logarithms of its subsampling. */
  readonly shiftX: number;
  readonly shiftY: number;
  readonly plane: number;
  readonly sampleBytes: number;
  readonly storage: Omit<Storage, "stride">;
}

const storageParam = struct({
  first: i32,
  step: i32,
  stride: i32,
  /** The zero bits below a code, the largest code, and how many codes make 1. */
  shift: i32,
  top: i32,
  scale: f32,
});

type Storage = Given<typeof storageParam.fields>;

/** The channels of an integer format, in memory order. */
export function channelLayouts(format: FrameFormat): ChannelLayout[] {
  const { planes, depth, shift, sampleBytes } = pixelLayout(format.pixelFormat);
  const range = { shift, top: 2 ** depth - 1, scale: 2 ** (depth - 8) / CODE };
  return planeSizes(format).flatMap(({ width, height }, plane) => {
    const { channels, subsampleX, subsampleY } = planes[plane]!;
    const [shiftX, shiftY] = [Math.log2(subsampleX) | 0, Math.log2(subsampleY) | 0];
    return channels.map((name, first) => {
      const storage = { first, step: channels.length, ...range };
      return { name, width, height, shiftX, shiftY, plane, sampleBytes, storage };
    });
  });
}

function passesFor(sample: WholeSample) {
  const common = { storage: storageParam, start: i32, width: i32 };
  return {
    unpack: definePass(
      { samples: constPtr(sample), picture: ptr(f32), ...common },
      function unpack({ samples, picture, storage, start, width }, { x, y }) {
        const { first, step, stride, shift, scale } = storage;
        picture[start + y * width + x] = (samples[y * stride + x * step + first]! >> shift) / scale;
      },
    ),
    pack: definePass(
      { samples: ptr(sample), picture: constPtr(f32), ...common },
      function pack({ samples, picture, storage, start, width }, { x, y }) {
        const { first, step, stride, shift, top, scale } = storage;
        const code = clamp(Math.round(picture[start + y * width + x]! * scale), 0, top);
        samples[y * stride + x * step + first] = code << shift;
      },
    ),
  };
}

const BY_SAMPLE_BYTES = new Map([[1, passesFor(u8)], [2, passesFor(u16)]]);

/** Copies a channel out of a frame or into it. The picture lies in `picture` from `start`. */
export function moveChannel<F>(
  machine: Machine<F>,
  direction: "unpack" | "pack",
  { frame, channel, picture, start = 0 }: {
    frame: F;
    channel: ChannelLayout;
    picture: Memory<typeof f32>;
    start?: number;
  },
): void {
  const { width, height, plane, sampleBytes } = channel;
  const { samples, stride } = machine.samplesOf(frame, plane);
  const args = { samples, picture, storage: { ...channel.storage, stride }, start, width };
  const { unpack, pack } = BY_SAMPLE_BYTES.get(sampleBytes)!;
  if (direction === "pack") machine.run(pack, args, [width, height]);
  else machine.run(unpack, args, [width, height]);
}
