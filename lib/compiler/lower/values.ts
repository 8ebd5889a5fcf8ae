// What an expression can be while a body is lowered. Only operands are left afterwards.
import type { Memory, Operand, Source, TextureArgument, Variable } from "../form.ts";
import type { ast, Callable } from "../parse.ts";
import type { Lowering } from "./lowering.ts";

export type Value = Operand | Aggregate | Memory | TextureArgument | Closure | Builtin | Known;

/** Where a variable or a member keeps its value. */
export interface Cell {
  readonly name: string;
  value: Value | undefined;
  /** Whether it is ever assigned to. If not, it is just another name for its value. */
  readonly mutable: boolean;
  /** If it starts with no value, a variable that is set and read with it, for `checkAssigned`. */
  readonly witness?: Variable;
}

/** An object or a tuple, whose members are known when the kernel is compiled. */
export interface Aggregate {
  readonly kind: "object" | "tuple";
  readonly members: Map<string, Cell>;
  /** The expression that made it, unless it is read-only or the storage of a mutable cell. */
  readonly site?: ast.Node;
  /** What it is, if it cannot be changed: "an argument". */
  readonly frozenAs?: string;
  /** How many loops were open when it was made. */
  readonly depth: number;
  /** For the storage of a mutable cell, how often an object has been assigned to it so far. */
  replacements?: number;
  /** Whether a variable can reach it. */
  named?: boolean;
  /** Where it was copied, or made as a copy, though JavaScript would have shared it. */
  copiedAt?: Source;
  /** The outermost loop in which a member was changed, of those that began after it was made. */
  changedIn?: object;
}

export interface Closure {
  readonly kind: "closure";
  readonly node: ast.Function;
  readonly text: string;
  readonly scope: Scope;
  /** Its name in `uses`, or that of the helper that it is part of. */
  readonly helper?: string;
}

/** The arguments of a call, and what a built-in may need to know of it. */
export interface Call {
  readonly args: readonly Value[];
  readonly node: ast.CallExpression | ast.NewExpression;
}

/** `Math`, `thread`, and the functions of those and of arrays. */
export interface Builtin {
  readonly kind: "builtin";
  readonly name: string;
  readonly members?: Readonly<Record<string, Value>>;
  /** Whether it gives a promise in JavaScript. */
  readonly awaited?: boolean;
  /** Whether it is called with `new`. */
  readonly constructs?: boolean;
  call?(at: Lowering, call: Call): Value;
}

/** Anything else that is known: text, `null`, a type, a helper not yet parsed. */
export interface Known {
  readonly kind: "known";
  readonly value: unknown;
  /** For a helper, its name and the names that it sees. */
  readonly helper?: { readonly name: string; readonly fn: Callable; readonly scope: Scope };
}

export const NOTHING: Known = { kind: "known", value: undefined };

export class Scope {
  /** A name with no cell is declared further on. */
  readonly cells: Map<string, Cell | undefined> = new Map();
  readonly constants: Set<string> = new Set();

  constructor(readonly parent?: Scope) {}

  /** The scope that declares `name`. */
  find(name: string): Scope | undefined {
    return this.cells.has(name) ? this : this.parent?.find(name);
  }

  /** Declares a name that cannot be assigned to. */
  define(name: string, value: Value): void {
    this.cells.set(name, { name, value, mutable: false });
    this.constants.add(name);
  }
}

export function isOperand(value: Value): value is Operand {
  return value.kind === "variable" || value.kind === "constant";
}

export function isAggregate(value: Value): value is Aggregate {
  return value.kind === "object" || value.kind === "tuple";
}

export function isNothing(value: Value): boolean {
  return value.kind === "known" && value.value === undefined;
}

export type Entries = readonly (readonly [key: string, value: Value])[];

export function indexed(values: readonly Value[]): Entries {
  return values.map((value, index) => [String(index), value]);
}

/** An object or tuple that cannot be changed, because it is `frozenAs`. */
export function frozen(kind: Aggregate["kind"], entries: Entries, frozenAs: string): Aggregate {
  const members = new Map(entries.map(([name, value]) => [name, { name, value, mutable: false }]));
  return { kind, members, frozenAs, depth: 0, named: true };
}

/** A value as a message should call it. */
export function describeValue(value: Value): string {
  switch (value.kind) {
    case "constant":
      return `a ${typeof value.value}`;
    case "variable":
      return value.type === "pred" ? "a boolean" : "a number";
    case "object":
      return `an object { ${[...value.members.keys()].join(", ")} }`;
    case "tuple":
      return `an array of ${value.members.size}`;
    case "memory":
      return "an array in memory";
    case "texture":
      return "a texture";
    case "closure":
      return "a function";
    case "builtin":
      return value.name;
    case "known":
      if (value.value === undefined || value.value === null) return String(value.value);
      return typeof value.value === "object"
        ? `a ${value.value.constructor?.name ?? "value"}`
        : `a ${typeof value.value}`;
  }
}
