import {
  bitsOf,
  isFloat,
  type Opcode,
  type Signature,
} from "../../../lib/emulator/instructions/form.ts";
import { poolOf } from "./operands.ts";
import { type Probe, SOURCE_NAMES } from "./probe.ts";
import { toleranceOf } from "./tolerances.ts";

const TRUTH_TABLES = [0x00, 0x01, 0x1b, 0x80, 0x96, 0xca, 0xe8, 0xf2];
const SHIFT_COUNTS = [0, 1, 15, 16, 31, 32, 33, 64, 300];

/** Sets the carry flag from d before the instruction, and reads it into y afterwards. */
function withCarry(plain: Probe, subtracts: boolean): Probe {
  const [before, after] = subtracts
    ? ["sub.cc.u32 t, 0, u;", "subc.u32 y, 0, 0;"]
    : ["add.cc.u32 t, u, -1;", "addc.u32 y, 0, 0;"];
  const pool = plain.sources[0]!;
  return {
    ...plain,
    name: `${plain.name} between ${subtracts ? "subtractions" : "additions"}`,
    sources: [pool, pool, pool, "pred"],
    results: [...plain.results, "u32"],
    code: `selp.u32 u, 1, 0, d; ${before}\n${plain.code}\n${after}`,
  };
}

/** The probes of a form that only computes. */
export function computeProbes(opcode: Opcode, { result, sources }: Signature): Probe[] {
  const names = SOURCE_NAMES.slice(0, sources.length);
  const plain: Probe = {
    name: `${opcode}`,
    code: `${opcode} x, ${names};`,
    sources: sources.map(poolOf),
    results: [result],
    agree: toleranceOf(opcode),
  };
  const endingIn = (last: string | number): Probe => ({
    ...plain,
    name: `${opcode} with ${last}`,
    code: `${opcode} x, ${[...names.slice(0, -1), last]};`,
  });
  if (opcode.has("cc") || ["addc", "subc", "madc"].includes(opcode.mnemonic)) {
    return [withCarry(plain, false), withCarry(plain, true)];
  }
  if (/^v[a-z]+$/.test(opcode.mnemonic)) {
    const code = plain.code.replace("a,b", "a.h1,b.b2");
    return [plain, { ...plain, name: `${opcode} with selectors`, code }];
  }
  switch (opcode.mnemonic) {
    case "lop3":
      return TRUTH_TABLES.map(endingIn);
    case "shl":
    case "shr":
      return [plain, ...SHIFT_COUNTS.map(endingIn)];
    case "selp":
    case "mov":
    case "mul":
      if (sources.at(-1) === "pred" || opcode.type.includes("f16")) break;
      return [
        plain,
        ...(isFloat(result) ? ["-0.1", "0dC00921FB54442D18"] : ["-3", "0x7001", "017"]).map(
          endingIn,
        ),
      ];
    case "setp":
      if (opcode.type.endsWith("f16")) break;
      return [{
        ...plain,
        code: `${opcode} x|y, ${names.join().replace("c", "!c")};`,
        results: ["pred", "pred"],
      }];
    case "div":
    case "rem":
      if (isFloat(result)) break;
      // Division by zero is unspecified.
      return [{
        ...plain,
        code: `setp.eq.b${bitsOf(result)} p, b, 0; @p mov.b${bitsOf(result)} b, 7;\n${plain.code}`,
      }];
    case "cvt":
      // Beside a bf16, a byte must be in a register of its own size.
      if (!opcode.has("bf16") || !opcode.types.some((type) => bitsOf(type) === 8)) break;
      return [{
        ...plain,
        code: result === "bf16"
          ? `.reg .b8 e; cvt.u8.u16 e, a; ${opcode} x, e;`
          : `.reg .b8 e; ${opcode} e, a; cvt.u16.u8 x, e;`,
      }];
    case "fns":
      return [{ ...plain, code: `and.b32 b, b, 31; rem.s32 c, c, 33;\n${plain.code}` }];
    case "bfe":
    case "bfi": {
      // Positions and lengths above 255 are unspecified.
      const masks = names.slice(-2).map((name) => `and.b32 ${name}, ${name}, 255;`).join(" ");
      return [{ ...plain, code: `${masks}\n${plain.code}` }];
    }
  }
  return [plain];
}
