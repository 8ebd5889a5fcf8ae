/** A PTX module's declarations. */
export interface PtxModule {
  /** The PTX ISA version, such as "8.0". */
  readonly version: string;
  /** Such as "sm_61". */
  readonly target: string;
  /** Bits in an address. */
  readonly addressSize: number;
  /** The kernels. */
  readonly entries: readonly PtxFunction[];
  /** The device functions that the module defines. */
  readonly functions: readonly PtxFunction[];
  /** Global, constant and shared variables at module scope. */
  readonly variables: readonly PtxVariable[];
  /** The names of legacy texture references. */
  readonly textureReferences: readonly string[];
  /** The source files that `.file` names, by number. */
  readonly files: ReadonlyMap<number, string>;
}

/** A line of the source that the PTX was compiled from, as `.loc` gives it. */
export interface SourceLine {
  /** A key of the module's `files`. */
  readonly file: number;
  /** From 1. */
  readonly line: number;
  /** For inlined code, the outermost call. */
  readonly caller?: SourceLine;
}

/** A kernel or device function. */
export interface PtxFunction {
  /** Its name, mangled as the compiler wrote it. */
  readonly name: string;
  /** Its parameters, in order. */
  readonly params: readonly PtxParam[];
  /** What a device function returns. */
  readonly returns: readonly PtxParam[];
  /** Directives such as `maxntid`, with their numbers. */
  readonly directives: ReadonlyMap<string, readonly number[]>;
  /** The line of its name. */
  readonly line: number;
  /** Parses the body, which `parsePtx` only skips. */
  body(): Statement[];
}

/** Where a variable lives. */
export type StateSpace = "reg" | "param" | "global" | "const" | "shared" | "local";

/** A declared name. */
export interface PtxVariable {
  /** Its name. */
  readonly name: string;
  /** Where it lives. */
  readonly space: StateSpace;
  /** The element type, such as "u32". A struct is an array of "b8". */
  readonly type: string;
  /** Elements, for an array or vector; 0 for an array of unstated length. */
  readonly length?: number;
  /** Bytes in all. */
  readonly size: number;
  /** In bytes. */
  readonly alignment: number;
  /** Whether it is declared `.extern`, as dynamic shared memory is. */
  readonly external: boolean;
  /** `n` in `%r<n>`, which declares `%r0` to `%r(n-1)`. */
  readonly range?: number;
  /** The first elements' values. The rest are zero. */
  readonly initializer?: readonly Operand[];
  /** The line of its name. */
  readonly line: number;
}

/** A parameter or return value. */
export interface PtxParam extends PtxVariable {
  /** Its place among the packed parameters, in bytes. */
  readonly offset: number;
}

/** One element of a function's body. */
export type Statement =
  | Instruction
  | { readonly kind: "label"; readonly name: string; readonly line: number }
  | { readonly kind: "targets"; readonly name: string; readonly labels: readonly string[] }
  | { readonly kind: "declaration"; readonly variable: PtxVariable }
  | { readonly kind: "block"; readonly statements: readonly Statement[] };

/** Such as `@!%p1 add.s32 %r1, %r2, 4;`. */
export interface Instruction {
  /** Tells it from other statements. */
  readonly kind: "instruction";
  /** The operation and its modifiers, such as "add.s32". */
  readonly opcode: string;
  /** The predicate that it runs under. */
  readonly guard?: NameOperand;
  /** Destination first. */
  readonly operands: readonly Operand[];
  /** Its line. */
  readonly line: number;
  /** Where it came from, if the PTX says. */
  readonly source?: SourceLine;
}

/** A register, variable, label or function, as in `!%p1`, `table+8` or `generic(table)`. */
export interface NameOperand {
  /** Tells it from other operands. */
  readonly kind: "name";
  /** With any suffix, as in "%tid.x". */
  readonly name: string;
  /** Whether `!` precedes it. */
  readonly negated?: boolean;
  /** What is added to its address, or to a register's value. */
  readonly offset?: bigint;
}

/** An operand. `{a, b}` is a vector, `(a, b)` a list, `p|q` a pair and `[a+4]` an address. */
export type Operand =
  | NameOperand
  | { readonly kind: "integer"; readonly value: bigint }
  | { readonly kind: "float"; readonly width: 32 | 64; readonly bits: bigint }
  | { readonly kind: "vector" | "list" | "pair" | "address"; readonly items: readonly Operand[] };
