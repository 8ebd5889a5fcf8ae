// The names that every body sees, and those that its `uses` adds.
import { elementOf, isNumberType, SCALARS } from "../../cuda/types/scalars.ts";
import { constant, LIBRARY_FUNCTIONS, type Operand, type Operation, ROUNDINGS } from "../form.ts";
import * as intrinsics from "../intrinsics.ts";
import type { Callable } from "../parse.ts";
import { ARRAY_CLASSES } from "./array_builtins.ts";
import { elementsOf, loadLanes, storeLanes } from "./arrays.ts";
import { power } from "./expressions.ts";
import type { Lowering } from "./lowering.ts";
import { lowerRemake } from "./remake.ts";
import { type Builtin, frozen, indexed, isOperand, NOTHING, Scope, type Value } from "./values.ts";

/** The constants, tables and helpers that a body names. */
export type Uses = Readonly<Record<string, unknown>>;

/** A function of `count` numbers. Like JavaScript's, it ignores more. */
export function numeric(
  name: string,
  count: number,
  lower: (at: Lowering, ...args: Operand[]) => Value,
): Builtin {
  return {
    kind: "builtin",
    name,
    call(at, { args }) {
      if (args.length < count) at.refuse(`${name} lacks an argument`, `Give it ${count}`);
      return lower(at, ...args.slice(0, count).map((value) => at.number(value)));
    },
  };
}

export function operation(name: Operation, count: number): Builtin {
  return numeric(name, count, (at, ...args) => at.compute(name, ...args));
}

function variadic(name: "min" | "max" | "hypot"): Builtin {
  return {
    kind: "builtin",
    name,
    call(at, { args }) {
      const [first = constant(Math[name]()), ...rest] = args.map((value) => at.number(value));
      if (name === "hypot" && rest.length === 0) return at.compute("abs", first);
      return rest.reduce((a, b) => at.compute(name, a, b), first);
    },
  };
}

const OF_ONE = [...ROUNDINGS, "abs", "sign", "sqrt", "fround", "f16round", "clz32"] as const;
const CONSTANTS = ["E", "LN10", "LN2", "LOG10E", "LOG2E", "PI", "SQRT1_2", "SQRT2"] as const;

function mathMembers(): Record<string, Value> {
  return {
    ...Object.fromEntries(CONSTANTS.map((name) => [name, constant(Math[name])])),
    ...Object.fromEntries([...OF_ONE, ...LIBRARY_FUNCTIONS].map((it) => [it, operation(it, 1)])),
    atan2: operation("atan2", 2),
    imul: operation("imul", 2),
    pow: numeric("pow", 2, power),
    min: variadic("min"),
    max: variadic("max"),
    hypot: variadic("hypot"),
    sumPrecise: {
      kind: "builtin",
      name: "sumPrecise",
      call(at, { args: [terms = NOTHING] }) {
        const numbers = elementsOf(at, terms).map((term) => at.number(term));
        return at.compute("sumPrecise", constant(-0), ...numbers);
      },
    },
  };
}

/** A test of a number. Those of `Number` are false for a boolean, where the global ones convert. */
function test(name: string, lower: (at: Lowering, x: Operand) => Operand): Builtin {
  const { call } = numeric(name, 1, lower);
  return {
    kind: "builtin",
    name,
    call(at, given) {
      const [value = NOTHING] = given.args;
      const isConverted = name.startsWith("Number.") && isOperand(value) &&
        at.number(value) !== value;
      return isConverted ? constant(false) : call!(at, given);
    },
  };
}

const isNaN = (at: Lowering, x: Operand): Operand => at.compute("!==", x, x);
const isFinite = (at: Lowering, x: Operand): Operand => {
  return at.compute("<", at.compute("abs", x), constant(Infinity));
};

function numberMembers(): Record<string, Value> {
  const limits = ["EPSILON", "MAX_SAFE_INTEGER", "MIN_SAFE_INTEGER", "NaN"] as const;
  return {
    ...Object.fromEntries(limits.map((name) => [name, constant(Number[name])])),
    POSITIVE_INFINITY: constant(Infinity),
    NEGATIVE_INFINITY: constant(-Infinity),
    isNaN: test("Number.isNaN", isNaN),
    isFinite: test("Number.isFinite", isFinite),
    isInteger: test("Number.isInteger", (at, x) => {
      const isWhole = at.compute("===", at.compute("trunc", x), x);
      return at.compute("select", isFinite(at, x), isWhole, constant(false));
    }),
  };
}

let globals: Scope | undefined;

function globalScope(): Scope {
  if (globals) return globals;
  globals = new Scope();
  const builtins: Builtin[] = [
    { kind: "builtin", name: "Math", members: mathMembers() },
    { ...numeric("Number", 1, (_, x) => x), members: numberMembers() },
    { kind: "builtin", name: "Boolean", call: (at, { args }) => at.truth(args[0] ?? NOTHING) },
    test("isNaN", isNaN),
    test("isFinite", isFinite),
    ...ARRAY_CLASSES,
  ];
  for (const builtin of builtins) globals.define(builtin.name, builtin);
  for (const type of SCALARS) globals.define(type.name, { kind: "known", value: type });
  globals.define("NaN", constant(NaN));
  globals.define("Infinity", constant(Infinity));
  globals.define("undefined", NOTHING);
  return globals;
}

/** A helper that sees names of its own, and not those of the kernel that calls it. */
export class Separate {
  /** `name` is what messages call it, in place of its path in `uses`. If empty, they do not. */
  constructor(readonly fn: Callable, readonly uses: Uses, readonly name?: string) {}
}

/** Stands for an instruction, in code that never runs as JavaScript. */
export class Instruction {
  constructor(readonly operation: Operation, readonly arity: number) {}
}

/** The names that a body and its helpers see. Tables and objects are copied as they are now. */
export function scopeOf(uses: Uses): Scope {
  const scope = new Scope(globalScope());
  for (const [name, value] of Object.entries(uses)) {
    scope.define(name, fromHost(name, value, scope, []));
  }
  return scope;
}

function fromHost(name: string, value: unknown, scope: Scope, around: readonly unknown[]): Value {
  if (typeof value === "number" || typeof value === "boolean") return constant(value);
  if (value instanceof Separate) {
    return fromHost(value.name ?? name, value.fn, scopeOf(value.uses), around);
  }
  if (value instanceof Instruction) return operation(value.operation, value.arity);
  if (value === Math) return globalScope().cells.get("Math")!.value!;
  if (typeof value === "function") return fromFunction(name, value as Callable, scope);
  const element = elementOf(value);
  const isList = Array.isArray(value);
  if (element ? isNumberType(element) : isList && value.every(isNumber)) {
    const values = Array.from(value as ArrayLike<number>);
    const length = constant(values.length);
    return {
      kind: "memory",
      space: "table",
      name: around.length > 0 ? undefined : name,
      element,
      writable: false,
      length,
      values,
    };
  }
  const isPlain = typeof value === "object" && value !== null && !isType(value) &&
    (isList || !(Symbol.iterator in value || Symbol.dispose in value));
  if (!isPlain || around.includes(value)) return { kind: "known", value };
  const member = (path: string, part: unknown) => fromHost(path, part, scope, [...around, value]);
  const entries = isList
    ? indexed(Array.from(value, (part, index) => member(`${name}[${index}]`, part)))
    : keysOf(value).map((key) => [key, member(`${name}.${key}`, Reflect.get(value, key))] as const);
  return frozen(isList ? "tuple" : "object", entries, `${name}, which is in uses`);
}

/** An object's members, with those that its class gives it. */
export function keysOf(object: object | null): string[] {
  if (object === null || object === Object.prototype) return [];
  const own = Object.getOwnPropertyNames(object).filter((key) => key !== "constructor");
  return [...own, ...keysOf(Object.getPrototypeOf(object))];
}

const isNumber = (value: unknown): boolean => typeof value === "number";

export function isType(value: object): boolean {
  return "kind" in value && "size" in value && "alignment" in value;
}

/** The intrinsics that are more than an operation on numbers. */
const LOWERINGS = new Map<Callable, (at: Lowering, args: readonly Value[]) => Value>([
  [intrinsics.loadFour, loadLanes],
  [intrinsics.loadRun, loadLanes],
  [intrinsics.storeFour, storeLanes],
  [intrinsics.storeRun, storeLanes],
  [intrinsics.remake, lowerRemake],
  [intrinsics.waitForBlock, (at) => (at.add({ kind: "barrier" }), NOTHING)],
  [
    intrinsics.choose,
    (at, [test, a, b]) => at.compute("select", at.truth(test!), at.number(a!), at.number(b!)),
  ],
]);

function fromFunction(name: string, fn: Callable, scope: Scope): Value {
  const lower = LOWERINGS.get(fn);
  if (lower) return { kind: "builtin", name, call: (at, { args }) => lower(at, args) };
  const intrinsic = intrinsics.INTRINSICS.get(fn);
  if (intrinsic) return operation(intrinsic, fn.length);
  const { members } = globalScope().cells.get("Math")!.value as Builtin;
  const isOfMath = Reflect.get(Math, fn.name) === fn && Object.hasOwn(members!, fn.name);
  return isOfMath ? members![fn.name]! : { kind: "known", value: fn, helper: { name, fn, scope } };
}
