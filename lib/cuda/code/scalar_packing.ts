import { describe } from "../../base/checks.ts";
import type { ScalarType } from "../types/scalars.ts";

/** Checks one value and writes it to its place. It allocates nothing unless it throws. */
export type Packer = (value: unknown) => void;

const TWO_32 = 2 ** 32;
// The least magnitudes that round to infinity.
const F16_OVERFLOW = 65520;
const F32_OVERFLOW = 2 ** 128 - 2 ** 103;

/** A packer for a number. `subject` starts its messages, as in "Cannot fill: the value". */
export function scalarPacker(
  type: ScalarType,
  view: DataView,
  offset: number,
  subject: string,
): Packer {
  const refuse = (value: unknown, wanted: string): never => {
    const numeric = typeof value === "number" || (typeof value === "bigint" && type.size === 8);
    throw new (numeric ? RangeError : TypeError)(
      `${subject} must be ${wanted} (${type.name}), not ${describe(value)}`,
    );
  };
  if (type.name.startsWith("f")) return floatPacker(type.size, view, offset, refuse);
  const signed = type.name.startsWith("i");
  if (type.size === 8) return longPacker(signed, view, offset, refuse);

  const { size } = type;
  const min = signed ? -(2 ** (size * 8 - 1)) : 0;
  const max = min + 2 ** (size * 8) - 1;
  const wanted = `a whole number from ${min} to ${max}`;
  // By far the commonest, and this short form is inlined where the general one is not.
  if (type.name === "i32") {
    return (value) => {
      if (typeof value !== "number" || (value | 0) !== value) return refuse(value, wanted);
      view.setInt32(offset, value, true);
    };
  }
  return (value) => {
    if (typeof value === "boolean" && type.name === "u8") return view.setUint8(offset, +value);
    if (typeof value !== "number" || !Number.isInteger(value) || value < min || value > max) {
      return refuse(value, wanted);
    }
    if (size === 4) view.setInt32(offset, value, true);
    else if (size === 2) view.setInt16(offset, value, true);
    else view.setInt8(offset, value);
  };
}

type Refuse = (value: unknown, wanted: string) => never;

function floatPacker(size: number, view: DataView, offset: number, refuse: Refuse): Packer {
  const overflow = size === 2 ? F16_OVERFLOW : size === 4 ? F32_OVERFLOW : Infinity;
  return (value) => {
    if (typeof value !== "number") return refuse(value, "a number");
    if (Math.abs(value) >= overflow && Number.isFinite(value)) {
      return refuse(value, "a number that does not overflow");
    }
    if (size === 4) view.setFloat32(offset, value, true);
    else if (size === 8) view.setFloat64(offset, value, true);
    else view.setFloat16(offset, value, true);
  };
}

function longPacker(signed: boolean, view: DataView, offset: number, refuse: Refuse): Packer {
  const min = signed ? -(2n ** 63n) : 0n;
  const max = min + 2n ** 64n - 1n;
  return (value) => {
    if (typeof value === "bigint" && value >= min && value <= max) {
      view.setBigUint64(offset, value, true);
    } else if (typeof value === "number" && Number.isSafeInteger(value) && (signed || value >= 0)) {
      view.setUint32(offset, value >>> 0, true);
      view.setInt32(offset + 4, Math.floor(value / TWO_32), true);
    } else {
      refuse(value, `a safe integer or a bigint from ${min} to ${max}`);
    }
  };
}
