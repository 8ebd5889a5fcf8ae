import { bitsOf, type Opcode, type Type } from "../../../lib/emulator/instructions/form.ts";
import { lanesOf, spaceOf } from "../../../lib/emulator/instructions/memory.ts";
import { HINTS } from "../../../lib/emulator/instructions/table.ts";
import { poolOf, startOf } from "./operands.ts";
import { type Probe, RESULT_NAMES, SOURCE_NAMES, vectorOf } from "./probe.ts";

/** Raw bits of the same width, so that a NaN must be moved unchanged. */
const rawType = (type: Type) => `b${bitsOf(type)}` as Type;

/** An ordering needs a scope, which is a hint and so no part of the form. */
const scoped = (opcode: Opcode) => `${opcode}`.replace(/\.(relaxed|acquire|release)/, "$&.gpu");

/** Passes 16 bytes through a function: `fill` writes them to `going`, and `use` reads `coming`. */
function throughCall(fill: string, use: string): string {
  return `{ .param .align 16 .b8 going[16]; .param .align 16 .b8 coming[16];\n${fill}\n` +
    `call (coming), echo, (going);\n${use} }`;
}

/** Where the thread's own 16 bytes are, for an opcode's state space. */
function place(opcode: Opcode): { space: string; setup: string; address: string } {
  const space = spaceOf(opcode);
  if (space) return { space, setup: "", address: space };
  // Each kind of generic address gets its share of the forms.
  const behind = opcode.type[0] === "u"
    ? "shared"
    : opcode.type[0] === "s" && opcode.parts.length === 2
    ? "local"
    : "global";
  return { space: behind, setup: `cvta.${behind}.u64 s, ${behind};`, address: "s" };
}

function loadProbe(opcode: Opcode): Probe {
  const lanes = lanesOf(opcode);
  const offset = 16 - lanes * bitsOf(opcode.type) / 8;
  const load = (base: string, extra = 0) =>
    `${scoped(opcode)} ${vectorOf(RESULT_NAMES, lanes)}, [${base}+${offset + extra}];`;
  const { space, setup, address } = place(opcode);
  const code = opcode.mnemonic === "ldu"
    ? load("first", 8 * startOf("b64", 0) + 16000)
    : space === "const"
    ? load("table", 16)
    : space === "param"
    ? throughCall("st.param.v2.b64 [going], {a, b};", load("coming"))
    : `st.${space}.v2.b64 [${space}], {a, b}; ${setup}\n${load(address)}`;
  return {
    name: `${opcode}`,
    code,
    sources: ["b64", "b64"],
    results: Array(lanes).fill(rawType(opcode.type)),
  };
}

function storeProbe(opcode: Opcode): Probe {
  const lanes = lanesOf(opcode);
  const offset = 16 - lanes * bitsOf(opcode.type) / 8;
  const store = (base: string) =>
    `${scoped(opcode)} [${base}+${offset}], ${vectorOf(SOURCE_NAMES, lanes)};`;
  const { space, setup, address } = place(opcode);
  const clear = (base: string) => `st.${space}.v2.b64 [${base}], {-1, 0x0123456789abcdef};`;
  // A parameter is passed in registers, and a narrow store need not keep the rest of its word.
  const narrow = offset > 12 ? `shr.b64 y, y, ${8 * (offset - 8)};` : "";
  const code = space === "param"
    ? throughCall(clear("going") + store("going"), `ld.param.v2.b64 {x, y}, [coming]; ${narrow}`)
    : `${clear(space)} ${setup}\n${store(address)}\nld.${space}.v2.b64 {x, y}, [${space}];`;
  return {
    name: `${opcode}`,
    code,
    sources: Array(lanes).fill(poolOf(opcode.type)),
    results: ["b64", "b64"],
  };
}

function atomicProbe(opcode: Opcode): Probe {
  const { type } = opcode;
  const { space, setup, address } = place(opcode);
  const returns = opcode.mnemonic === "atom";
  return {
    name: `${opcode}`,
    code: `st.${space}.${rawType(type)} [${space}], a; ${setup}\n` +
      `${opcode} ${returns ? "y, " : ""}[${address}], b${opcode.has("cas") ? ", c" : ""};\n` +
      `ld.${space}.${rawType(type)} x, [${space}];`,
    sources: Array(3).fill(poolOf(type)),
    results: returns ? [type, type] : [type],
  };
}

const onWord = (name: string, code: string): Probe => ({
  name,
  code,
  sources: ["b32", "b32"],
  results: ["b32"],
});

function addressProbe(opcode: Opcode): Probe {
  const space = spaceOf(opcode)!;
  if (space === "const" || space === "param") {
    const variable = space === "const" ? "table" : "operands";
    const read = opcode.has("to")
      ? `cvta.to.${space}.u64 s, s;\nld.${space}.b32 x, [s];`
      : "ld.b32 x, [s];";
    // Parameters hold addresses, which differ between devices, so the word is compared there.
    return onWord(
      `${opcode}`,
      `cvta.${space}.u64 s, ${variable};\n${read} ld.${space}.b32 t, [${variable}]; xor.b32 x, x, t;`,
    );
  }
  const read = opcode.has("to")
    ? `cvta.to.${space}.u64 s, s; ld.${space}.b32 x, [s+20];`
    : "ld.b32 x, [s+20];";
  return onWord(
    `${opcode}`,
    `st.${space}.b32 [${space}+4], a;\ncvta.${space}.u64 s, ${space}; sub.u64 s, s, 16;\n${read}`,
  );
}

function asyncCopyProbe(opcode: Opcode): Probe {
  const copy = opcode.has("shared") ? opcode : "cp.async.ca.shared.global";
  const waits = opcode.has("wait_all")
    ? `${opcode};`
    : "cp.async.commit_group; cp.async.wait_group 0;";
  return {
    name: `${opcode}`,
    code: `st.global.v2.b64 [global], {a, b}; membar.gl; rem.u32 c, c, 17;
      ${copy} [shared], [global], 16, c; ${waits} ld.shared.v2.b64 {x, y}, [shared];`,
    sources: ["b64", "b64", "b32"],
    results: ["b64", "b64"],
  };
}

function vectorMoveProbe(opcode: Opcode): Probe {
  const lanes = lanesOf(opcode);
  const rotated = [...RESULT_NAMES.slice(1, lanes), RESULT_NAMES[0]!];
  const results = vectorOf(RESULT_NAMES, lanes);
  return {
    name: `${opcode}`,
    code: `.reg .v${lanes} .${rawType(opcode.type)} v; ${opcode} v, ${
      vectorOf(SOURCE_NAMES, lanes)
    };
      ${opcode} ${results}, v; ${opcode} ${results}, ${vectorOf(rotated, lanes)};`,
    sources: Array(lanes).fill(poolOf(opcode.type)),
    results: Array(lanes).fill(rawType(opcode.type)),
  };
}

const POLICY = "createpolicy.fractional.L2::evict_last.b64 s, 1.0;";

/** The probes of an instruction that touches memory or addresses, by mnemonic. */
export const MEMORY_PROBES: Readonly<Record<string, (opcode: Opcode) => Probe>> = {
  ld: loadProbe,
  ldu: loadProbe,
  st: storeProbe,
  atom: atomicProbe,
  red: atomicProbe,
  mov: vectorMoveProbe,
  cp: asyncCopyProbe,
  cvta: addressProbe,
  isspacep: (opcode) => ({
    name: `${opcode}`,
    code: ["global", "shared", "local"].map((space, i) =>
      `cvta.${space}.u64 s, ${space};\n${opcode} ${RESULT_NAMES[i]}, s;`
    ).join("\n"),
    sources: [],
    results: ["pred", "pred", "pred"],
  }),
  prefetch: (opcode) =>
    onWord(
      `${opcode}`,
      `${opcode} [${opcode.has("local") ? "local" : "in"}]; ld.global.b32 x, [in+65536];`,
    ),
  createpolicy: (opcode) =>
    onWord(`${opcode}`, `${opcode} s, 1.0; ld.global.L2::cache_hint.b32 x, [in+65536], s;`),
};

/** Each hint, once. */
export function hintProbes(): Probe[] {
  return [...HINTS].flatMap(([mnemonic, hints]) =>
    hints.map((hint) => {
      const isScope = ["cta", "gpu", "sys"].includes(hint) && mnemonic.length === 2;
      const opcode = `${mnemonic}${isScope ? ".relaxed" : ""}.global.${hint}`;
      const policy = hint === "L2::cache_hint" ? ", s" : "";
      const code = {
        ld: `${opcode}.b32 x, [in+65536]${policy};`,
        st: `${opcode}.b32 [global], a${policy};`,
        atom: `${opcode}.add.u32 t, [global], a;`,
        red: `${opcode}.add.u32 [global], a;`,
      }[mnemonic];
      const read = mnemonic === "ld" ? "" : "ld.global.b32 x, [global];";
      return onWord(opcode, `${POLICY} st.global.b32 [global], b;\n${code}\n${read}`);
    })
  );
}
