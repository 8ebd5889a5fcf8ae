// What the operations work on: a tensor without its methods.
import type { Context } from "../cuda/context.ts";
import { INTERNAL } from "../cuda/internal.ts";
import type { DeviceBuffer } from "../cuda/memory/buffer.ts";
import type { NumberType } from "../cuda/types/scalars.ts";
import { type Shape, sizeOf } from "./shape.ts";

/** Elements in a row, the last axis quickest, from an address that is a multiple of 16. */
export interface Dense {
  readonly buffer: DeviceBuffer<NumberType>;
  readonly shape: Shape;
}

/** One whose memory is its own. */
export class Owned implements Dense, Disposable {
  constructor(readonly buffer: Dense["buffer"], readonly shape: Shape) {}

  [Symbol.dispose](): void {
    this.buffer.dispose();
  }
}

/** Room for a result, from the pool or, since a graph cannot use that, from the device. */
export function allocate(gpu: Context, type: NumberType, shape: Shape): Owned {
  return new Owned((gpu[INTERNAL].capturing ? gpu : gpu.stream).alloc(type, sizeOf(shape)), shape);
}

/** As `allocate`, filled by `fill`. If that throws, nothing is left behind. */
export function make(
  gpu: Context,
  type: NumberType,
  shape: Shape,
  fill: (buffer: Dense["buffer"]) => void,
): Owned {
  const result = allocate(gpu, type, shape);
  try {
    fill(result.buffer);
    return result;
  } catch (error) {
    result.buffer.dispose();
    throw error;
  }
}

export function flat({ buffer }: Dense): Dense {
  return { buffer, shape: [buffer.length] };
}

export function isWhole({ name }: NumberType): boolean {
  return name[0] !== "f";
}

/** The least and the greatest value of a type. */
export function limitsOf(type: NumberType): [number, number] {
  const count = 2 ** (8 * type.size);
  if (!isWhole(type)) return [-Infinity, Infinity];
  return type.name[0] === "u" ? [0, count - 1] : [-count / 2, count / 2 - 1];
}
