// The least and greatest value of each whole number where it is used. That proves many indexes
// good, above all into shared memory, whose checks would otherwise halve a tiled product's speed.
import type { Comparison, Label, Operand, Statement, Variable } from "../form.ts";
import { ANY, hull, type Range, rangeMade, rangeOfType } from "./range_rules.ts";
import { DIVIDED } from "./traits.ts";

/** The range of each operand of each statement that can run. */
export type Ranges = ReadonlyMap<Statement, readonly Range[]>;

/** What holds at one point: of mutable variables, and of fixed ones that a test has narrowed. */
type Facts = Map<Variable, Range>;

const NEGATED: Partial<Record<string, Comparison>> = {
  "<": ">=",
  "<=": ">",
  ">": "<=",
  ">=": "<",
  "===": "!==",
  "!==": "===",
};

// Past this many statements in all, loops are not refined, since nested ones multiply the work.
const MOST_VISITS = 200_000;

export function findRanges(body: readonly Statement[], block?: readonly number[]): Ranges {
  const ranges = new Map<Statement, Range[]>();
  const defined = new Map<Variable, Range>();
  const arriving = new Map<Label, Facts>();
  let visits = 0;

  const rangeOf = (facts: Facts, operand: Operand): Range => {
    if (operand.kind === "constant") {
      return Number.isInteger(operand.value) ? [+operand.value, +operand.value] : ANY;
    }
    if (operand.traits & DIVIDED) return rangeOfType(operand.type);
    return facts.get(operand) ?? defined.get(operand) ?? rangeOfType(operand.type);
  };

  /** The facts once `test`, the statement before a jump, is known to have given `outcome`. */
  const narrowed = (facts: Facts, test: Statement | undefined, outcome: boolean): Facts => {
    const result = new Map(facts);
    if (test?.kind !== "compute" || !NEGATED[test.operation]) return result;
    if (test.operands.some((it) => it.kind === "variable" && it.traits & DIVIDED)) return result;
    const [a, b] = test.operands.map((operand) => rangeOf(facts, operand)) as [Range, Range];
    if (a === ANY || b === ANY) return result;
    const operation = outcome ? test.operation : NEGATED[test.operation]!;
    const gap = operation.length === 1 ? 1 : 0;
    const limit = (operand: Operand, [low, high]: Range, [min, max]: Range, side: string): void => {
      const atLeast = side === ">" || side === "=" ? Math.max(low, min + gap) : low;
      const atMost = side === "<" || side === "=" ? Math.min(high, max - gap) : high;
      if (operand.kind === "variable" && atLeast <= atMost) result.set(operand, [atLeast, atMost]);
    };
    const side = operation[0]!;
    limit(test.operands[0]!, a, b, side);
    limit(test.operands[1]!, b, a, side === "<" ? ">" : side === ">" ? "<" : side);
    return result;
  };

  const walkLoop = (body: readonly Statement[], entering: Facts): void => {
    let facts = visits > MOST_VISITS ? new Map() : entering;
    while (true) {
      const again = walk(body, new Map(facts));
      const next = again && widened(facts, again);
      if (!next) return;
      facts = next;
    }
  };

  /** Gives the facts at the end, unless that cannot be reached. */
  const walk = (statements: readonly Statement[], facts: Facts | undefined): Facts | undefined => {
    statements.forEach((statement, position) => {
      if (statement.kind === "label") {
        facts = merged(facts, arriving.get(statement.label));
        arriving.delete(statement.label);
      }
      if (!facts) return;
      visits++;
      const operands = statement.operands.map((operand) => rangeOf(facts!, operand));
      ranges.set(statement, operands);
      statement.targets.forEach((target, index) => {
        const range = rangeMade(statement, index, operands, block);
        facts!.delete(target);
        (target.mutable ? facts! : defined).set(target, range);
      });
      if (statement.kind === "jump") {
        const { label, when, operands: [condition] } = statement;
        const before = statements[position - 1];
        const test = condition && before?.targets[0] === condition ? before : undefined;
        arriving.set(label, merged(arriving.get(label), narrowed(facts, test, when))!);
        facts = condition ? narrowed(facts, test, !when) : undefined;
      } else if (statement.kind === "loop" || statement.kind === "exit") {
        if (statement.kind === "loop") walkLoop(statement.body, facts);
        facts = undefined;
      }
    });
    return facts;
  };

  walk(body, new Map());
  return ranges;
}

function merged(a: Facts | undefined, b: Facts | undefined): Facts | undefined {
  if (!a || !b) return a ?? b;
  const both: Facts = new Map();
  for (const [variable, range] of a) {
    const other = b.get(variable);
    if (other) both.set(variable, hull(range, other));
  }
  return both;
}

/** Facts that also cover another turn of a loop, or `undefined` if `first` already does. */
function widened(first: Facts, again: Facts): Facts | undefined {
  const result: Facts = new Map(first);
  let changed = false;
  for (const [variable, [low, high]] of first) {
    const [min, max] = rangeOfType(variable.type);
    const [newLow, newHigh] = again.get(variable) ?? [min, max];
    if (newLow >= low && newHigh <= high) continue;
    changed = true;
    // A bound that moves goes at once as far as it can, but stops first at 0, or at -1 for a countdown.
    const lowest = newLow >= low ? low : newLow >= -1 ? Math.min(newLow, 0) : min;
    result.set(variable, [lowest, newHigh <= high ? high : max]);
  }
  return changed ? result : undefined;
}
