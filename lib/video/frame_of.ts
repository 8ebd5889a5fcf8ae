import { describe } from "../base/checks.ts";
import { INTERNAL } from "../cuda/internal.ts";
import { f32, type NumberType, u16, u8 } from "../cuda/types/scalars.ts";
import { DeviceFrame } from "../image/device_frame.ts";
import { MAX_SIDE } from "../image/format.ts";
import type { Frame } from "../image/frame.ts";
import type { PixelFormat } from "../image/pixel_format.ts";
import { isWhole } from "../tensor/dense.ts";
import { showShape } from "../tensor/shape.ts";
import { Tensor } from "../tensor/tensor.ts";

/** By the count of channels, and then by the type of the samples. */
export const PACKED_FORMATS: Readonly<Record<number, Readonly<Record<string, PixelFormat>>>> = {
  1: { u8: "gray", u16: "gray16" },
  3: { u8: "rgb24", u16: "rgb48", f16: "rgbf16", f32: "rgbf32" },
  4: { u8: "rgba", u16: "rgba64", f16: "rgbaf16", f32: "rgbaf32" },
};

/** The value that stands for white in a tensor of `type`. */
export function whiteOf(type: NumberType): number {
  return type === u16 ? 65535 : isWhole(type) ? 255 : 1;
}

/**
 * A copy of a tensor as a frame on the same device: grey from [height, width] or
 * [height, width, 1], RGB from [height, width, 3], and RGBA from [height, width, 4]. White is 1 in
 * floats, 65535 in `u16`, and 255 in other whole types, which are clamped. It does not wait.
 *
 * @example
 * ```ts
 * import { Context, f32, Tensor } from "@weft/cuda";
 * import { frameOf } from "@weft/cuda/video";
 *
 * using gpu = await Context.auto();
 * using ramp = frameOf(Tensor.generate(gpu, f32, [16, 64], (_y, x) => x / 63));
 * console.log(ramp.format.pixelFormat); // gray16
 * ```
 *
 * @throws {RangeError} If its shape is not that of a picture.
 */
export function frameOf(tensor: Tensor): DeviceFrame {
  const [height, width, channels] = checkPicture(tensor);
  const { context: gpu } = tensor;
  const formats = PACKED_FORMATS[channels]!;
  using recoded = tensor.type.name in formats ? undefined : recode(tensor, channels);
  const { buffer, type } = recoded ?? tensor;

  using onFailure = new DisposableStack();
  const pixelFormat = formats[type.name]!;
  const frame = onFailure.use(
    DeviceFrame.alloc(gpu, { width, height, pixelFormat, fieldOrder: "progressive" }, {
      [INTERNAL]: gpu[INTERNAL].capturing ? undefined : gpu.stream,
    }),
  );
  const rows = [{ data: buffer.as(u8), pitch: frame.planes[0]!.rowBytes }];
  frame.copyFrom(rows, gpu[INTERNAL].streamFor("make a frame", undefined));
  onFailure.move();
  return frame;
}

function checkPicture(tensor: Tensor): [height: number, width: number, channels: number] {
  if (!(tensor instanceof Tensor)) {
    throw new TypeError(`Cannot make a frame of ${describe(tensor)}: give a Tensor`);
  }
  const action = `make a frame of ${showShape(tensor.shape)}`;
  const [height, width, channels = 1, ...more] = tensor.shape;
  if (height === undefined || width === undefined || !PACKED_FORMATS[channels] || more.length > 0) {
    throw new RangeError(
      `Cannot ${action}: the shape must be [height, width], or that and 1, 3 or 4 channels`,
    );
  }
  if ([height, width].every((side) => side >= 1 && side <= MAX_SIDE)) {
    return [height, width, channels];
  }
  throw new RangeError(`Cannot ${action}: each side must be from 1 to ${MAX_SIDE}`);
}

/** The same picture in a type that frames have. No frame holds grey as floats. */
function recode(tensor: Tensor, channels: number): Tensor {
  if (isWhole(tensor.type)) {
    return tensor.map((value) => Math.min(Math.max(value, 0), 255), { type: u8 });
  }
  return channels > 1 ? tensor.map((value) => value, { type: f32 }) : quantised(tensor, u16);
}

/** Floats from 0 to 1 as the codes of `u8` or `u16`. NaN is black. */
export function quantised(floats: Tensor, type: NumberType): Tensor {
  const code = (value: number, white: number): number =>
    value > 0 ? Math.round(white * Math.min(value, 1)) : 0;
  return Tensor.map([floats, whiteOf(type)], code, { type });
}

/** A picture in host memory, wherever it was. */
export async function onHost(picture: Frame | DeviceFrame | Tensor): Promise<Frame> {
  if (picture instanceof DeviceFrame) return await picture.read();
  if (!(picture instanceof Tensor)) return picture;
  using frame = frameOf(picture);
  return await frame.read();
}
