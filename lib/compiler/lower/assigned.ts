// Refuses a variable that may be read before it is set, where JavaScript would give `undefined`.
import type { Label, Statement, Variable } from "../form.ts";
import { Refusal } from "../refusal.ts";

export function checkAssigned(body: readonly Statement[]): void {
  // Sets of variables are the bits of a bigint. Where nothing can run, all are set.
  const bits = new Map<Variable, bigint>();
  const bitOf = (variable: Variable): bigint => bits.getOrInsert(variable, 1n << BigInt(bits.size));
  const atLabels = new Map<Label, bigint>();
  let assigned = 0n;

  const walk = (statements: readonly Statement[]): void => {
    for (const statement of statements) {
      for (const operand of statement.operands) {
        if (operand.kind === "constant" || !(operand.mutable || operand.name)) continue;
        if (assigned & bitOf(operand)) continue;
        throw new Refusal(
          statement.source,
          `${operand.name ?? "A variable"} may have no value yet`,
          "Give it a value where it is declared",
        );
      }
      for (const target of statement.targets) {
        if (target.mutable || target.name) assigned |= bitOf(target);
      }
      if (statement.kind === "label") assigned &= atLabels.get(statement.label) ?? -1n;
      else if (statement.kind === "jump") {
        atLabels.set(statement.label, (atLabels.get(statement.label) ?? -1n) & assigned);
        if (statement.operands.length === 0) assigned = -1n;
      } else if (statement.kind === "loop" || statement.kind === "exit") {
        // A later turn has all that the first has, and a loop is left only by a jump.
        if (statement.kind === "loop") walk(statement.body);
        assigned = -1n;
      }
    }
  };
  walk(body);
}
