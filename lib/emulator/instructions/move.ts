import type { Operand } from "../../parse/mod.ts";
import {
  DYNAMIC_SHARED_WINDOW,
  FIRST_GLOBAL_WINDOW,
  LOCAL_WINDOW,
  SHORT_OFFSET_BITS,
} from "../memory/region.ts";
import { onWords, uniform } from "./compute.ts";
import {
  bitsOf,
  type Family,
  family,
  type Opcode,
  type Semantics,
  type Site,
  type Type,
  type Words,
} from "./form.ts";

/** The state spaces whose addresses fit 32 bits. In the others an address is also generic. */
export const SHORT_SPACES = ["shared", "local", "param"] as const;

/** The window and offset of a 32-bit address. */
export function splitShort(address: string): [window: string, offset: string] {
  const spare = 32 - SHORT_OFFSET_BITS;
  return [
    `${address}+${1 << SHORT_OFFSET_BITS - 1}>>>${SHORT_OFFSET_BITS}`,
    `${address}<<${spare}>>${spare}`,
  ];
}

/** The window of a 64-bit address, whose low word is a signed offset. */
export const windowOf = ([low, high]: Words): string => `(${high}-(${low}>>31)|0)`;

function partType(site: Site, type: Type, parts: readonly Operand[]): Type {
  const bits = bitsOf(type) / parts.length;
  if (type[0] !== "b" || ![2, 4].includes(parts.length) || bits < 8) {
    site.refuse(`cannot move ${parts.length} parts`);
  }
  return `b${bits}` as Type;
}

function pack(site: Site, type: Type, parts: readonly Operand[]): Words {
  const part = partType(site, type, parts);
  const bits = bitsOf(part);
  const words: string[][] = [[], []];
  parts.forEach((operand, index) => {
    const [word] = site.read(operand, part);
    words[index * bits >> 5]!.push(
      bits === 32 ? word : `(${word}&${2 ** bits - 1})<<${index * bits % 32}`,
    );
  });
  return [words[0]!.join("|"), words[1]!.join("|")];
}

function unpack(site: Site, type: Type, parts: readonly Operand[], value: Words): string {
  const part = partType(site, type, parts);
  const bits = bitsOf(part);
  return parts.map((operand, index) =>
    site.write(operand, part, [`${value[index * bits >> 5]}>>${index * bits % 32}`])
  ).join("");
}

function move({ type }: Opcode): Semantics {
  return {
    signature: uniform(type, 1),
    emit(site) {
      const [target, source] = [site.operand(0), site.operand(1)];
      const value = source.kind === "vector"
        ? pack(site, type, source.items)
        : site.read(source, type);
      return target.kind === "vector"
        ? unpack(site, type, target.items, value)
        : site.write(target, type, value);
    },
  };
}

/** Reads every source before it writes, so that elements can change places. */
function moveVector(opcode: Opcode): Semantics | undefined {
  const { type } = opcode;
  const lanes = opcode.has("v2") ? 2 : 4;
  if (lanes * bitsOf(type) > 128) return undefined;
  const emit = (site: Site) => {
    const reads = site.vector(site.operand(1), lanes).map((source, lane) => {
      const [low, high = 0] = site.read(source, type);
      return `low${lane}=${low},high${lane}=${high}`;
    });
    const writes = site.vector(site.operand(0), lanes).map((target, lane) =>
      site.write(target, type, [`low${lane}`, `high${lane}`])
    );
    return `{const ${reads};${writes.join("")}}`;
  };
  return { emit };
}

function convertAddress(opcode: Opcode): Semantics {
  const { emit } = onWords(uniform("u64", 1), (address) => {
    if (!opcode.oneOf(SHORT_SPACES)) return address;
    if (opcode.has("to")) {
      return [`(${windowOf(address)}<<${SHORT_OFFSET_BITS})+${address[0]}|0`, "0"];
    }
    const [window, offset] = splitShort(address[0]);
    return [offset, `(${window})+(low>>31)`];
  });
  return { emit };
}

const SPACE_TESTS: Readonly<Record<string, (window: string) => string>> = {
  global: (window) => `${window}>=${FIRST_GLOBAL_WINDOW}`,
  shared: (window) => `${window}>=${DYNAMIC_SHARED_WINDOW}&&${window}<${FIRST_GLOBAL_WINDOW}`,
  local: (window) => `${window}===${LOCAL_WINDOW}`,
};

const MOVED = "b16|b32|b64|u16|u32|u64|s16|s32|s64|f32|f64";

export const moves: Family[] = [
  family(`mov.pred|${MOVED}`, move),
  family(`mov.v2|v4.${MOVED}`, moveVector),
  family("cvta.to?.global|const|shared|local|param.u64", convertAddress),
  family("isspacep.global|shared|local", (op) => ({
    emit: onWords({ result: "pred", sources: ["u64"] }, (a) =>
      `${op.choose(SPACE_TESTS)!(windowOf(a))}?1:0`).emit,
  })),
];
