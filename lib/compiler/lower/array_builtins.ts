// Making a thread's own arrays, and the few methods that arrays have.
import { hostArray, NUMBER_TYPES, type ScalarType } from "../../cuda/types/scalars.ts";
import { constant, type Memory } from "../form.ts";
import { elementsOf, LONGEST_TUPLE, readersOf, store } from "./arrays.ts";
import { call } from "./calls.ts";
import { fixed, markNamed, memberToChange, newAggregate, write } from "./cells.ts";
import type { Lowering } from "./lowering.ts";
import {
  type Aggregate,
  type Builtin,
  type Call,
  indexed,
  isNothing,
  isOperand,
  NOTHING,
  type Value,
} from "./values.ts";

const MOST_LOCAL_BYTES = 64 * 1024;

function builtin(name: string, lower: NonNullable<Builtin["call"]>): Builtin {
  return { kind: "builtin", name, call: lower };
}

/** A typed array of zeros, or of `values`. */
function localArray(at: Lowering, type: ScalarType, length: Value, values: Value[] = []): Memory {
  const count = at.count(length, "The length of a local array", 1, MOST_LOCAL_BYTES / type.size);
  const memory: Memory = {
    kind: "memory",
    space: "local",
    element: type,
    writable: true,
    length: constant(count),
  };
  at.add({ kind: "clear", memory });
  // Each turn of an unrolled loop would have an array of its own.
  at.size += count;
  values.forEach((value, index) => store(at, memory, "it", constant(index), value));
  return memory;
}

function typedArray(type: ScalarType): Builtin {
  const of = (at: Lowering, values: Value[]) =>
    localArray(at, type, constant(values.length), values);
  const { name } = hostArray(type, new ArrayBuffer(0)).constructor;
  return {
    ...builtin(name, (at, { args: [first = NOTHING] }) => {
      return isOperand(first) ? localArray(at, type, first) : of(at, elementsOf(at, first));
    }),
    constructs: true,
    members: { of: builtin(`${name}.of`, (at, { args }) => of(at, [...args])) },
  };
}

function emptyTuple(at: Lowering, length: Value | undefined): Value[] {
  return Array(at.count(length, "The length of an array", 0, LONGEST_TUPLE)).fill(NOTHING);
}

const ARRAY: Builtin = {
  ...builtin("Array", (at, { args, node }) => {
    if (args.length !== 1) at.refuse("new Array takes a length", "Write its elements as [a, b]");
    return newAggregate(at, node, "tuple", indexed(emptyTuple(at, args[0])));
  }),
  constructs: true,
  members: {
    from: builtin("Array.from", (at, { args: [from = NOTHING, fn], node }) => {
      const readers = from.kind === "object"
        ? emptyTuple(at, from.members.get("length")?.value).map((nothing) => () => nothing)
        : readersOf(at, from);
      const elements = readers.map((next, index) => {
        const element = fixed(at, next());
        return fn
          ? fixed(at, call(at, fn, { args: [element, constant(index, "counter")], node }))
          : element;
      });
      return newAggregate(at, node, "tuple", indexed(elements));
    }),
  },
};

/** `Array` and the typed arrays, by name. */
export const ARRAY_CLASSES: readonly Builtin[] = [
  ARRAY,
  ...NUMBER_TYPES.map(typedArray),
];

function fill(at: Lowering, array: Aggregate | Memory, { args, node }: Call): Value {
  const [value] = args;
  if (!value || args.length > 1) at.refuse("In a kernel, fill takes just a value", "Use a loop");
  markNamed(value);
  if (array.kind === "memory") {
    const length = at.count(array.length, "The length of an array to fill", 0, LONGEST_TUPLE);
    for (let index = 0; index < length; index++) store(at, array, "it", constant(index), value);
    return array;
  }
  const keys = [...array.members.keys()];
  // Nothing else can see a new array, so its holes need never have been there.
  if (!array.named) return newAggregate(at, node, "tuple", keys.map((key) => [key, value]));
  for (const key of keys) write(at, memberToChange(at, array, key), value);
  return lent(array);
}

/** The array as a method may hand it on. The storage of a `let` would change under its holder. */
function lent(array: Aggregate | Memory): Value {
  return "replacements" in array ? NOTHING : array;
}

/** Gives `visit` each element as it is when its turn comes, and its index. */
function each(at: Lowering, array: Aggregate | Memory, visit: (args: Value[]) => void): void {
  if (array.kind === "memory" && array.element) {
    at.refuse("Of a typed array's methods, a kernel has only fill", "Use a loop, or [...array]");
  }
  readersOf(at, array).forEach((next, index) => {
    const value = fixed(at, next());
    // JavaScript skips a hole, and would not skip `undefined`.
    if (isNothing(value)) at.refuse("The array has no values yet", "Call fill first");
    visit([value, constant(index, "counter"), lent(array)]);
  });
}

export function arrayMethod(array: Aggregate | Memory, name: string): Builtin | undefined {
  if (name === "fill") return builtin(name, (at, given) => fill(at, array, given));
  if (name === "map" || name === "forEach") {
    return builtin(name, (at, { args: [fn = NOTHING], node }) => {
      const results: Value[] = [];
      each(at, array, (args) => results.push(fixed(at, call(at, fn, { args, node }))));
      return name === "map" ? newAggregate(at, node, "tuple", indexed(results)) : NOTHING;
    });
  }
  if (name === "reduce") {
    return builtin(name, (at, { args: [fn = NOTHING, first], node }) => {
      let total = first;
      each(at, array, (args) => {
        total = total ? fixed(at, call(at, fn, { args: [total, ...args], node })) : args[0];
      });
      return total ?? at.refuse("This reduces an empty array", "Give reduce a first value");
    });
  }
}
