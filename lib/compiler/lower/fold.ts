// Operations on constants are done at once, by JavaScript itself.
import {
  BIT_OPERATIONS,
  type Constant,
  constant,
  isFloating,
  isOneOf,
  LIBRARY_FUNCTIONS,
  type Operation,
  ROUNDINGS,
} from "../form.ts";

type Fold = (...values: number[]) => number | boolean | undefined;

const OPERATORS: Partial<Record<Operation, Fold | undefined>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  // A zero divisor is left to run time, where a whole number that meets it stays whole.
  "/": (a, b) => b === 0 ? undefined : a / b,
  "%": (a, b) => b === 0 ? undefined : a % b,
  "&": (a, b) => a & b,
  "|": (a, b) => a | b,
  "^": (a, b) => a ^ b,
  "<<": (a, b) => a << b,
  ">>": (a, b) => a >> b,
  "~": (a) => ~a,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
  "===": (a, b) => a === b,
  "!==": (a, b) => a !== b,
  negate: (a) => -a,
  not: (a) => !a,
  truthy: Boolean,
  // These set a type, which a constant has no way to keep.
  ">>>": undefined,
  fround: undefined,
  f16round: undefined,
  sumPrecise: undefined,
};

/** The operation's result, or `undefined` if it must wait for run time. */
export function fold(operation: Operation, operands: readonly Constant[]): Constant | undefined {
  const math = Math as unknown as typeof OPERATORS;
  const values = operands.map(({ value }) => value as number);
  const value = (operation in OPERATORS ? OPERATORS : math)[operation]?.(...values);
  return value === undefined ? undefined : constant(value, originOf(operation, operands));
}

/** Folding must not turn a float into a whole number, which would wrap where the float does not. */
function originOf(operation: Operation, operands: readonly Constant[]): Constant["origin"] {
  const whole = operands.some(({ origin }) => origin === "counter") ? "counter" : undefined;
  if (isOneOf(BIT_OPERATIONS, operation)) return whole;
  if (isOneOf(ROUNDINGS, operation) && operands[0]!.origin === "quotient") return whole;
  if (operands.some(isFloating)) return "float";
  if (operation === "/") return "quotient";
  // `2 ** 20` is how one writes a whole literal.
  if (operation === "pow") return whole && "float";
  return operation === "sqrt" || isOneOf(LIBRARY_FUNCTIONS, operation) ? "float" : whole;
}
