// The scalar video instructions. For current devices ptxas expands them into other instructions,
// which depart from the PTX manual when they saturate to .u32, saturate a left shift, merge into
// part of a word, or take the least or greatest of a result that may not fit. Those are left out.
import type { Operand } from "../../parse/mod.ts";
import { clampTo, decode } from "./compute.ts";
import { type Family, family, type Opcode, type Semantics, type Site, type Type } from "./form.ts";
import { element, OPERATIONS, RELATIONS } from "./packed.ts";

const WORD = "u32|s32";
const SELECTOR = /^(.+)\.(b[0-3]|h[01])$/;

/** The value of a source such as `a`, `a.b2` or `a.h1`. */
function selected(site: Site, operand: Operand, type: Type): string {
  const [, name, part] = (operand.kind === "name" && SELECTOR.exec(operand.name)) || [];
  if (!name || !part) return decode(type, site.read(operand, type));
  const [word] = site.read({ kind: "name", name }, type);
  return element(type, word, part[0] === "b" ? 8 : 16, Number(part[1]));
}

/** The exact result of the first operation. */
function primary(opcode: Opcode, a: string, b: string): string {
  const { mnemonic } = opcode;
  if (mnemonic === "vset") return `(${a}${opcode.choose(RELATIONS)}${b}?1:0)`;
  const power = `2**${opcode.has("wrap") ? `(${b}&31)` : `Math.min(${b},32)`}`;
  if (mnemonic === "vshl") return `(${a}*${power}|0)`;
  return mnemonic === "vshr" ? `Math.floor(${a}/${power})` : OPERATIONS[mnemonic]!(a, b);
}

function video(opcode: Opcode): Semantics | undefined {
  const { mnemonic, types } = opcode;
  const result = types[0]!;
  const [left, right] = types.slice(-2) as [Type, Type];
  const second = opcode.oneOf(["add", "min", "max"]);
  const saturates = opcode.has("sat");
  if (saturates && (result === "u32" || mnemonic === "vshl")) return undefined;
  const fits = saturates || mnemonic === "vset" ||
    (result === left && (mnemonic === "vshr" || (left === right && /^vm/.test(mnemonic))));
  if ((second === "min" || second === "max") && !fits) return undefined;
  return {
    signature: { result, sources: second ? [left, right, result] : [left, right] },
    emit(site) {
      const [a, b] = [left, right].map((type, i) => selected(site, site.operand(i + 1), type));
      let value = primary(opcode, a!, b!);
      if (saturates) value = clampTo(result, value);
      if (second) {
        const c = decode(result, site.read(site.operand(3), result));
        value = second === "add" ? `${value}+${c}` : `Math.${second}(${value},${c})`;
      }
      return site.write(site.operand(0), result, [`(${value})|0`]);
    },
  };
}

export const scalarVideo: Family[] = [
  family(`vadd|vsub|vabsdiff|vmin|vmax.${WORD}.${WORD}.${WORD}.sat?.add|min|max?`, video),
  family(`vshl|vshr.${WORD}.${WORD}.u32.sat?.clamp|wrap.add|min|max?`, video),
  family(`vset.${WORD}.${WORD}.${Object.keys(RELATIONS).join("|")}.add|min|max?`, video),
];
