// Operations on constants are done at once, by JavaScript itself.
import type { Operation } from "../form.ts";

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
export function fold(
  operation: Operation,
  values: readonly (number | boolean)[],
): number | boolean | undefined {
  const math = Math as unknown as typeof OPERATORS;
  return (operation in OPERATORS ? OPERATORS : math)[operation]?.(...values as number[]);
}
