// The small form that a body is lowered to: a list of statements on single numbers and booleans.
// Helpers are inlined, and objects and tuples have become their members. Operations still mean
// what they do in JavaScript. `infer` gives each variable its type, and `emit` picks instructions.
import type { Fetching } from "../cuda/textures/texture.ts";
import type { ElementType } from "../cuda/types/parameters.ts";
import type { ScalarType } from "../cuda/types/scalars.ts";

/** One of the user's statements, for messages and comments. */
export interface Source {
  readonly text: string;
  /** The helper that it is in, if any. */
  readonly helper?: string;
}

/** A value that is known when the kernel is compiled. */
export interface Constant {
  readonly kind: "constant";
  readonly value: number | boolean;
  /**
   * What it would be at run time, where its value does not show that: a float or a quotient that
   * happens to be whole, or a whole number that differs between the turns of an unrolled loop.
   */
  readonly origin?: "float" | "quotient" | "counter";
}

export function constant(value: number | boolean, origin?: Constant["origin"]): Constant {
  return { kind: "constant", value, origin };
}

/** Whether a constant is a float, whatever its size. */
export function isFloating({ value, origin }: Constant): boolean {
  return origin === "float" || origin === "quotient" ||
    (typeof value === "number" && !Number.isInteger(value));
}

/** What a register holds. `s64` is for a whole number that may be negative or past 2^31 - 1. */
export type MachineType = "pred" | "s32" | "u32" | "s64" | "f32" | "f64";

export type FloatType = "f32" | "f64";

/** A value of each thread's own. */
export class Variable {
  readonly kind = "variable" as const;
  /** What the user calls it. */
  name: string | undefined;
  /** What gives it its value, unless it is mutable. */
  definition: Statement | undefined;
  /** How many assignments to it have been lowered so far. */
  writes = 0;
  /** The kinds of number that it may hold. Set by `infer`, as is `type`. */
  traits = 0;
  type: MachineType;

  constructor(isBoolean: boolean, readonly source: Source, readonly mutable = false) {
    this.type = isBoolean ? "pred" : "s32";
  }
}

export type Operand = Variable | Constant;

export function isBoolean(operand: Operand): boolean {
  return operand.kind === "constant" ? typeof operand.value === "boolean" : operand.type === "pred";
}

/** Where a part of an argument lies. */
export interface ArgumentPlace {
  readonly parameter: number;
  readonly offset: number;
}

/** An array in memory: a pointer, a block's or a thread's own array, or a table in `uses`. */
export interface Memory {
  readonly kind: "memory";
  readonly space: "global" | "shared" | "local" | "table";
  /** The parameter's name, or the table's. */
  readonly name?: string;
  /** Absent for a table of plain numbers, which takes the type that it is read as. */
  readonly element: ElementType | undefined;
  readonly writable: boolean;
  readonly length: Operand;
  readonly place?: ArgumentPlace;
  /** Whether the pointer was given, if it may be `null`. */
  readonly present?: Operand;
  /** What a table holds. */
  readonly values?: readonly number[];
  /** For a row of a table of tables that is chosen at run time: all the rows, and its start there. */
  readonly row?: { readonly table: Memory; readonly start: Operand };
}

export interface TextureArgument {
  readonly kind: "texture";
  readonly name: string;
  readonly place: ArgumentPlace;
  readonly present?: Operand;
  /** Absent until a launch gives the texture. */
  readonly fetching?: Fetching;
}

export const AXES = ["x", "y", "z"] as const;
export type Axis = typeof AXES[number];

/** The thread's place in the launch, and the launch's sizes. */
export type LaunchValue = "position" | "local" | "block" | "size" | "blockSize" | "gridSize";

/** A number that comes from outside the body. */
export type Input =
  | { readonly from: "launch"; readonly value: LaunchValue; readonly axis: Axis }
  | { readonly from: "lane" }
  | { readonly from: "argument"; readonly place: ArgumentPlace; readonly type: ScalarType }
  | { readonly from: "length"; readonly place: ArgumentPlace }
  | { readonly from: "present"; readonly place: ArgumentPlace };

export const COMPARISONS = ["<", "<=", ">", ">=", "===", "!=="] as const;
export const BIT_OPERATIONS = ["&", "|", "^", "<<", ">>", ">>>", "~", "imul", "clz32"] as const;
export const ROUNDINGS = ["floor", "ceil", "trunc", "round"] as const;

/** Those of `Math` that `math/` has the code for. */
// deno-fmt-ignore
export const LIBRARY_FUNCTIONS = [
  "acos", "acosh", "asin", "asinh", "atan", "atan2", "atanh", "cbrt", "cos", "cosh", "exp", "expm1",
  "hypot", "log", "log10", "log1p", "log2", "pow", "sin", "sinh", "tan", "tanh",
] as const;

export type Comparison = typeof COMPARISONS[number];
export type BitOperation = typeof BIT_OPERATIONS[number];
export type Rounding = typeof ROUNDINGS[number];
export type LibraryFunction = typeof LIBRARY_FUNCTIONS[number];

/** The intrinsics that give an `f32`, and those that give an `i32`. */
// deno-fmt-ignore
export const FLOAT_INTRINSICS = [
  "fastExp2", "fastLog2", "fastPower", "fastMax", "fastMin", "flushedFma", "saturate",
  "fromFloatBits", "fromHalfBits",
] as const;
// deno-fmt-ignore
export const WHOLE_INTRINSICS = [
  "floatBits", "halfBits", "nearestCode", "wholePart", "permuteBytes", "addBytes", "addHalves",
  "wideSum",
] as const;

/** What Weft's own code can ask of the hardware. `intrinsics.ts` and `math/hardware.ts` say more. */
export type Intrinsic =
  | typeof FLOAT_INTRINSICS[number]
  | typeof WHOLE_INTRINSICS[number]
  | "fma"
  | "multiplyHigh"
  | "highWord"
  | "lowWord"
  | "fromHighWord"
  | "nearest"
  | "countOnes";

// deno-fmt-ignore
export type Operation =
  | Comparison | BitOperation | Rounding | LibraryFunction | Intrinsic
  | "+" | "-" | "*" | "/" | "%" | "negate" | "abs" | "min" | "max" | "sign" | "sqrt" | "sumPrecise"
  | "fround" | "f16round" | "f64" | "copy" | "select" | "not" | "truthy";

export function isOneOf<T extends string>(list: readonly T[], name: string): name is T {
  return (list as readonly string[]).includes(name);
}

// deno-fmt-ignore
export type AtomicOperation =
  | "add" | "sub" | "min" | "max" | "and" | "or" | "xor" | "exchange" | "compareExchange";

// deno-fmt-ignore
export type WarpOperation =
  | "shuffle" | "shuffleUp" | "shuffleDown" | "shuffleXor" | "any" | "all" | "ballot";

export class Label {
  /** Whether anything jumps to it. */
  used = false;
}

/** A loop whose last two statements step its counter towards a bound, if the step is above 0. */
export interface Counting {
  readonly counter: Variable;
  readonly bound: Operand;
}

export type Lanes = 1 | 2 | 4;

/** What a statement does. An access's first operand is its index, and `array` is for messages. */
export type Action =
  | { readonly kind: "compute"; readonly operation: Operation }
  | { readonly kind: "input"; readonly input: Input }
  | {
    readonly kind: "load" | "store";
    readonly memory: Memory;
    readonly array: string;
    /** For an intrinsic, whose index is never checked: how many neighbouring elements it moves. */
    readonly lanes?: Lanes;
  }
  | {
    readonly kind: "atomic";
    readonly memory: Memory;
    readonly array: string;
    readonly operation: AtomicOperation;
  }
  /** Checks an index into a tuple, whose length is the second operand. */
  | { readonly kind: "check"; readonly array: string }
  | { readonly kind: "clear"; readonly memory: Memory }
  | { readonly kind: "sample"; readonly texture: TextureArgument }
  | { readonly kind: "warp"; readonly operation: WarpOperation }
  | { readonly kind: "barrier" | "exit" }
  /** Jumps forward: always, or if its operand is `when`. */
  | { readonly kind: "jump"; readonly label: Label; readonly when: boolean }
  | { readonly kind: "label"; readonly label: Label }
  /** Repeats its body until that jumps out. */
  | { readonly kind: "loop"; readonly body: Statement[]; readonly counting?: Counting };

export type Statement = Action & {
  readonly source: Source;
  readonly targets: readonly Variable[];
  readonly operands: readonly Operand[];
};

export type StatementOf<Kind> = Statement & { readonly kind: Kind };

/** Every statement in order, those in loops included. */
export function flatten(body: readonly Statement[], into: Statement[] = []): Statement[] {
  for (const statement of body) {
    into.push(statement);
    if (statement.kind === "loop") flatten(statement.body, into);
  }
  return into;
}

/** One scalar of a vector or struct. */
export interface Part {
  readonly type: ScalarType;
  readonly offset: number;
}

/** The scalars that an element is made of, in order. */
export function partsOf(type: ElementType, offset = 0): Part[] {
  if (type.kind === "scalar") return [{ type, offset }];
  return type.kind === "array"
    ? Array.from(
      { length: type.length },
      (_, index) => partsOf(type.element as ElementType, offset + index * type.element.size),
    ).flat()
    : Object.values(type.fields)
      .flatMap((field, index) => partsOf(field as ElementType, offset + type.offsets[index]!));
}

/** The type of an access's `index`th value. */
export function typeOfPart(element: ElementType, index: number): ScalarType {
  return element.kind === "scalar" ? element : partsOf(element)[index]!.type;
}
