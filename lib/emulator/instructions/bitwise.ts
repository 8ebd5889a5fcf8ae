import { decode, onValues, onWords, uniform, wide, type WordCode } from "./compute.ts";
import {
  bitsOf,
  type Family,
  family,
  isSigned,
  type Opcode,
  type Semantics,
  type Type,
} from "./form.ts";

export const COMBINERS: Readonly<Record<string, string>> = { and: "&", or: "|", xor: "^" };

export function logic(name: string): WordCode {
  return (a, b) => [a[0] + COMBINERS[name] + b[0], a[1]! + COMBINERS[name] + b[1]];
}

/** The selectors that each mode of `prmt` stands for, by the low two bits of its operand. */
const PERMUTE_MODES = {
  f4e: [0x3210, 0x4321, 0x5432, 0x6543],
  b4e: [0x5670, 0x6701, 0x7012, 0x0123],
  rc8: [0x0000, 0x1111, 0x2222, 0x3333],
  ecl: [0x3210, 0x3211, 0x3222, 0x3333],
  ecr: [0x0000, 0x1110, 0x2210, 0x3210],
  rc16: [0x1010, 0x3232, 0x1010, 0x3232],
};

function shift({ mnemonic, type }: Opcode): Semantics {
  return onWords({ result: type, sources: [type, "u32"] }, (a, [count]) => {
    if (bitsOf(type) === 64) {
      if (mnemonic === "shl") return wide(`shiftLeft64(${a},${count})`);
      return wide(`shiftRight64(${a},${isSigned(type) ? `${a[1]}>>31` : 0},${count})`);
    }
    const value = bitsOf(type) === 32 ? a[0] : decode(type, a);
    const shifted = value + (mnemonic === "shl" ? "<<" : isSigned(type) ? ">>" : ">>>") + count;
    // JavaScript wraps the count where PTX clamps it.
    if (Number(count) < 32) return `${shifted}|0`;
    return `${count}>>>0<32?${shifted}|0:${isSigned(type) ? `${value}>>31` : 0}`;
  });
}

const limited = (opcode: Opcode, count: string): string =>
  opcode.has("clamp") ? `Math.min(${count}>>>0,32)` : `(${count}&31)`;

function findHighestBit(opcode: Opcode): Semantics {
  const { type } = opcode;
  const bits = bitsOf(type);
  return onWords({ result: "u32", sources: [type] }, ([low, high]) => {
    const flip = isSigned(type) ? `^${bits === 64 ? high : low}>>31` : "";
    const zeros = bits === 64
      ? `leadingZeros64(${low}${flip},${high}${flip})`
      : `Math.clz32(${low}${flip})`;
    return opcode.has("shiftamt") ? `${zeros}===${bits}?-1:${zeros}` : `${bits - 1}-${zeros}`;
  });
}

const counting = (type: Type, code: WordCode) => onWords({ result: "u32", sources: [type] }, code);

export const bitwise: Family[] = [
  family(
    "and|or|xor.pred|b16|b32|b64",
    ({ mnemonic, type }) => onWords(uniform(type, 2), logic(mnemonic)),
  ),
  family("not.pred", () => onWords(uniform("pred", 1), ([a]) => `${a}^1`)),
  family(
    "not.b16|b32|b64",
    ({ type }) => onWords(uniform(type, 1), (a) => [`~${a[0]}`, `~${a[1]}`]),
  ),
  family(
    "cnot.b16|b32|b64",
    ({ type }) => onValues(uniform(type, 1), (a) => type === "b64" ? `${a}?0n:1n` : `${a}?0:1`),
  ),
  family("lop3.b32", () => onValues(uniform("b32", 4), (...values) => `lookUp3(${values})`)),

  family("shl.b16|b32|b64", shift),
  family("shr.b16|b32|b64|u16|u32|u64|s16|s32|s64", shift),
  family(
    "shf.l|r.clamp|wrap.b32",
    (op) =>
      onValues(
        uniform("b32", 3),
        (a, b, c) => `funnelRight(${a},${b},${op.has("l") ? "32-" : ""}${limited(op, c)})`,
      ),
  ),

  family("popc.b32", () => counting("b32", ([a]) => `countOnes(${a})`)),
  family("popc.b64", () => counting("b64", (a) => `countOnes(${a[0]})+countOnes(${a[1]})`)),
  family("clz.b32", () => counting("b32", ([a]) => `Math.clz32(${a})`)),
  family("clz.b64", () => counting("b64", (a) => `leadingZeros64(${a})`)),
  family("bfind.shiftamt?.u32|s32|u64|s64", findHighestBit),
  family("fns.b32", () => onValues(uniform("b32", 3), (...values) => `findNthSet(${values})`)),
  family("brev.b32", () => onValues(uniform("b32", 1), (a) => `reverseBits(${a})`)),
  family(
    "brev.b64",
    () => onWords(uniform("b64", 1), (a) => [`reverseBits(${a[1]})`, `reverseBits(${a[0]})`]),
  ),

  family(
    "bfe.u32|s32",
    ({ type }) =>
      onWords(
        { result: type, sources: [type, "b32", "b32"] },
        ([a], [start], [length]) =>
          `extractField(${a},${start}&255,${length}&255,${isSigned(type)})`,
      ),
  ),
  family(
    "bfe.u64|s64",
    ({ type }) =>
      onValues(
        { result: type, sources: [type, "b32", "b32"] },
        (a, start, length) =>
          `BigInt.as${isSigned(type) ? "Int" : "Uint"}N(${length}&255,${a}>>BigInt(${start}&255))`,
      ),
  ),
  family(
    "bfi.b32",
    () =>
      onValues(
        uniform("b32", 4),
        (field, base, start, length) =>
          `blend(bitMask(${start}&255,${length}&255),${field}<<${start},${base})`,
      ),
  ),
  family(
    "bfi.b64",
    () =>
      onValues(
        { result: "b64", sources: ["b64", "b64", "b32", "b32"] },
        (field, base, start, length) => {
          const by = `BigInt(${start}&255)`;
          return `${base}^BigInt.asUintN(${length}&255,${field}^${base}>>${by})<<${by}`;
        },
      ),
  ),
  family(
    "bmsk.clamp|wrap.b32",
    (op) => onValues(uniform("b32", 2), (a, b) => `bitMask(${limited(op, a)},${limited(op, b)})`),
  ),
  family(
    "szext.clamp|wrap.u32|s32",
    (op) =>
      onWords(
        uniform(op.type, 2),
        ([a], [b]) => `extractField(${a},0,${limited(op, b)},${isSigned(op.type)})`,
      ),
  ),

  family(
    `prmt.b32.${Object.keys(PERMUTE_MODES).join("|")}?`,
    (op) =>
      onValues(uniform("b32", 3), (a, b, c) => {
        const mode = op.choose(PERMUTE_MODES);
        return `permute(${a},${b},${mode ? `[${mode}][${c}&3]` : c})`;
      }),
  ),
];
