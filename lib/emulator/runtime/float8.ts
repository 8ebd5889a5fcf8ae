// The 8-bit floats. With 3 bits of fraction (e4m3) there is no infinity, and only the greatest
// magnitude is NaN. With 2 (e5m2) a value is the upper byte of an f16.
import { roundToEven } from "./float.ts";
import { f16Value } from "./words.ts";

const NAN = 0x7f;

export function e5m2Value(bits: number): number {
  return f16Value(bits << 8);
}

export function e4m3Value(bits: number): number {
  if ((bits & NAN) === NAN) return NaN;
  // Placed in an f16, whose exponent has a bias of 15 and not 7.
  return f16Value((bits & 0x80) << 8 | (bits & 0x7f) << 7) * 2 ** 8;
}

/** Rounds to nearest, and stops at the `greatest` finite value. */
function float8Bits(value: number, fractionBits: number, greatest: number): number {
  if (value !== value) return NAN;
  const magnitude = Math.min(Math.abs(value), greatest);
  const leastExponent = 2 - 2 ** (6 - fractionBits);
  let exponent = leastExponent;
  while (magnitude >= 2 ** (exponent + 1)) exponent++;
  // The leading 1 of a normal value is among its steps, and so adds itself to the exponent.
  const steps = roundToEven(magnitude * 2 ** (fractionBits - exponent));
  const sign = value < 0 || Object.is(value, -0) ? 0x80 : 0;
  return sign | (exponent - leastExponent << fractionBits) + steps;
}

export const e4m3Bits = (value: number): number => float8Bits(value, 3, 448);
export const e5m2Bits = (value: number): number => float8Bits(value, 2, 57344);
