// The range of what each statement makes, from the ranges of its operands.
import {
  type Input,
  isOneOf,
  type MachineType,
  type Operation,
  type Statement,
  typeOfPart,
} from "../form.ts";
import { DIVIDED, traitsOf } from "./traits.ts";

export type Range = readonly [low: number, high: number];

/** That of a float, or of anything else of which nothing is known. */
export const ANY: Range = [-Infinity, Infinity];

/** The most threads that a launch has along an axis, and elements that an array has. */
export const MOST_POSITIONS = 2 ** 31 - 1;

/** The most threads in a block, where the launch leaves its size to Weft. */
export const DEFAULT_BLOCK = 256;

const OF_TYPES: Record<string, Range> = {
  i8: [-128, 127],
  u8: [0, 255],
  i16: [-32768, 32767],
  u16: [0, 65535],
  s32: [-(2 ** 31), 2 ** 31 - 1],
  u32: [0, 2 ** 32 - 1],
};

export function rangeOfType(type: MachineType): Range {
  return OF_TYPES[type] ?? ANY;
}

export function hull(a: Range, b: Range): Range {
  return a === ANY || b === ANY ? ANY : [Math.min(a[0], b[0]), Math.max(a[1], b[1])];
}

const ofTables = new WeakMap<readonly number[], Range>();

const holds = (outer: Range, [low, high]: Range): boolean => low >= outer[0] && high <= outer[1];

export function rangeMade(
  statement: Statement,
  index: number,
  operands: readonly Range[],
  block: readonly number[] | undefined,
): Range {
  const whole = rangeOfType(statement.targets[index]!.type);
  const range = whole === ANY ? undefined : unwrapped(statement, index, operands, block);
  return range && holds(whole, range) ? range : whole;
}

function unwrapped(
  statement: Statement,
  index: number,
  operands: readonly Range[],
  block: readonly number[] | undefined,
): Range | undefined {
  if (statement.kind === "input") return ofInput(statement.input, block);
  if (statement.kind === "load") {
    const { element, values } = statement.memory;
    // A bad index gives 0.
    if (values) {
      return ofTables.getOrInsertComputed(
        values,
        () => values.reduce((range: Range, value) => hull(range, [value, value]), [0, 0]),
      );
    }
    return OF_TYPES[typeOfPart(element!, index).name];
  }
  if (statement.kind !== "compute") return;
  const { operation } = statement;
  const isDivided = statement.operands.some((operand) => traitsOf(operand) & DIVIDED);
  if (isOneOf(["&", "|", "^", ">>", ">>>", "<<", "imul"], operation)) {
    return ofBits(operation, operands[0]!, operands[1]!);
  }
  return isDivided ? undefined : ofArithmetic(operation, operands);
}

function ofInput(input: Input, block: readonly number[] | undefined): Range | undefined {
  if (input.from === "argument") return OF_TYPES[input.type.name];
  if (input.from === "lane") return [0, 31];
  if (input.from !== "launch") return [0, MOST_POSITIONS];
  const side = block?.["xyz".indexOf(input.axis)];
  if (input.value === "local") return [0, (side ?? DEFAULT_BLOCK) - 1];
  if (input.value === "blockSize") return [side ?? 1, side ?? DEFAULT_BLOCK];
  return /size$/i.test(input.value) ? [1, MOST_POSITIONS] : [0, MOST_POSITIONS - 1];
}

function corners([a, b]: Range, [c, d]: Range, combine: (x: number, y: number) => number): Range {
  const values = [combine(a, c), combine(a, d), combine(b, c), combine(b, d)];
  return [Math.min(...values), Math.max(...values)];
}

function ofArithmetic(operation: Operation, operands: readonly Range[]): Range | undefined {
  const [a = ANY, b = ANY, c = ANY] = operands;
  switch (operation) {
    case "copy":
      return a;
    case "select":
      return hull(b, c);
    case "+":
      return corners(a, b, (x, y) => x + y);
    case "-":
      return corners(a, b, (x, y) => x - y);
    case "*":
      return corners(a, b, (x, y) => x * y);
    case "negate":
      return [-a[1], -a[0]];
    case "min":
    case "max":
      return corners(a, b, Math[operation]);
    case "abs":
      return [0, Math.max(-a[0], a[1])];
    case "%": {
      const most = Math.max(-b[0], b[1]) - 1;
      return [Math.max(Math.min(a[0], 0), -most), Math.min(Math.max(a[1], 0), most)];
    }
    case "clz32":
    case "countOnes":
      return [0, 32];
  }
}

function ofBits(operation: Operation, a: Range, b: Range): Range | undefined {
  const isPlain = (range: Range): boolean => holds([0, MOST_POSITIONS], range);
  if (operation === "&") {
    const most = Math.min(...[a, b].filter(isPlain).map(([, high]) => high));
    return [0, most];
  }
  if (operation === "imul") return corners(a, b, (x, y) => x * y);
  if (operation === "|" || operation === "^") {
    if (b[0] === 0 && b[1] === 0) return a;
    const most = 2 ** (32 - Math.clz32(a[1] | b[1])) - 1;
    return isPlain(a) && isPlain(b) ? [0, most] : undefined;
  }
  if (!holds([0, 31], b)) return operation === ">>" && isPlain(a) ? [0, a[1]] : undefined;
  if (operation === "<<") return corners(a, b, (x, y) => x * 2 ** y);
  const domain = OF_TYPES[operation === ">>" ? "s32" : "u32"]!;
  return corners(holds(domain, a) ? a : domain, b, (x, y) => Math.floor(x / 2 ** y));
}
