// Refuses what has no type, or a type that cannot do what JavaScript would.
import { BIT_OPERATIONS, isOneOf, type Operand, type Statement } from "../form.ts";
import { Refusal } from "../refusal.ts";
import { FRACTION, traitsOf, typeFor } from "./traits.ts";

const ARITHMETIC = ["+", "-", "*", "negate"];

export function checkTypes(statements: readonly Statement[]): void {
  const differences = new Set<Operand>();
  for (const statement of statements) {
    const { source, targets: [target], operands } = statement;
    const operation = statement.kind === "compute" ? statement.operation : "";
    const hasDifference = operands.some((operand) => differences.has(operand));
    if (target?.type === "s64" && ARITHMETIC.includes(operation)) {
      const isOfU32s = operands.every((operand) => typeFor(traitsOf(operand)) === "u32") &&
        !operands.every(isShiftedDown);
      if (hasDifference || (operation === "-" && isOfU32s)) differences.add(target);
    } else if (hasDifference && !isOneOf(BIT_OPERATIONS, operation)) {
      throw new Refusal(
        source,
        "A difference of u32s may be negative or past 2^31, so it fits neither i32 nor u32",
        "Write (a - b) | 0 for an i32, or (a - b) >>> 0 for a u32",
      );
    }
    const index = indexOf(statement);
    if (index && traitsOf(index) & FRACTION) {
      throw new Refusal(source, "An index may be a fraction", "Round it with Math.floor, or | 0");
    }
  }
  const mixed = statements.filter(({ targets: [it] }) =>
    it?.mutable && it.name && it.type === "s64"
  );
  // The assignment that mixes them is seldom the first, which declares the variable.
  const culprit = mixed.findLast(({ targets }) => targets[0] === mixed[0]!.targets[0]);
  if (culprit) {
    throw new Refusal(
      culprit.source,
      `${culprit.targets[0]!.name} could hold both a negative i32 and a large u32`,
      "Put | 0 on all that is assigned to it for an i32, or >>> 0 for a u32",
    );
  }
}

/** As `pixel >>> 24` is: a `u32`, but too small for a difference to be in doubt. */
function isShiftedDown(operand: Operand): boolean {
  const made = operand.kind === "variable" ? operand.definition : undefined;
  const count = made?.kind === "compute" && made.operation === ">>>" ? made.operands[1] : undefined;
  return count?.kind === "constant" && (+count.value & 31) > 0;
}

function indexOf(statement: Statement): Operand | undefined {
  const isIndexed = "array" in statement ||
    (statement.kind === "sample" && statement.texture.fetching?.dimensions === 0);
  return isIndexed ? statement.operands[0] : undefined;
}
