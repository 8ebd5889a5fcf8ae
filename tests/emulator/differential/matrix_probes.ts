import type { Opcode } from "../../../lib/emulator/instructions/form.ts";
import { type Probe, RESULT_NAMES, SOURCE_NAMES } from "./probe.ts";

const braced = (names: readonly string[], count: number): string => `{${names.slice(0, count)}}`;

function tileProbe(opcode: Opcode): Probe {
  const tiles = opcode.choose({ x1: 1, x2: 2, x4: 4 })!;
  const loads = opcode.mnemonic === "ldmatrix";
  const address = opcode.has("shared") ? "[shared]" : "[s]";
  const code = loads
    ? `${opcode} ${braced(RESULT_NAMES, tiles)}, ${address};`
    : `${opcode} ${address}, ${braced(SOURCE_NAMES, tiles)};
      bar.warp.sync -1; ld.shared.v4.b32 {x, y, z, w}, [shared];`;
  return {
    name: `${opcode}`,
    code: `cvta.shared.u64 s, shared; st.shared.v4.b32 [shared], {d, c, b, a}; bar.warp.sync -1;
      ${code} bar.warp.sync -1;`,
    sources: ["b32", "b32", "b32", "b32"],
    results: Array(loads ? tiles : 4).fill("b32"),
  };
}

/** Makes `to` a word of `type` from bits of `from`. Floats are small and whole, so sums are exact. */
function elements(type: string, to: string, from: string, bit: number): string {
  const small = (name: string, at: number) =>
    `bfe.s32 ${name}, ${from}, ${at}, 4; cvt.rn.f32.s32 ${name}, ${name};`;
  if (type.endsWith("f32")) return small(to, bit);
  if (!type.endsWith("f16")) return `shf.r.wrap.b32 ${to}, ${from}, thread, ${bit};`;
  return `${small("t", bit)} ${small("u", bit + 4)} cvt.rn.${type}x2.f32 ${to}, t, u;`;
}

function productProbe(opcode: Opcode): Probe {
  const [sum, left, right] = opcode.parts.slice(-4) as [string, string, string];
  const bits = Number(/\d+/.exec(left));
  const depth = Number(opcode.parts[3]!.split("k")[1]) * bits / 128;
  const sumWords = sum === "f16" ? 2 : 4;
  const matrices = [[left, "a", 2 * depth], [right, "b", depth], [sum, "c", sumWords]] as const;
  const names = (from: string, count: number) =>
    Array.from({ length: count }, (_, i) => `${from}${i}`);
  const setup = matrices.flatMap(([type, from, count]) =>
    names(from, count).map((to, i) => `.reg .b32 ${to}; ${elements(type, to, from, 5 * i)}`)
  );
  const operands = matrices.map(([, from, count]) => `{${names(from, count)}}`);
  return {
    name: `${opcode}`,
    code: `${setup.join("\n")}\n${opcode} ${braced(RESULT_NAMES, sumWords)}, ${operands};`,
    sources: ["b32", "b32", "b32"],
    results: Array(sumWords).fill("b32"),
  };
}

/** The probes of the tensor cores' instructions, by mnemonic. */
export const MATRIX_PROBES: Readonly<Record<string, (opcode: Opcode) => Probe>> = {
  ldmatrix: tileProbe,
  stmatrix: tileProbe,
  mma: productProbe,
};
