// Numbers, and the C-like expressions that PTX allows wherever a number may stand.
import type { Lexer } from "./lexer.ts";
import type { Operand } from "./syntax.ts";

const INTEGER = /^(0[xX][\da-fA-F]{1,16}|0[bB][01]{1,64}|0[0-7]{0,22}|[1-9]\d{0,19})(U?)$/;
const FLOAT_BITS = /^0(?:[fF][\da-fA-F]{8}|[dD][\da-fA-F]{16})$/;
const DECIMAL = /^\d+(?:\.\d*)?(?:[eE][+-]?\d+)?$/;

const MAX_DEPTH = 64;

/** A 64-bit integer. */
interface Whole {
  readonly kind: "integer";
  readonly value: bigint;
  readonly unsigned: boolean;
}

type Float = Extract<Operand, { kind: "float" }>;
type Constant = Whole | Float;

function whole(value: bigint | boolean, unsigned = false): Whole {
  const wrap = unsigned ? BigInt.asUintN : BigInt.asIntN;
  return { kind: "integer", value: wrap(64, BigInt(value)), unsigned };
}

function double(value: number): Float {
  return { kind: "float", width: 64, bits: new BigUint64Array(Float64Array.of(value).buffer)[0]! };
}

/** Binary operators, from the loosest. */
const PRECEDENCE: ReadonlyMap<string, number> = new Map(
  ["||", "&&", "|", "^", "&", "== !=", "< > <= >=", "<< >>", "+ -", "* / %"].flatMap((level, i) =>
    level.split(" ").map((operator) => [operator, i] as const)
  ),
);

const COMPARISONS: Readonly<Record<string, <T>(a: T, b: T) => boolean>> = {
  "==": (a, b) => a === b,
  "!=": (a, b) => a !== b,
  "<": (a, b) => a < b,
  ">": (a, b) => a > b,
  "<=": (a, b) => a <= b,
  ">=": (a, b) => a >= b,
};

const ON_DOUBLES: Readonly<Record<string, (a: number, b: number) => number>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
};

const ON_INTEGERS: Readonly<Record<string, (a: bigint, b: bigint) => bigint>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
  "&": (a, b) => a & b,
  "|": (a, b) => a | b,
  "^": (a, b) => a ^ b,
};

function asWhole(lexer: Lexer, constant: Constant): Whole {
  return constant.kind === "integer" ? constant : lexer.fail("expected a whole number");
}

function combineIntegers(lexer: Lexer, operator: string, left: Whole, right: Whole): Whole {
  if (operator === "&&") return whole(left.value !== 0n && right.value !== 0n);
  if (operator === "||") return whole(left.value !== 0n || right.value !== 0n);
  if (operator === "<<") return whole(left.value << (right.value & 63n), left.unsigned);
  if (operator === ">>") return whole(left.value >> (right.value & 63n), left.unsigned);
  // Unlike C's, the remainder always takes its operands as unsigned.
  const unsigned = left.unsigned || right.unsigned || operator === "%";
  const [a, b] = [whole(left.value, unsigned).value, whole(right.value, unsigned).value];
  if (b === 0n && (operator === "/" || operator === "%")) lexer.fail("cannot divide by zero");
  const compare = COMPARISONS[operator];
  return compare ? whole(compare(a, b)) : whole(ON_INTEGERS[operator]!(a, b), unsigned);
}

function combine(lexer: Lexer, operator: string, left: Constant, right: Constant): Constant {
  if (left.kind === "integer" && right.kind === "integer") {
    return combineIntegers(lexer, operator, left, right);
  }
  const refuse = () => lexer.fail(`cannot apply "${operator}" to these numbers`);
  const valueOf = (each: Constant) =>
    each.kind === "float" && each.width === 64
      ? new Float64Array(BigUint64Array.of(each.bits).buffer)[0]!
      : refuse();
  const [a, b] = [valueOf(left), valueOf(right)];
  const compare = COMPARISONS[operator];
  return compare ? whole(compare(a, b)) : double((ON_DOUBLES[operator] ?? refuse)(a, b));
}

function parseLiteral(lexer: Lexer): Constant {
  const { text } = lexer;
  const [, digits, suffix] = INTEGER.exec(text) ?? [];
  if (digits !== undefined) {
    lexer.next();
    const value = BigInt(/^0\d/.test(digits) ? `0o${digits}` : digits);
    return { kind: "integer", value, unsigned: suffix === "U" || value >= 2n ** 63n };
  }
  const isBits = FLOAT_BITS.test(text);
  if (!isBits && !(DECIMAL.test(text) && /[.eE]/.test(text))) lexer.unexpected("an operand");
  lexer.next();
  if (!isBits) return double(Number(text));
  return { kind: "float", width: text.length === 10 ? 32 : 64, bits: BigInt(`0x${text.slice(2)}`) };
}

function parseUnary(lexer: Lexer, depth: number): Constant {
  if (lexer.kind === "number") return parseLiteral(lexer);
  if (depth > MAX_DEPTH) lexer.fail("an operand is nested too deeply");
  const operand = () => parseUnary(lexer, depth + 1);
  if (lexer.accept("+")) return operand();
  if (lexer.accept("!")) return whole(asWhole(lexer, operand()).value === 0n);
  if (lexer.accept("~")) return whole(~asWhole(lexer, operand()).value, true);
  if (lexer.accept("-")) {
    const positive = operand();
    return positive.kind === "integer"
      ? whole(-positive.value, positive.unsigned)
      : { ...positive, bits: positive.bits ^ 1n << BigInt(positive.width - 1) };
  }
  if (!lexer.accept("(")) lexer.unexpected("an operand");
  const cast = lexer.at(".s64") || lexer.at(".u64") ? lexer.next() : undefined;
  const inner = cast ? undefined : parseConditional(lexer, depth + 1);
  lexer.expect(")");
  return inner ?? whole(asWhole(lexer, operand()).value, cast === ".u64");
}

function parseBinary(lexer: Lexer, loosest: number, depth: number): Constant {
  let left = parseUnary(lexer, depth);
  for (let level; (level = PRECEDENCE.get(lexer.text) ?? -1) >= loosest;) {
    const operator = lexer.next();
    left = combine(lexer, operator, left, parseBinary(lexer, level + 1, depth));
  }
  return left;
}

function parseConditional(lexer: Lexer, depth: number): Constant {
  if (depth > MAX_DEPTH) lexer.fail("an operand is nested too deeply");
  const condition = parseBinary(lexer, 0, depth);
  if (!lexer.accept("?")) return condition;
  const ifTrue = parseConditional(lexer, depth + 1);
  lexer.expect(":");
  const ifFalse = parseConditional(lexer, depth + 1);
  return asWhole(lexer, condition).value === 0n ? ifFalse : ifTrue;
}

/** A number, or an expression of numbers. */
export function parseConstant(lexer: Lexer): Operand {
  const constant = parseConditional(lexer, 0);
  return constant.kind === "integer" ? { kind: "integer", value: constant.value } : constant;
}

/** What is added to a name, from its sign on. */
export function parseOffset(lexer: Lexer): bigint {
  return BigInt.asIntN(64, asWhole(lexer, parseConditional(lexer, 0)).value);
}

/** A size or count. It has no binary operators, so that the `>` of `%r<8>` ends it. */
export function parseCount(lexer: Lexer): number {
  const { value } = asWhole(lexer, parseUnary(lexer, 0));
  if (value < 0n || value >= 2n ** 40n) lexer.fail(`${value} is out of range for a size`);
  return Number(value);
}
