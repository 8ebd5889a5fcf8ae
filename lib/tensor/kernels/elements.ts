// How a kernel reads its elements. Everything in this folder is in the kernel language, and what
// a `Source` or another fixed object says is settled when it is compiled.
import { loadFour, multiplyHigh, storeFour } from "../../compiler/intrinsics.ts";

/** Any array of numbers. */
export interface Numbers {
  readonly length: number;
  [index: number]: number;
}

/** How one operand is read, and the names of its parameters. */
export interface Read {
  readonly name: string;
  readonly how: "number" | "single" | "dense" | "strided" | "position" | "index";
  readonly walk: string;
}

export interface Source {
  readonly reads: readonly Read[];
  callback(...values: number[]): number;
}

/** An axis's size, and what divides by it. */
export interface Axis {
  readonly size: number;
  readonly multiplier: number;
  readonly shift: number;
}

/** The operands, under their reads' names. */
export type Operands = Readonly<Record<string, never>>;

export const LANES = [0, 1, 2, 3];

/** Where the `at`th element of a shape lies. `walk` has a stride for each axis, and then its start. */
export function offsetOf(axes: readonly Axis[], walk: readonly number[], at: number): number {
  let offset = walk[axes.length]!;
  let rest = at;
  for (let axis = axes.length - 1; axis > 0; axis--) {
    const { size, multiplier, shift } = axes[axis]!;
    const above = (multiplyHigh(rest, multiplier) + (rest >>> 0) >>> shift) | 0;
    offset += (rest - above * size) * walk[axis]!;
    rest = above;
  }
  return offset + rest * walk[0]!;
}

function operandAt(args: Operands, { name, how, walk }: Read, at: number): number {
  if (how === "number") return args[name]!;
  if (how === "index") return at;
  const offset = how === "dense"
    ? at
    : how === "single"
    ? 0
    : offsetOf(args.axes!, args[walk]!, at);
  return how === "position" ? offset : (args[name]! as Numbers)[offset]!;
}

export function elementAt(source: Source, args: Operands, at: number): number {
  return +source.callback(...source.reads.map((read) => operandAt(args, read, at)));
}

/** The four elements from `at`, which is a multiple of 4. */
export function fourAt(source: Source, args: Operands, at: number): number[] {
  const operands = source.reads.map((read) =>
    read.how === "dense"
      ? loadFour(args[read.name]!, at)
      : LANES.map((lane) => operandAt(args, read, at + lane))
  );
  return LANES.map((lane) => +source.callback(...operands.map((four) => four[lane]!)));
}

/** Stores the four values from `at`, but none at `length` or beyond. */
export function storeUpTo(
  out: Numbers,
  at: number,
  length: number,
  values: readonly number[],
): void {
  if (length - at >= 4) storeFour(out, at, values);
  else for (const lane of LANES) if (lane < length - at) out[at + lane] = values[lane]!;
}

export const USES = {
  LANES,
  offsetOf,
  operandAt,
  elementAt,
  fourAt,
  storeUpTo,
  loadFour,
  storeFour,
  multiplyHigh,
};
