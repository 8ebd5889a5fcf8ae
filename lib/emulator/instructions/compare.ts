import { COMBINERS } from "./bitwise.ts";
import {
  applier,
  decode,
  half,
  joinHalves,
  onWords,
  readSources,
  type WordCode,
} from "./compute.ts";
import {
  bitsOf,
  type Family,
  family,
  isFloat,
  isPacked,
  isSigned,
  laneOf,
  type Opcode,
  type Semantics,
  type Type,
  type Words,
} from "./form.ts";

type Relation = (a: string, b: string) => string;

const by = (operator: string): Relation => (a, b) => a + operator + b;
const unless = (operator: string): Relation => (a, b) => `!(${a}${operator}${b})`;

const EQUALITY = { eq: by("==="), ne: by("!==") };
const ORDER = { ...EQUALITY, lt: by("<"), le: by("<="), gt: by(">"), ge: by(">=") };
const UNSIGNED = { ...ORDER, lo: by("<"), ls: by("<="), hi: by(">"), hs: by(">=") };

// Those ending in "u" also hold when either side is NaN.
const FLOAT: Readonly<Record<string, Relation>> = {
  ...ORDER,
  ne: (a, b) => `${a}<${b}||${a}>${b}`,
  equ: (a, b) => `!(${a}<${b}||${a}>${b})`,
  neu: by("!=="),
  ltu: unless(">="),
  leu: unless(">"),
  gtu: unless("<="),
  geu: unless("<"),
  num: (a, b) => `${a}===${a}&&${b}===${b}`,
  nan: (a, b) => `${a}!==${a}||${b}!==${b}`,
};

/** 1 or 0. */
function test(opcode: Opcode, a: Words, b: Words): string {
  const type = laneOf(opcode.type);
  const relation = opcode.choose(isFloat(type) ? FLOAT : UNSIGNED)!;
  const on = (type: Type, x: Words, y: Words) =>
    relation(decode(type, x, opcode.has("ftz")), decode(type, y, opcode.has("ftz")));
  if (isFloat(type) || bitsOf(type) < 64) return `(${on(type, a, b)}?1:0)`;
  const byHighWords = on(isSigned(type) ? "s32" : "u32", [a[1]!], [b[1]!]);
  return `((${a[1]}===${b[1]}?${on("u32", a, b)}:${byHighWords})?1:0)`;
}

function combine(opcode: Opcode, outcome: string, predicate?: Words): string {
  return predicate ? `(${outcome}${opcode.choose(COMBINERS)}${predicate[0]})` : outcome;
}

function sourcesOf(opcode: Opcode): Type[] {
  return opcode.choose(COMBINERS) ? [opcode.type, opcode.type, "pred"] : [opcode.type, opcode.type];
}

/** In `p|q`, `q` is the opposite outcome, or that of the upper halves. */
function setPredicate(opcode: Opcode): Semantics {
  const signature = { result: "pred", sources: sourcesOf(opcode) } as const;
  const first = applier(signature, (a, b, c) => combine(opcode, test(opcode, a, b), c));
  const second = applier(signature, (a, b, c) => {
    const outcome = isPacked(opcode.type)
      ? test(opcode, half(a, 1), half(b, 1))
      : `(${test(opcode, a, b)}^1)`;
    return combine(opcode, outcome, c);
  });
  return {
    signature,
    emit(site) {
      const target = site.operand(0);
      const values = readSources(site, signature);
      if (target.kind !== "pair") return site.write(target, "pred", first(site, values));
      return `o=${second(site, values)[0]};` +
        site.write(target.items[0]!, "pred", first(site, values)) +
        site.write(target.items[1]!, "pred", ["o"]);
    },
  };
}

const ONE: Partial<Record<Type, number>> = { f32: 0x3f800000, f16: 0x3c00, bf16: 0x3f80 };

/** True is 1.0 in a float and all ones in an integer. */
function setValue(opcode: Opcode): Semantics {
  const result = opcode.types[0]!;
  const truth = ONE[laneOf(result)] ?? -1;
  const lane = (a: Words, b: Words, c?: Words) =>
    `${combine(opcode, test(opcode, a, b), c)}?${truth}:0`;
  const code: WordCode = isPacked(opcode.type)
    ? (a, b, c) => joinHalves(lane(a, b, c), lane(half(a, 1), half(b, 1), c))
    : lane;
  return onWords({ result, sources: sourcesOf(opcode) }, code);
}

const COMBINE = "and|or|xor?";
const relations = (table: object): string => `${Object.keys(table).join("|")}.${COMBINE}`;

/** The relations and modifiers that go with each kind of source. */
const SOURCES = [
  [relations(EQUALITY), "b16|b32|b64"],
  [relations(ORDER), "s16|s32|s64"],
  [relations(UNSIGNED), "u16|u32|u64"],
  [`${relations(FLOAT)}.ftz?`, "f32"],
  [relations(FLOAT), "f64"],
] as const;

const SELECTABLE = "b16|b32|b64|u16|u32|u64|s16|s32|s64|f32|f64";

const select = (condition: string, a: Words, b: Words): Words => [
  `${condition}?${a[0]}:${b[0]}`,
  `${condition}?${a[1]}:${b[1]}`,
];

function selectBySign(opcode: Opcode): Semantics {
  const result = opcode.types[0]!;
  return onWords(
    { result, sources: [result, result, opcode.type] },
    (a, b, c) => select(`${decode(opcode.type, c, opcode.has("ftz"))}>=0`, a, b),
  );
}

export const comparisons: Family[] = [
  ...SOURCES.flatMap(([modifiers, types]) => [
    family(`setp.${modifiers}.${types}`, setPredicate),
    family(`set.${modifiers}.u32|s32|f32.${types}`, setValue),
  ]),
  family(`setp.${relations(FLOAT)}.ftz?.f16|f16x2`, setPredicate),
  family(`set.${relations(FLOAT)}.ftz?.f16|u16|s16|u32|s32.f16`, setValue),
  family(`set.${relations(FLOAT)}.ftz?.f16x2|u32|s32.f16x2`, setValue),
  family(`setp.${relations(FLOAT)}.bf16|bf16x2`, setPredicate),
  family(`set.${relations(FLOAT)}.bf16.bf16`, setValue),
  family(`set.${relations(FLOAT)}.bf16x2|u32.bf16x2`, setValue),
  family(
    `selp.${SELECTABLE}`,
    ({ type }) =>
      onWords({ result: type, sources: [type, type, "pred"] }, (a, b, [c]) => select(c, a, b)),
  ),
  family(`slct.${SELECTABLE}.s32`, selectBySign),
  family(`slct.ftz?.${SELECTABLE}.f32`, selectBySign),
];
