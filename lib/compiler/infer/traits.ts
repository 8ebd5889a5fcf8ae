// What is known of the numbers that a value may hold, as bits. A variable has those of all that is
// assigned to it, so its type is the widest of theirs.
import { isFloating, type MachineType, type Operand, type Statement } from "../form.ts";

/** A whole number from 0 to 2^31 - 1. */
export const SMALL = 1;
/** A whole number from -2^31 to -1. */
export const NEGATIVE = 2;
/** A whole number from 2^31 to 2^32 - 1. */
export const LARGE = 4;
/** A float that takes the width of what it flows into. */
export const FLEXIBLE = 8;
export const F32 = 16;
export const F64 = 32;
/** A float that need not be whole, and so cannot be an index. */
export const FRACTION = 64;
/** A whole number that a zero divisor may have made NaN or infinite. */
export const DIVIDED = 128;

/** A sum or product, which may have wrapped past 2^31 though none of its terms is negative. */
export const WRAPPED = 256;
/** A float that may have been rounded, and so may not be the very number that JavaScript has. */
export const ROUNDED = 512;
/** A power of whole numbers, which must be exact if it is used as a whole number. */
export const POWER = 1024;

export const FLOAT = FLEXIBLE | F32 | F64;

export function traitsOf(operand: Operand): number {
  if (operand.kind === "variable") return operand.traits;
  if (typeof operand.value !== "number") return 0;
  return isFloating(operand) && Number.isInteger(operand.value)
    ? FLEXIBLE
    : traitsOfNumber(operand.value);
}

function traitsOfNumber(value: number): number {
  if (!Number.isFinite(value)) return FLEXIBLE;
  if (!Number.isInteger(value)) return FLEXIBLE | FRACTION | ROUNDED;
  if (value < -(2 ** 31) || value >= 2 ** 32) return F64;
  return value < 0 ? NEGATIVE : value < 2 ** 31 ? SMALL : LARGE;
}

const tables = new WeakMap<readonly number[], number>();

/** Those of a table of plain numbers. */
export function traitsOfTable(values: readonly number[]): number {
  return tables.getOrInsertComputed(
    values,
    () => values.reduce((traits, value) => traits | traitsOfNumber(value), SMALL),
  );
}

/** Those of what is read from a scalar type. */
export function traitsOfScalar(name: string): number {
  if (name.startsWith("f")) return (name === "f64" ? F64 : F32) | FRACTION;
  return SMALL | (name === "u32" ? LARGE : name.startsWith("i") ? NEGATIVE : 0);
}

/** The type that holds them, where a flexible float flows into nothing wider. */
export function typeFor(traits: number): MachineType {
  if (traits & FLOAT) return traits & F64 ? "f64" : "f32";
  return traits & LARGE ? traits & NEGATIVE ? "s64" : "u32" : "s32";
}

/** The division that made a value, if it is a quotient of whole numbers, which is kept exactly. */
export function wholeDivision(operand: Operand): Statement | undefined {
  const made = operand.kind === "variable" ? operand.definition : undefined;
  const isDivision = made?.kind === "compute" && made.operation === "/";
  return isDivision && made.operands.every((it) => !(traitsOf(it) & FLOAT)) ? made : undefined;
}
