// Quotients and remainders of whole numbers: exact, by dividing sizes and then putting the sign on.
import type { MachineType, Rounding } from "../form.ts";
import { type Code, immediate } from "./code.ts";
import {
  type Held,
  isFinite,
  mayBeNegative,
  toFloat,
  toWhole,
  wholeSize,
  ZERO,
} from "./numbers.ts";

type Unsigned = "u32" | "u64";

interface Split {
  readonly size: string;
  /** Absent where it cannot be. */
  readonly negative?: string;
}

function split(code: Code, x: Held, unsigned: Unsigned): Split {
  if (x.value !== undefined) {
    const negative = x.value < 0 ? code.op("mov", "pred", "1") : undefined;
    return { size: immediate(Math.abs(x.value), unsigned), negative };
  }
  const type = unsigned === "u64" ? "s64" : "s32";
  const text = toWhole(code, x, type);
  if (!mayBeNegative(x)) return { size: text };
  return { size: wholeSize(code, type, text), negative: code.test("lt", type, text, "0") };
}

function signed(code: Code, { size, negative }: Split, from: Unsigned, type: MachineType): string {
  const text = toWhole(code, { type: from === "u64" ? "s64" : "u32", text: size }, type);
  if (!negative) return text;
  return code.select(type, negative, code.op("neg", type === "s64" ? type : "s32", text), text);
}

const unsignedFor = (a: Held, b: Held): Unsigned =>
  a.type === "s64" || b.type === "s64" ? "u64" : "u32";

function isSafe(a: Held, { range, special }: Held): boolean {
  return !a.special && !special && range !== undefined && (range[0] > 0 || range[1] < 0);
}

/**
 * The quotient of the sizes as a shift or a product, if `b` is a constant for which one is exact.
 * ptxas would divide in full.
 */
function byConstant(code: Code, a: Held, size: string, b: Held): string | undefined {
  const divisor = Math.abs(b.value ?? 0);
  if (divisor === 0 || unsignedFor(a, b) !== "u32") return;
  const shift = 31 - Math.clz32(divisor);
  if (divisor === 2 ** shift) return code.op("shr", "u32", size, String(shift));
  const scale = 1n << BigInt(32 + shift);
  const multiplier = scale / BigInt(divisor) + 1n;
  const excess = multiplier * BigInt(divisor) - scale;
  if (excess << (a.type === "s32" ? 31n : 32n) >= scale) return;
  return code.op("shr", "u32", code.op("mul.hi", "u32", size, String(multiplier)), String(shift));
}

/** `Math.floor(a / b)` and its fellows. */
export function quotient(
  code: Code,
  rounding: Rounding,
  a: Held,
  b: Held,
  type: MachineType,
): Held {
  const unsigned = unsignedFor(a, b);
  const [top, bottom] = [split(code, a, unsigned), split(code, b, unsigned)];
  const negative = top.negative && bottom.negative
    ? code.op("xor", "pred", top.negative, bottom.negative)
    : top.negative ?? bottom.negative;
  let size = byConstant(code, a, top.size, b) ?? code.op("div", unsigned, top.size, bottom.size);
  if (rounding !== "trunc" && (rounding !== "floor" || negative)) {
    const taken = code.op("mul.lo", unsigned, size, bottom.size);
    const left = code.op("sub", unsigned, top.size, taken);
    const short = code.op("sub", unsigned, bottom.size, left);
    const never = () => code.op("mov", "pred", "0");
    const inexact = () => code.test("ne", unsigned, left, "0");
    // Whether the size goes up by one, for a negative and for a positive quotient.
    const [below, above] = rounding === "round"
      ? ["gt", "ge"].map((comparison) => code.test(comparison, unsigned, left, short))
      : rounding === "floor"
      ? [inexact(), never()]
      : [never(), inexact()];
    const grows = negative ? code.select("pred", negative, below!, above!) : above!;
    size = code.op("add", unsigned, size, code.select(unsigned, grows, "1", "0"));
  }
  const text = signed(code, { size, negative }, unsigned, type);
  const unsignedIf = type === "s32" && top.negative && bottom.negative
    ? code.not(negative!)
    : undefined;
  if (isSafe(a, b)) return { type, text, unsignedIf };

  const [x, y] = [toFloat(code, a, "f32"), toFloat(code, b, "f32")];
  const real = code.op("div.approx", "f32", x, y);
  const special = code.select("f32", isFinite(code, "f32", real), ZERO, real);
  // A finite number over an infinite one is 0.
  const ordinary = b.special ? code.select(type, isFinite(code, "f32", y), text, "0") : text;
  return { type, text: ordinary, unsignedIf, special };
}

/** `a % b`. */
export function remainder(code: Code, a: Held, b: Held, type: MachineType): Held {
  const unsigned = unsignedFor(a, b);
  const [top, bottom] = [split(code, a, unsigned), split(code, b, unsigned)];
  const times = byConstant(code, a, top.size, b);
  const size = times
    ? code.op("sub", unsigned, top.size, code.op("mul.lo", unsigned, times, bottom.size))
    : code.op("rem", unsigned, top.size, bottom.size);
  const text = signed(code, { size, negative: top.negative }, unsigned, type);
  if (isSafe(a, b)) return { type, text };

  const y = toFloat(code, b, "f32");
  const divides = b.special
    ? code.test("ne", "f32", y, ZERO)
    : code.test("ne", unsigned, bottom.size, "0");
  const valid = a.special ? code.all([divides, isFinite(code, "f32", a.special)]) : divides;
  const special = code.select("f32", valid, ZERO, immediate(NaN, "f32"));
  // A finite number is its own remainder by an infinite one.
  const ordinary = b.special
    ? code.select(type, isFinite(code, "f32", y), text, toWhole(code, a, type))
    : text;
  return { type, text: ordinary, special };
}
