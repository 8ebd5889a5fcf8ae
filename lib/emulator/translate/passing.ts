// Every argument and result travels on the stack, so a caller need not know how its callee declares
// them. Registers and constants get there by the loads and stores that this file writes for them.
import type { Instruction, Operand, PtxParam, PtxVariable, Statement } from "../../parse/mod.ts";
import { elementsOf, type Scope } from "./symbols.ts";

/** How a value lies in its slot. */
interface Layout {
  readonly type: string;
  readonly bytes: number;
  /** Its scalars, one after another. */
  readonly parts: readonly Operand[];
}

const named = (name: string): Operand => ({ kind: "name", name });
const integer = (value: bigint): Operand => ({ kind: "integer", value });

/** The name of an operand's slot. PTX's own names have no "#". */
export const slotName = (name: string | number): string => `#${name}`;

function declare(variable: Pick<PtxVariable, "name" | "space" | "size" | "line">): Statement {
  return {
    kind: "declaration",
    variable: { ...variable, type: "b8", alignment: 8, external: false },
  };
}

/** Nothing for what is on the stack already. `formal` gives a constant its type. */
function layoutOf(operand: Operand, scope: Scope, formal?: PtxParam): Layout | undefined {
  if (operand.kind === "integer" || operand.kind === "float") {
    const own = operand.kind === "float" ? `f${operand.width}` : "b64";
    const type = /^f(32|64)$/.test(formal?.type ?? "") ? formal!.type : own;
    return { type, bytes: 8, parts: [operand] };
  }
  if (operand.kind !== "name") return undefined;
  const meaning = scope.find(operand.name);
  if (meaning?.kind !== "register" && meaning?.kind !== "vector") return undefined;
  const { bits } = meaning.kind === "vector" ? meaning.elements[0]! : meaning;
  return {
    type: bits === 1 ? "pred" : `b${bits}`,
    bytes: bits === 1 ? 4 : bits / 8,
    parts: meaning.kind === "vector"
      ? elementsOf(operand.name, meaning.elements.length)
      : [operand],
  };
}

function transfer(how: "ld" | "st", slot: string, layout: Layout, line: number): Statement[] {
  const { type, bytes, parts } = layout;
  const instruction = (opcode: string, ...operands: Operand[]): Statement => ({
    kind: "instruction",
    opcode,
    operands,
    line,
  });
  return parts.map((part, index): Statement => {
    const offset = BigInt(index * bytes);
    const address: Operand = { kind: "address", items: [{ kind: "name", name: slot, offset }] };
    const move = (as: string, value: Operand) =>
      instruction(`${how}.param.${as}`, ...how === "ld" ? [value, address] : [address, value]);
    if (type !== "pred") return move(type, part);
    const word = named("#word");
    const steps = how === "ld"
      ? [move("b32", word), instruction("setp.ne.b32", part, word, integer(0n))]
      : [instruction("selp.b32", word, integer(1n), integer(0n), part), move("b32", word)];
    return {
      kind: "block",
      statements: [declare({ name: "#word", space: "reg", size: 4, line }), ...steps],
    };
  });
}

/** Loads a function's `.reg` parameters from their slots, or stores its `.reg` results in theirs. */
export function transferFormals(
  how: "ld" | "st",
  formals: readonly PtxParam[],
  scope: Scope,
): Statement[] {
  return formals.flatMap(({ name, line }) => {
    const layout = layoutOf(named(name), scope);
    return layout ? transfer(how, slotName(name), layout, line) : [];
  });
}

/** A block that makes the same call through slots. Nothing if it passes only `.param` variables. */
export function callThroughSlots(call: Instruction, scope: Scope): Statement[] | undefined {
  const { guard, line } = call;
  const targetAt = call.operands.findIndex(({ kind }) => kind !== "list");
  const target = call.operands[targetAt];
  const callee = target?.kind === "name" ? scope.find(target.name) : undefined;
  const formals = callee?.kind === "function" ? callee.declaration.params : [];
  const before: Statement[] = [];
  const after: Statement[] = [];
  const operands = call.operands.map((list, at): Operand => {
    if (list.kind !== "list") return list;
    const items = list.items.map((item, index) => {
      const layout = layoutOf(item, scope, formals[index]);
      if (!layout) return item;
      const name = slotName(before.length);
      // At least 8, so that a callee which declares a wider scalar stays inside the slot.
      const size = Math.max(layout.bytes * layout.parts.length, 8);
      before.push(declare({ name, space: "param", size, line }));
      if (at < targetAt) after.push(...transfer("ld", name, layout, line));
      else before.push(...transfer("st", name, layout, line));
      return named(name);
    });
    return { kind: "list", items };
  });
  if (before.length === 0) return undefined;
  const steps = [...before, { ...call, guard: undefined, operands }, ...after];
  if (!guard) return steps;
  const unless = { ...guard, negated: !guard.negated };
  return [
    { kind: "instruction", opcode: "bra", guard: unless, operands: [named("#skip")], line },
    ...steps,
    { kind: "label", name: "#skip", line },
  ];
}
