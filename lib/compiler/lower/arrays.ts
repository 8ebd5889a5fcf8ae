// Reading and writing by index: arrays in memory, and tuples in registers.
import type { ElementType, ParameterType } from "../../cuda/types/parameters.ts";
import { isNumberType } from "../../cuda/types/scalars.ts";
import { constant, type Lanes, type Memory, type Operand, partsOf, Variable } from "../form.ts";
import { FLEXIBLE, traitsOfTable } from "../infer/traits.ts";
import { memberToChange, noteCopy, read, sameShape, watch, write } from "./cells.ts";
import type { Lowering } from "./lowering.ts";
import {
  type Aggregate,
  type Cell,
  describeValue,
  frozen,
  indexed,
  isAggregate,
  isOperand,
  NOTHING,
  type Value,
} from "./values.ts";

/** The most elements that can be spread, mapped or destructured. */
export const LONGEST_TUPLE = 4096;

/** Throws unless a kernel can compute with every part of `type`. */
export function checkComputable(at: Lowering, name: string, type: ParameterType): void {
  if (type.kind === "array") return checkComputable(at, name, type.element);
  if (type.kind === "struct") {
    return Object.values(type.fields).forEach((field) => checkComputable(at, name, field));
  }
  if (type.kind === "scalar" && isNumberType(type)) return;
  at.refuse(
    `${name} holds ${type.name}, which a kernel in TypeScript cannot use there`,
    "Use f64, or whole numbers of up to 32 bits",
  );
}

export function load(
  at: Lowering,
  memory: Memory,
  array: string,
  index: Operand,
): Value {
  const { element, values, row } = memory;
  if (row) {
    at.add({ kind: "check", array }, [], [index, memory.length]);
    return load(at, row.table, array, at.compute("+", row.start, index));
  }
  if (memory.space === "local" || values) at.localAccesses++;
  const known = index.kind === "constant" ? values?.[Number(index.value)] : undefined;
  if (known !== undefined) return tableEntry(at, memory, known);
  const count = element ? partsOf(element).length : 1;
  const targets = Array.from({ length: count }, () => new Variable(false, at.source));
  at.add({ kind: "load", memory, array }, targets, [index]);
  return element ? assemble(element, targets.values(), `an element of ${array}`) : targets[0]!;
}

/** A known entry, with the type that its table gives it. */
function tableEntry(at: Lowering, { element, values }: Memory, value: number): Operand {
  if (!element) return constant(value, traitsOfTable(values!) & FLEXIBLE ? "float" : "counter");
  if (element.name === "u32") return at.compute(">>>", constant(value), constant(0));
  if (!element.name.startsWith("f")) return constant(value, "counter");
  return at.compute(element.name === "f64" ? "f64" : "fround", constant(value));
}

function assemble(type: ElementType, parts: Iterator<Operand>, frozenAs: string): Value {
  if (type.kind === "scalar") return parts.next().value;
  const part = (type: ParameterType): Value => assemble(type as ElementType, parts, frozenAs);
  const entries = type.kind === "array"
    ? indexed(Array.from({ length: type.length }, () => part(type.element)))
    : Object.entries(type.fields).map(([name, field]) => [name, part(field)] as const);
  return frozen(type.kind === "array" ? "tuple" : "object", entries, frozenAs);
}

export function checkWritable(at: Lowering, memory: Memory, array: string): void {
  if (memory.writable) return;
  if (memory.space === "table") {
    at.refuse(`This writes to the table ${array}`, "Pass it as a ptr parameter");
  }
  at.refuse(`This writes to ${array}, which is a constPtr`, "Declare it with ptr");
}

export function store(
  at: Lowering,
  memory: Memory,
  array: string,
  index: Operand,
  value: Value,
): void {
  checkWritable(at, memory, array);
  if (memory.space === "local") at.localAccesses++;
  const parts = takeApart(at, memory.element!, value);
  at.add({ kind: "store", memory, array }, [], [index, ...parts]);
}

function takeApart(at: Lowering, type: ElementType, value: Value): Operand[] {
  if (type.kind === "scalar") return [at.number(value)];
  const fields = type.kind === "struct"
    ? Object.entries(type.fields)
    : Array.from({ length: type.length }, (_, index) => [String(index), type.element] as const);
  if (!isAggregate(value) || !fields.every(([name]) => value.members.has(name))) {
    at.refuse(
      `An element is ${type.name}, and this is ${describeValue(value)}`,
      "Assign a whole element, with every member",
    );
  }
  return fields.flatMap(([name, field]) =>
    takeApart(at, field as ElementType, read(at, value.members.get(name)!, true))
  );
}

/** `loadRun` and `loadFour` of `intrinsics.ts`. */
export function loadLanes(at: Lowering, [memory, index, count]: readonly Value[]): Value {
  const lanes = (count ? at.count(count, "The length of a run", 1, 4) : 4) as Lanes;
  const targets = Array.from({ length: lanes }, () => new Variable(false, at.source));
  const access = { memory: memory as Memory, array: "it", lanes };
  at.add({ kind: "load", ...access }, targets, [index as Operand]);
  return frozen("tuple", indexed(targets), "a run of elements");
}

/** `storeRun` and `storeFour`. */
export function storeLanes(at: Lowering, [memory, index, values]: readonly Value[]): Value {
  const parts = elementsOf(at, values!).map((value) => at.number(value));
  const access = { memory: memory as Memory, array: "it", lanes: parts.length as Lanes };
  at.add({ kind: "store", ...access }, [], [index as Operand, ...parts]);
  return NOTHING;
}

/** Every element of an array whose length is known. */
export function elementsOf(at: Lowering, value: Value): Value[] {
  return readersOf(at, value).map((next) => next());
}

/** As `elementsOf`, but each is read when its function is called, as an iterator would. */
export function readersOf(at: Lowering, value: Value): (() => Value)[] {
  if (value.kind === "tuple") {
    const checkUnreplaced = watch(at, value, "The array");
    return [...value.members.values()].map((cell) => () => (checkUnreplaced(), read(at, cell)));
  }
  if (value.kind !== "memory") {
    at.refuse(`An array is needed, and this is ${describeValue(value)}`, "Give a tuple, as [a, b]");
  }
  const length = at.count(value.length, "The array's length", 0, LONGEST_TUPLE);
  return Array.from({ length }, (_, index) => () => load(at, value, "it", constant(index)));
}

/** The member that a constant index names, if there is one. */
export function knownMember(tuple: Aggregate, index: Operand): Cell | undefined {
  return index.kind === "constant" ? tuple.members.get(String(index.value)) : undefined;
}

function check(at: Lowering, tuple: Aggregate, array: string, index: Operand): Operand[] {
  const { size } = tuple.members;
  at.add({ kind: "check", array }, [], [index, constant(size)]);
  return Array.from({ length: size }, (_, place) => at.compute("===", index, constant(place)));
}

/** An element of a tuple, by an index that is known only at run time. */
export function pick(at: Lowering, tuple: Aggregate, array: string, index: Operand): Value {
  const choices = [...tuple.members.values()].map((cell) => read(at, cell, true));
  const table = joinedTables.getOrInsertComputed(tuple, () => joined(choices));
  if (!table) return choose(at, check(at, tuple, array, index), choices, array);
  at.add({ kind: "check", array }, [], [index, constant(choices.length)]);
  const { length } = choices[0] as Memory;
  return {
    ...table,
    values: undefined,
    length,
    row: { table, start: at.compute("*", index, length) },
  };
}

const joinedTables = new WeakMap<Aggregate, Memory | undefined>();

/** Tables of one type and length as one, end to end. */
function joined(rows: readonly Value[]): Memory | undefined {
  const [first] = rows as Memory[];
  const isAlike = (row: Value): boolean =>
    row.kind === "memory" && !!row.values && row.values.length === first!.values!.length &&
    row.element === first!.element;
  if (!first?.values || !rows.every(isAlike)) return;
  const values = (rows as Memory[]).flatMap((row) => row.values!);
  return { ...first, name: undefined, values, length: constant(values.length) };
}

function choose(at: Lowering, isChosen: Operand[], values: Value[], array: string): Value {
  const choices = values.map((value) =>
    value.kind === "memory" && value.values
      ? frozen("tuple", indexed(elementsOf(at, value)), "a table")
      : value
  );
  const [first = constant(0)] = choices;
  if (!choices.every((choice) => sameShape(first, choice))) {
    at.refuse(
      `${array} is indexed at run time, and holds more than numbers or objects of one shape`,
      "Index it with a constant, or choose with if",
    );
  }
  if (isOperand(first)) {
    const zero = constant(describeValue(first) === "a boolean" ? false : 0);
    return (choices as Operand[]).reduce(
      (other, choice, place) => at.compute("select", isChosen[place]!, choice, other),
      zero,
    );
  }
  const aggregates = choices as Aggregate[];
  for (const aggregate of aggregates) noteCopy(at, aggregate);
  const entries = [...aggregates[0]!.members.keys()].map((key) => {
    const members = aggregates.map(({ members }) => read(at, members.get(key)!, true));
    return [key, choose(at, isChosen, members, array)] as const;
  });
  return frozen(aggregates[0]!.kind, entries, `an element of ${array} that was chosen at run time`);
}

/** Sets an element of a tuple, by an index that is known only at run time. */
export function replace(
  at: Lowering,
  tuple: Aggregate,
  array: string,
  index: Operand,
  value: Value,
): void {
  check(at, tuple, array, index).forEach((isChosen, place) => {
    const cell = memberToChange(at, tuple, String(place));
    const old = read(at, cell, true);
    if (!isOperand(value) || !sameShape(old, value)) {
      at.refuse(
        `${describeValue(value)} is stored in ${array} at an index that is known only at run time`,
        "Keep the numbers in one flat array",
      );
    }
    write(at, cell, at.compute("select", isChosen, value, old as Operand));
  });
}
