// Variables and members. An object lives in registers, so where JavaScript would share one and
// the kernel must copy it, any later change to either is refused.
import { constant, isBoolean, Variable } from "../form.ts";
import type { ast } from "../parse.ts";
import type { Lowering } from "./lowering.ts";
import {
  type Aggregate,
  type Cell,
  describeValue,
  type Entries,
  isAggregate,
  isNothing,
  isOperand,
  type Value,
} from "./values.ts";

/** Thrown on finding that a member, taken so far to be fixed, is assigned to. */
export class StartAgain extends Error {}

/** A variable or a member that starts with `value`. */
export function newCell(at: Lowering, name: string, mutable: boolean, value: Value): Cell {
  if (!mutable) return { name, mutable, value: fixed(at, value) };
  if (isNothing(value)) {
    const witness = Object.assign(new Variable(true, at.source, true), { name });
    return { name, mutable, value: undefined, witness };
  }
  const cell = resultCell(name);
  write(at, cell, value);
  return cell;
}

/** Where each of several branches leaves its value. */
export function resultCell(name: string): Cell {
  return { name, mutable: true, value: undefined };
}

/** Refuses to go on with an object whose variable has been given another since this call. */
export function watch(at: Lowering, value: Value, spelling: string): () => void {
  const count = (): number | undefined => isAggregate(value) ? value.replacements : undefined;
  const before = count();
  return () => {
    if (count() !== before) {
      at.refuse(`${spelling} is assigned to while it is in use`, "Keep it in a const first");
    }
  };
}

/** The value as it is now, whatever is later assigned to the variable that it came from. */
export function fixed(at: Lowering, value: Value): Value {
  return value.kind === "variable" && value.mutable ? at.compute("copy", value) : value;
}

/** Notes that a variable can now reach `value`. */
export function markNamed(value: Value | undefined): void {
  if (!value || !isAggregate(value) || value.named) return;
  value.named = true;
  for (const cell of value.members.values()) markNamed(cell.value);
}

// A tuple's index may be any, so its members are mutable together.
const mutationKey = (kind: Aggregate["kind"], key: string): string => kind === "tuple" ? "" : key;

/** The object or tuple that the expression `site` makes. */
export function newAggregate(
  at: Lowering,
  site: ast.Node,
  kind: Aggregate["kind"],
  entries: Entries,
): Aggregate {
  const assigned = at.mutations.get(site);
  const members = new Map<string, Cell>();
  for (const [key, value] of entries) {
    members.set(key, newCell(at, key, assigned?.has(mutationKey(kind, key)) ?? false, value));
  }
  return { kind, members, site, depth: at.loops.length };
}

/** What a cell holds. With `borrow`, the caller only looks inside an object, and keeps none of it. */
export function read(at: Lowering, cell: Cell, borrow = false): Value {
  const { value } = cell;
  if (!value) {
    at.refuse(`${cell.name} is used before it has a value`, "Give it a value where it is declared");
  }
  if (cell.witness) at.compute("copy", cell.witness);
  if (borrow || !cell.mutable || !isAggregate(value)) return value;
  noteCopy(at, value);
  const entries = [...value.members].map(([name, member]) => {
    return [name, { name, mutable: false, value: fixed(at, read(at, member)) }] as const;
  });
  const { kind } = value;
  return { kind, members: new Map(entries), depth: 0, named: true, copiedAt: at.source };
}

export function write(at: Lowering, cell: Cell, value: Value): void {
  const old = cell.value;
  if (old && (isOperand(old) || isAggregate(old) ? !sameShape(old, value) : !same(old, value))) {
    at.refuse(
      `${cell.name} would be ${describeValue(old)} at one time, and ${
        describeValue(old) === describeValue(value) ? "another" : describeValue(value)
      } at another`,
      "Only numbers, booleans, and objects and tuples of one shape can be chosen at run time. " +
        "Give the others a const each, and choose with if",
    );
  }
  if (cell.witness) {
    at.add({ kind: "compute", operation: "copy" }, [cell.witness], [constant(true)]);
  }
  if (isOperand(value)) {
    const variable = (cell.value ??= new Variable(isBoolean(value), at.source, true)) as Variable;
    at.add({ kind: "compute", operation: "copy" }, [variable], [value]);
  } else if (isAggregate(value)) {
    cell.value ??= { kind: value.kind, members: new Map(), depth: at.loops.length, named: true };
    copyInto(at, cell.name, cell.value as Aggregate, value);
  } else cell.value = value;
}

function same(a: Value, b: Value): boolean {
  return a === b || (a.kind === "known" && b.kind === "known" && a.value === b.value);
}

export function sameShape(a: Value, b: Value): boolean {
  if (isOperand(a) && isOperand(b)) return isBoolean(a) === isBoolean(b);
  if (!isAggregate(a) || !isAggregate(b) || a.kind !== b.kind) return false;
  return a.members.size === b.members.size && a.members.keys().every((key) => b.members.has(key));
}

function copyInto(at: Lowering, name: string, storage: Aggregate, from: Aggregate): void {
  storage.replacements = (storage.replacements ?? 0) + 1;
  if (from.named) {
    noteCopy(at, from);
    noteCopy(at, storage);
  }
  for (const [key, member] of from.members) {
    const cell = storage.members.getOrInsertComputed(key, () => resultCell(`${name}.${key}`));
    write(at, cell, read(at, member, true));
  }
}

export function noteCopy(at: Lowering, aggregate: Aggregate): void {
  if (aggregate.frozenAs) return;
  aggregate.copiedAt = at.source;
  // A change earlier in the loop's text comes after this copy, on the next turn.
  if (at.loops.includes(aggregate.changedIn!)) refuseSharing(at, aggregate);
}

function refuseSharing(at: Lowering, { copiedAt }: Aggregate): never {
  at.refuse(
    `An object is changed, but the kernel must copy it where JavaScript shares it (${
      copiedAt!.text
    })`,
    "Make a new object, as in p = { ...p, x: 1 }, or keep this one in a const",
  );
}

/** The cell of a member that is about to be assigned to. */
export function memberToChange(at: Lowering, aggregate: Aggregate, key: string): Cell {
  const { frozenAs, site, kind } = aggregate;
  if (frozenAs) {
    at.refuse(
      `This changes a part of ${frozenAs}`,
      "Change a copy, made with { ...object } or [...array], or assign a whole element",
    );
  }
  if (aggregate.copiedAt) refuseSharing(at, aggregate);
  const cell = aggregate.members.get(key);
  if (!cell) at.refuse(`The object has no member ${key}`, "Give it every member where it is made");
  if (!cell.mutable) {
    at.mutations.getOrInsertComputed(site!, () => new Set()).add(mutationKey(kind, key));
    throw new StartAgain();
  }
  aggregate.changedIn = at.loops[aggregate.depth];
  return cell;
}
