import type { Operand } from "../../parse/mod.ts";

const TYPES = [
  "pred",
  "b8",
  "b16",
  "b32",
  "b64",
  "u8",
  "u16",
  "u32",
  "u64",
  "s8",
  "s16",
  "s32",
  "s64",
  "f16",
  "f32",
  "f64",
  "bf16",
  "f16x2",
  "bf16x2",
  "s16x2",
  "u16x2",
] as const;

export type Type = typeof TYPES[number];

export const isType = (word: string): word is Type => TYPES.includes(word as Type);
export const isPacked = (type: Type): boolean => type.endsWith("x2");
export const isFloat = (type: Type): boolean => type.includes("f");
export const isSigned = (type: Type): boolean => type[0] === "s";
export const laneOf = (type: Type): Type => type.replace("x2", "") as Type;

export function bitsOf(type: Type): number {
  return type === "pred" ? 1 : isPacked(type) ? 32 : Number(/\d+/.exec(type));
}

/** JavaScript expressions for a value's low and high words. Only 64-bit types use the second. */
export type Words = readonly [low: string, high?: string];

/** Names an instruction form, such as "cvt.rn.f32.s32". */
export class Opcode {
  readonly mnemonic: string;
  readonly types: readonly Type[];

  constructor(readonly parts: readonly string[]) {
    this.mnemonic = parts[0]!;
    this.types = parts.filter(isType);
  }

  /** The last type, which is the sources' where there are two. */
  get type(): Type {
    return this.types.at(-1)!;
  }

  has(modifier: string): boolean {
    return this.parts.includes(modifier, 1);
  }

  /** Whichever of `modifiers` it has. */
  oneOf<const T extends string>(modifiers: readonly T[]): T | undefined {
    return modifiers.find((modifier) => this.has(modifier));
  }

  /** The entry of `table` for whichever of its keys is a modifier. */
  choose<T>(table: Readonly<Record<string, T>>): T | undefined {
    return table[this.oneOf(Object.keys(table)) ?? ""];
  }

  toString(): string {
    return this.parts.join(".");
  }
}

/** The runtime function that checks an access. `readable` hides it from the race detector. */
export type Accessor =
  | "readable"
  | "plainRead"
  | "plainWrite"
  | "strongRead"
  | "strongWrite"
  | "atomicUpdate";

/** Where an access lies, once `setup` has run and checked it. */
export interface Access {
  readonly setup: string;
  readonly region: string;
  readonly offset: string;
}

/**
 * One instruction being translated. The code that it hands out is made of numbers and of names
 * that the translator chose, never of the PTX's text. Code may use `t` (the thread), `block`, the
 * temporaries `low`, `m` and `o`, and whatever runtime/mod.ts exports.
 */
export interface Site {
  readonly line: number;
  readonly operandCount: number;
  operand(index: number): Operand;
  /** The `length` operands in `{a, b}`. One may stand alone. */
  vector(operand: Operand, length: number): readonly Operand[];
  read(operand: Operand, type: Type): Words;
  /** A statement. The high word is worked out second, and may refer to the new low one as `low`. */
  write(operand: Operand, type: Type, value: Words): string;
  /** With no `space`, the address is generic. */
  access(operand: Operand, space: string | undefined, bytes: number, how: Accessor): Access;
  /** The texture that an operand names or holds the handle of. */
  texture(operand: Operand): string;
  /** Defines a function beside the kernel, and returns its name. */
  outline(params: readonly string[], body: string): string;
  /** Goes to a label, or to the one at `index` in a list of them. */
  jump(target: Operand, index?: string): string;
  /** Returns from the function, or ends the thread. */
  leave(how: "ret" | "exit"): string;
  call(target: Operand, results: readonly Operand[], args: readonly Operand[]): string;
  refuse(problem: string): never;
}

/** The operands of an instruction that only computes. */
export interface Signature {
  readonly result: Type;
  readonly sources: readonly Type[];
}

/** What an instruction form does. */
export interface Semantics {
  /** Returns JavaScript statements. */
  emit(site: Site): string;
  /** Whether those wait for other threads. */
  readonly yields?: boolean;
  readonly signature?: Signature;
}

/** Forms that share a definition. */
export interface Family {
  /** Such as "add|sub.ftz?.f32": `|` separates choices, and `?` marks a part as optional. */
  readonly pattern: string;
  /** Gives nothing for a combination that PTX lacks. */
  define(opcode: Opcode): Semantics | undefined;
}

export const family = (pattern: string, define: Family["define"]): Family => ({ pattern, define });
