// Checks of what Tensor's methods are given, other than their options.
import { describe } from "../base/checks.ts";
import { Context } from "../cuda/context.ts";
import { INTERNAL } from "../cuda/internal.ts";
import { DeviceBuffer } from "../cuda/memory/buffer.ts";
import type { NumberType } from "../cuda/types/scalars.ts";
import type { Dense } from "./dense.ts";
import { type AxisOptions, checkAxisOptions, checkNumberType } from "./options.ts";
import { checkAxis, checkShape, showShape, sizeOf } from "./shape.ts";

const ALIGNMENT = 16;

export function checkNone(method: string, given: ArrayLike<unknown>): void {
  if (given[0] !== undefined) {
    throw new TypeError(`Cannot call ${method} with ${describe(given[0])}: it takes nothing`);
  }
}

export function checkMaking(
  action: string,
  gpu: Context,
  type: NumberType,
  shape: readonly number[],
): readonly number[] {
  if (!(gpu instanceof Context)) {
    throw new TypeError(
      `Cannot ${action}: the first argument must be a Context, not ${describe(gpu)}`,
    );
  }
  checkNumberType(action, type);
  return checkShape(action, shape);
}

export function checkSize(action: string, length: number, shape: readonly number[]): void {
  if (sizeOf(shape) === length) return;
  throw new RangeError(
    `Cannot ${action}: ${showShape(shape)} has ${sizeOf(shape)} elements, and ${length} were given`,
  );
}

export function checkFits(
  buffer: DeviceBuffer<NumberType>,
  given: readonly number[] | undefined,
): readonly number[] {
  const action = "make a tensor";
  if (!(buffer instanceof DeviceBuffer)) {
    throw new TypeError(
      `Cannot ${action} over ${describe(buffer)}: give a DeviceBuffer, or call Tensor.from`,
    );
  }
  const shape = checkMaking(action, buffer.context, buffer.type, given ?? [buffer.length]);
  checkSize(action, buffer.length, shape);
  if (buffer[INTERNAL].lowBits % ALIGNMENT === 0) return shape;
  throw new RangeError(
    `Cannot ${action}: the view must start on a multiple of ${ALIGNMENT} bytes. Copy it with slice() first`,
  );
}

export function axisIn(
  action: string,
  options: AxisOptions,
  shape: readonly number[],
): number | undefined {
  const { axis } = checkAxisOptions(action, options);
  return axis === undefined ? undefined : checkAxis(action, axis, shape);
}

export function narrowed(longs: BigInt64Array | BigUint64Array): Int32Array | Float64Array {
  const values = Float64Array.from(longs, Number);
  if (values.every((value) => (value | 0) === value)) return Int32Array.from(values);
  if (values.every(Number.isSafeInteger)) return values;
  throw new RangeError(
    "Cannot make a tensor of 64-bit integers past 2^53: decodeNpy gives them as they are",
  );
}

/** An element may replace its own operand, but one that other threads read would be a race. */
export function checkNoOverlap(action: string, { buffer: out }: Dense, { buffer }: Dense): void {
  const [to, from] = [out[INTERNAL], buffer[INTERNAL]];
  if (to.lifetime !== from.lifetime || to.end <= from.start || from.end <= to.start) return;
  if (to.start === from.start && to.end === from.end && out.length === buffer.length) return;
  throw new RangeError(
    `Cannot ${action}: out overlaps an operand that is not out itself. Copy that with slice() first`,
  );
}
