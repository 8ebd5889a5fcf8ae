// The tensor cores' instructions whose layout in registers the PTX manual gives.
import type { Operand } from "../../parse/mod.ts";
import { type Family, family, type Opcode, type Semantics, type Site, type Type } from "./form.ts";
import { load, spaceOf, store } from "./memory.ts";

const ROW_WORDS = [0, 1, 2, 3];
const ELEMENTS_PER_WORD: Readonly<Record<string, number>> = {
  tf32: 1,
  f16: 2,
  bf16: 2,
  s8: 4,
  u8: 4,
};

const meet = (site: Site, operation: string): string =>
  `yield joinWarp(t,${site.line},${operation},-1,0,0);`;

const read = (site: Site, operand: Operand, count: number, type: Type = "b32"): string[] =>
  site.vector(operand, count).map((item) => site.read(item, type)[0]);

const writeFragments = (site: Site, count: number): string =>
  site.vector(site.operand(0), count)
    .map((target, i) => site.write(target, "b32", [`t.fragments[${i}]`])).join("");

/** `ldmatrix` and `stmatrix`. Eight lanes for each tile give the addresses of its rows. */
function moveTiles(opcode: Opcode): Semantics {
  const tiles = opcode.choose({ x1: 1, x2: 2, x4: 4 })!;
  const stores = opcode.mnemonic === "stmatrix";
  const operation = `tileMoves.${opcode.mnemonic}${opcode.has("trans") ? "Transposed" : ""}`;
  const emit = (site: Site) => {
    const row = site.access(
      site.operand(stores ? 0 : 1),
      spaceOf(opcode),
      16,
      stores ? "plainWrite" : "plainRead",
    );
    const words = ROW_WORDS.map((i) =>
      stores ? store(row, "b32", [`t.fragments[${i}]`], i) : load(row, "b32", i)[0]
    );
    const ifRow = (code: string) => `if(t.lane<${8 * tiles}){${row.setup}${code}}`;
    // The whole warp meets on both sides of the access, as it is one instruction on a device.
    return stores
      ? `t.fragments=[${read(site, site.operand(1), tiles)}];${meet(site, operation)}` +
        ifRow(words.join("")) + meet(site, "ballot")
      : meet(site, "ballot") + ifRow(`t.fragments=[${words}];`) + meet(site, operation) +
        writeFragments(site, tiles);
  };
  return { emit, yields: true };
}

function multiply(opcode: Opcode): Semantics {
  const [sum, a, b] = opcode.parts.slice(-4) as [Type, string, string];
  const depth = Number(opcode.parts[3]!.split("k")[1]) / (4 * ELEMENTS_PER_WORD[a]!);
  const sumWords = sum === "f16" ? 2 : 4;
  const emit = (site: Site) => {
    const fragments = [
      ...read(site, site.operand(1), 2 * depth),
      ...read(site, site.operand(2), depth),
      ...read(site, site.operand(3), sumWords, sum === "f32" ? sum : "b32"),
    ];
    return `t.fragments=[${fragments}];` +
      meet(site, `matrixProduct("${sum}","${a}","${b}",${depth})`) + writeFragments(site, sumWords);
  };
  return { emit, yields: true };
}

export const matrices: Family[] = [
  family("ldmatrix|stmatrix.sync.aligned.m8n8.x1|x2|x4.trans?.shared?.b16", moveTiles),
  ...[
    "m16n8k8|m16n8k16.row.col.f16.f16.f16.f16",
    "m16n8k8|m16n8k16.row.col.f32.f16.f16.f32",
    "m16n8k8|m16n8k16.row.col.f32.bf16.bf16.f32",
    "m16n8k4|m16n8k8.row.col.f32.tf32.tf32.f32",
    "m16n8k16|m16n8k32.row.col.s32.s8|u8.s8|u8.s32",
  ].map((form) => family(`mma.sync.aligned.${form}`, multiply)),
];
