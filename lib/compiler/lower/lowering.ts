// The state of one pass over a body, and the statements that it has made so far.
import {
  type Action,
  COMPARISONS,
  constant,
  isBoolean,
  isOneOf,
  type Label,
  type Memory,
  type Operand,
  type Operation,
  type Source,
  type Statement,
  Variable,
} from "../form.ts";
import { type ast, textOf } from "../parse.ts";
import { Refusal } from "../refusal.ts";
import { fold } from "./fold.ts";
import {
  type Cell,
  type Closure,
  describeValue,
  isOperand,
  type Scope,
  type Value,
} from "./values.ts";

const MOST_STATEMENTS = 200_000;

/** Where `break` and `continue` go. */
export interface Exit {
  readonly names: readonly string[];
  /** Whether a `break` with no label stops here. */
  readonly breakable: boolean;
  readonly end: Label;
  readonly next?: Label;
}

/** One inlined call. */
export interface Frame {
  readonly closure: Closure;
  readonly caller?: Frame;
  /** Whether a promise that it returns is awaited. */
  readonly awaited: boolean;
  /** How deep in branches the call is. */
  readonly branches: number;
  readonly exits: Exit[];
  readonly end: Label;
  /** Absent for a kernel's body, where `return` ends the thread. */
  result?: Cell;
  /** Checks each value that it returns, and brings them all to one shape. */
  readonly complete?: (value: Value) => Value;
}

/** For each expression that makes an object, the members that are assigned to. */
export type Mutations = Map<ast.Node, Set<string>>;

export class Lowering {
  statements: Statement[] = [];
  source: Source = { text: "its parameters" };
  frame!: Frame;
  /** False after a jump, until a label that is used. */
  reachable = true;
  /** How many branches and loops are open. */
  branches = 0;
  /** A token for each open loop that is not unrolled. */
  readonly loops: object[] = [];
  readonly shared: Memory[] = [];
  /** Counts indexes into a thread's own arrays, which are worth unrolling a loop for. */
  localAccesses = 0;
  /** Counts statements and the elements of local arrays, which limit unrolling and inlining. */
  size = 0;

  constructor(public scope: Scope, readonly mutations: Mutations) {}

  refuse(problem: string, remedy: string): never {
    throw new Refusal(this.source, problem, remedy);
  }

  textOf(node: ast.Node): string {
    return textOf(this.frame.closure.text, node);
  }

  add(action: Action, targets: readonly Variable[] = [], operands: readonly Operand[] = []): void {
    if (++this.size > MOST_STATEMENTS) {
      this.refuse(
        `With its helpers inlined, the kernel has over ${MOST_STATEMENTS} operations`,
        "Use loops in place of repeated calls, and typed arrays in place of long tuples",
      );
    }
    const statement = { source: this.source, targets, operands, ...action };
    for (const target of targets) {
      target.writes++;
      if (!target.mutable) target.definition = statement;
    }
    this.statements.push(statement);
  }

  /** Adds a statement with one result. */
  result(action: Action, operands: readonly Operand[] = [], givesBoolean = false): Variable {
    const target = new Variable(givesBoolean, this.source);
    this.add(action, [target], operands);
    return target;
  }

  compute(operation: Operation, ...operands: Operand[]): Operand {
    const [first, second, third] = operands;
    if (operation === "select" && first!.kind === "constant") {
      return first!.value ? second! : third!;
    }
    if (operands.every((operand) => operand.kind === "constant")) {
      const folded = fold(operation, operands);
      if (folded) return folded;
    }
    // `Math.floor(i / (N / 2))` is a quotient of whole numbers, and as exact as any other.
    if (operation === "/") {
      operands = operands.map((it) =>
        it.kind === "constant" && it.origin === "quotient" ? constant(it.value) : it
      );
    }
    const givesBoolean = operation === "copy" || operation === "select"
      ? isBoolean(operands.at(-1)!)
      : operation === "not" || operation === "truthy" || isOneOf(COMPARISONS, operation);
    return this.result({ kind: "compute", operation }, operands, givesBoolean);
  }

  /** A value that arithmetic can take. A boolean is 0 or 1. */
  number(value: Value): Operand {
    if (!isOperand(value)) {
      this.refuse(
        `A number is needed, and this is ${describeValue(value)}`,
        "A kernel computes with numbers and booleans only",
      );
    }
    return isBoolean(value) ? this.compute("select", value, constant(1), constant(0)) : value;
  }

  /** Whether a value counts as true. */
  truth(value: Value): Operand {
    if (isOperand(value)) return isBoolean(value) ? value : this.compute("truthy", value);
    if (value.kind === "known") return constant(Boolean(value.value));
    return ("present" in value ? value.present : undefined) ?? constant(true);
  }

  /** A whole number that must be known now, such as a length. */
  count(value: Value | undefined, what: string, min: number, max: number): number {
    const count = value?.kind === "constant" ? value.value : undefined;
    if (typeof count !== "number") {
      this.refuse(
        `${what} must be known when the kernel is compiled`,
        "Write a number, or name a constant in uses",
      );
    }
    if (Number.isInteger(count) && count >= min && count <= max) return count;
    this.refuse(`${what} is ${count}`, `Give a whole number from ${min} to ${max}`);
  }

  /** Jumps: always, or if `condition` is `when`. */
  jump(label: Label, condition: Operand = constant(true), when = true): void {
    const known = condition.kind === "constant";
    if (!this.reachable || (known && condition.value !== when)) return;
    label.used = true;
    this.add({ kind: "jump", label, when }, [], known ? [] : [condition]);
    if (known) this.reachable = false;
  }

  place(label: Label): void {
    if (!label.used) return;
    this.add({ kind: "label", label });
    this.reachable = true;
  }

  /** Runs `lower` with some of the state changed, and then puts that back. */
  within<T>(
    changes: Partial<Pick<Lowering, "scope" | "source" | "frame" | "statements" | "branches">>,
    lower: () => T,
  ): T {
    const { scope, source, frame, statements, branches } = this;
    this.scope = changes.scope ?? scope;
    this.source = changes.source ?? source;
    this.frame = changes.frame ?? frame;
    this.statements = changes.statements ?? statements;
    this.branches = changes.branches ?? branches;
    const result = lower();
    this.scope = scope;
    this.source = source;
    this.frame = frame;
    this.statements = statements;
    this.branches = branches;
    return result;
  }

  /** Lowers code that only some threads may run. */
  branch<T>(lower: () => T): T {
    return this.within({ branches: this.branches + 1 }, lower);
  }

  /**
   * Keeps a value as it is now, while later operands are lowered: `i + i++`. The function gives it
   * back, and puts a copy in if its variable has been assigned to since.
   */
  hold<T extends Value>(value: T): () => T | Variable {
    if (value.kind !== "variable" || !value.mutable) return () => value;
    const { writes } = value;
    const { statements, source } = this;
    const previous = statements.at(-1);
    return () => {
      if (value.writes === writes) return value;
      const made: Statement[] = [];
      const copy = this.within({ statements: made, source }, () => this.compute("copy", value));
      statements.splice(previous ? statements.lastIndexOf(previous) + 1 : 0, 0, ...made);
      return copy as Variable;
    };
  }
}
