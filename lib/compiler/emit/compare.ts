// Comparisons, which use the true values of both sides whatever their types.
import type { Comparison, MachineType } from "../form.ts";
import { type Code, immediate } from "./code.ts";
import {
  fitsInt32,
  type Held,
  isFloat,
  isOrdinary,
  lowBits,
  mayBeNegative,
  toFloat,
  toWhole,
} from "./numbers.ts";

const NAMES = { "<": "lt", "<=": "le", ">": "gt", ">=": "ge", "===": "eq" } as const;
const MIRRORED = { "<": ">", "<=": ">=", ">": "<", ">=": "<=", "===": "===" } as const;

type Relation = keyof typeof NAMES;

export function compare(code: Code, comparison: Comparison, a: Held, b: Held): string {
  if (comparison === "!==") return code.not(compare(code, "===", a, b));
  const isWhole = (x: Held): boolean =>
    x.value === undefined ? !isFloat(x.type) || !!x.bits : Number.isInteger(x.value);
  if (a.value !== undefined) return compare(code, MIRRORED[comparison], b, a);
  const isInteger = (x: Held): boolean => x.value !== undefined || !isFloat(x.type);
  if (isInteger(a) && isInteger(b)) {
    const exact = compareIntegers(code, comparison, a, b);
    const ordinary = [a, b].flatMap((x) => isOrdinary(code, x) ?? []);
    if (ordinary.length === 0) return exact;
    const [x, y] = [toFloat(code, a, "f32"), toFloat(code, b, "f32")];
    return code.select(
      "pred",
      code.all(ordinary),
      exact,
      code.test(NAMES[comparison], "f32", x, y),
    );
  }
  const rounded = compareFloats(code, comparison, a, b);
  if (!(a.bits || b.bits) || !isWhole(a) || !isWhole(b)) return rounded;
  const exact = code.test(NAMES[comparison], "s32", lowBits(code, a), lowBits(code, b));
  return code.select("pred", code.all([fitsInt32(code, a), fitsInt32(code, b)]), exact, rounded);
}

/** Compares `a` with a number that its type may lack, and that lies from `down` to `up`. */
function compareBetween(
  code: Code,
  relation: Relation,
  type: MachineType,
  a: string,
  [down, up]: readonly [string, string],
): string {
  if (relation === "===" && down !== up) {
    return code.all([code.test("ge", type, a, up), code.test("le", type, a, down)]);
  }
  return code.test(NAMES[relation], type, a, relation === "<" || relation === ">=" ? up : down);
}

function compareIntegers(code: Code, relation: Relation, a: Held, b: Held): string {
  if (Number.isNaN(b.value)) return code.op("mov", "pred", "0");
  const types = [a.type, b.type];
  const type = types.every((type) => type === "s32")
    ? "s32"
    : types.every((type) => type.endsWith("32") && !isFloat(type)) && ![a, b].some(mayBeNegative)
    ? "u32"
    : "s64";
  const bound = (round: (value: number) => number): string =>
    b.value === undefined
      ? toWhole(code, b, type)
      : immediate(Math.max(-(2 ** 62), Math.min(round(b.value), 2 ** 62)), type);
  const down = bound(Math.floor);
  const up = b.value === undefined ? down : bound(Math.ceil);
  return compareBetween(code, relation, type, toWhole(code, a, type), [down, up]);
}

function compareFloats(code: Code, relation: Relation, a: Held, b: Held): string {
  if (a.type === "f64" || (b.type === "f64" && b.value === undefined)) {
    return code.test(NAMES[relation], "f64", toFloat(code, a, "f64"), toFloat(code, b, "f64"));
  }
  if (a.type !== "f32") return compareFloats(code, MIRRORED[relation], b, a);
  const bounds: [string, string] = b.value === undefined
    ? [toFloat(code, b, "f32", "rm"), toFloat(code, b, "f32", "rp")]
    // After `let y = 0.1`, y has been rounded, and so 0.1 must be if the two are to be equal.
    : a.isExact || Number.isInteger(b.value)
    ? [neighbour(b.value, -1), neighbour(b.value, 1)]
    : [immediate(b.value, "f32"), immediate(b.value, "f32")];
  return compareBetween(code, relation, "f32", a.text, bounds);
}

/** The nearest `f32` at or below (-1), or at or above (1), a number. */
function neighbour(value: number, direction: 1 | -1): string {
  const nearest = Float32Array.of(value);
  if ((nearest[0]! - value) * direction < 0) {
    new Int32Array(nearest.buffer)[0]! += direction * Math.sign(value);
  }
  return immediate(nearest[0]!, "f32");
}

/** Whether a number is neither 0 nor NaN. */
export function isTruthy(code: Code, x: Held): string {
  const type = x.special ? "f32" : x.type;
  return code.test("ne", type, isFloat(type) ? toFloat(code, x, type) : x.text, immediate(0, type));
}
