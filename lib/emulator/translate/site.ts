import type { Instruction, NameOperand, Operand } from "../../parse/mod.ts";
import { Refusal } from "../errors.ts";
import {
  type Access,
  type Accessor,
  bitsOf,
  isFloat,
  isSigned,
  type Site,
  type Type,
  type Words,
} from "../instructions/form.ts";
import { SHORT_SPACES, splitShort, windowOf } from "../instructions/move.ts";
import { DYNAMIC_SHARED_WINDOW, PARAM_WINDOW, SHORT_OFFSET_BITS } from "../memory/region.ts";
import type { Step } from "./basic_blocks.ts";
import type { FunctionTranslator } from "./function.ts";
import { literalBits, wordLiteral } from "./literal.ts";
import { SPECIAL_REGISTERS } from "./special_registers.ts";
import { elementsOf, type Label, type Meaning, type Scope } from "./symbols.ts";

/** The driver's own functions, as the runtime names them, with how many operands a call has. */
const LINKED = new Map([
  ["vprintf", { name: "vprintf", operands: 3 }],
  ["malloc", { name: "malloc", operands: 2 }],
  ["free", { name: "free", operands: 1 }],
  ["__assertfail", { name: "assertFail", operands: 5 }],
]);

const shortAddress = (window: number, offset = 0): string =>
  `${(window << SHORT_OFFSET_BITS) + offset}`;

function plus([low, high]: Words, addend: bigint): Words {
  const sum = `(${low}+${wordLiteral(addend)}|0)`;
  return [sum, high && `(${high}+${wordLiteral(addend >> 32n)}+(${sum}>>>0<${low}>>>0?1:0)|0)`];
}

/** Turns one instruction's operands into code, and notes what it uses. */
export class InstructionSite implements Site {
  readonly line: number;
  readonly #operands: readonly Operand[];
  readonly #step: Step = { code: "", reads: [], writes: [] };
  #operandsUsed = 0;

  constructor(
    readonly instruction: Instruction,
    readonly scope: Scope,
    readonly owner: FunctionTranslator,
  ) {
    const { line, operands, opcode } = instruction;
    this.line = line;
    this.#operands = opcode.includes(".L2::cache_hint") ? operands.slice(0, -1) : operands;
  }

  get operandCount(): number {
    return this.#operands.length;
  }

  /** Completes the instruction, given the code of its operation. */
  finish(code: string): Step {
    if (this.#operandsUsed < this.operandCount) this.refuse("has too many operands");
    const { guard } = this.instruction;
    return { ...this.#step, code, guard: guard && this.read(guard, "pred")[0] };
  }

  refuse(problem: string): never {
    throw new Refusal(this.line, `${this.instruction.opcode} ${problem}`);
  }

  operand(index: number): Operand {
    this.#operandsUsed = Math.max(this.#operandsUsed, index + 1);
    return this.#spelledOut(this.#operands[index] ?? this.refuse("has too few operands"));
  }

  vector(operand: Operand, length: number): readonly Operand[] {
    const whole = this.#spelledOut(operand);
    const items = whole.kind === "vector" ? whole.items : [whole];
    return items.length === length ? items : this.refuse(`needs a vector of ${length}`);
  }

  read(operand: Operand, type: Type): Words {
    const bits = literalBits(operand, type);
    if (bits !== undefined) return [wordLiteral(bits), wordLiteral(bits >> 32n)];
    const name = this.#name(operand);
    const special = SPECIAL_REGISTERS.get(name.name);
    if (special) return special;
    const meaning = this.#meaning(name);
    if (meaning.kind === "register") {
      const [low, high] = this.#words(name, meaning, type, this.#step.reads);
      if (name.offset === undefined) return [name.negated ? `(${low}^1)` : low, high];
      if (isFloat(type) || type === "pred") this.refuse(`cannot add to ${name.name} as .${type}`);
      return plus([low, high], name.offset);
    }
    const [low, high] = this.#addressOf(name, meaning);
    if (meaning.kind === "global" && bitsOf(type) < 64) this.refuse("needs 64 bits for an address");
    if (!name.offset) return [low, high];
    const borrow = meaning.kind === "global" ? wordLiteral(name.offset >> 32n) : 0;
    return [`(${low}+${wordLiteral(name.offset)}|0)`, `(${high}+${borrow})`];
  }

  write(operand: Operand, type: Type, value: Words): string {
    const name = this.#name(operand);
    if (name.name === "_") return "";
    const meaning = this.#meaning(name);
    if (meaning.kind !== "register" || name.offset !== undefined) {
      this.refuse(`cannot write to ${name.name}`);
    }
    const [low, high] = this.#words(name, meaning, type, this.#step.writes);
    if (bitsOf(type) === 64) return `low=${value[0]};${high}=${value[1]};${low}=low;`;
    const extension = high ? `${high}=${isSigned(type) ? `${low}>>31` : 0};` : "";
    return `${low}=${value[0]};${extension}`;
  }

  access(operand: Operand, space: string | undefined, bytes: number, how: Accessor): Access {
    const writes = /Write|Update/.test(how);
    if (operand.kind !== "address" || operand.items.length !== 1) this.refuse("needs an [address]");
    const base = operand.items[0]!;
    const meaning = base.kind === "name" ? this.#meaning(base) : undefined;
    const displacement = base.kind === "name" ? base.offset ?? 0n : 0n;
    if (meaning?.kind === "kernelParam" && !writes) {
      const offset = meaning.offset + Number(displacement);
      if (
        displacement >= 0n && Number(displacement) + bytes <= meaning.size && offset % bytes === 0
      ) {
        return { setup: "", region: "params", offset: `${offset}` };
      }
    }
    const short = meaning && meaning.kind !== "register"
      ? meaning.kind !== "global"
      : SHORT_SPACES.some((name) => name === space);
    const address = this.read(
      base.kind === "name" ? { ...base, offset: undefined } : base,
      short ? "u32" : "u64",
    );
    const sum = displacement ? `${address[0]}+${wordLiteral(displacement)}` : address[0];
    const [window, offset] = short ? splitShort(sum) : [windowOf(address), `${sum}|0`];
    const unshared = meaning?.kind === "stack" || ["local", "param", "const"].includes(space ?? "");
    const check = unshared ? (writes ? "writable" : "readable") : how;
    const releases = /\.(release|acq_rel)\b/.test(this.instruction.opcode);
    const setup = (releases ? "fence(t);" : "") +
      `m=${check}(t,${window},o=${offset},${bytes},${this.line});`;
    return { setup, region: "m", offset: "o" };
  }

  texture(operand: Operand): string {
    const meaning = this.#meaning(this.#name(operand));
    if (meaning.kind !== "textureReference") {
      return `textureObject(t,${this.read(operand, "u64")[0]},${this.line})`;
    }
    this.owner.usesTextureReferences = true;
    return `textureReference(t,${meaning.index},${this.line})`;
  }

  outline(params: readonly string[], body: string): string {
    return this.owner.module.outline(params, body);
  }

  jump(target: Operand, index?: string): string {
    const label = (name: string): Label => {
      const meaning = this.#meaning({ kind: "name", name });
      return meaning.kind === "label" ? meaning : this.refuse(`needs a label, not ${name}`);
    };
    const { name } = this.#name(target);
    const meaning = this.scope.find(name);
    const names = index !== undefined && meaning?.kind === "targets" ? meaning.labels : [name];
    this.#step.branch = { targets: names.map(label), index, line: this.line };
    return "";
  }

  leave(how: "ret" | "exit"): string {
    this.#step.leaves = true;
    if (how === "ret") return "return;";
    return `t.resigned=true;${this.owner.isKernel ? "return" : "throw THREAD_EXIT"};`;
  }

  call(target: Operand, results: readonly Operand[], args: readonly Operand[]): string {
    const { owner, line } = this;
    const addresses = [...results, ...args].map((operand) => {
      const meaning = this.#meaning(this.#name(operand));
      return meaning.kind === "stack"
        ? meaning.address
        : this.refuse("can pass only registers, numbers and .param variables");
    });
    const checkCount = (count: number) => {
      if (addresses.length !== count) this.refuse("does not match its function's parameters");
    };
    const { name } = this.#name(target);
    const meaning = this.scope.find(name);
    if (!meaning) {
      const linked = LINKED.get(name) ??
        this.refuse(`needs ${name}, which the module does not define`);
      checkCount(linked.operands);
      return `${linked.name}(t,${line},${addresses});`;
    }
    let callee: string;
    if (meaning.kind === "function") {
      checkCount(meaning.declaration.returns.length + meaning.declaration.params.length);
      owner.callees.add(meaning.index);
      callee = `f${meaning.index}`;
    } else {
      owner.module.syntax.functions.forEach((_, index) => owner.callees.add(index));
      callee = `(functions[${this.read(target, "u32")[0]}-1]??badJump(${line}))`;
    }
    return `${owner.module.functionsYield ? "yield*" : ""}${callee}(${[
      "t",
      "top",
      ...addresses,
    ]});`;
  }

  /** Turns the name of a vector register into the vector of its elements. */
  #spelledOut(operand: Operand): Operand {
    if (operand.kind !== "name") return operand;
    const meaning = this.scope.find(operand.name);
    if (meaning?.kind !== "vector") return operand;
    return { kind: "vector", items: elementsOf(operand.name, meaning.elements.length) };
  }

  #name(operand: Operand): NameOperand {
    return operand.kind === "name"
      ? operand
      : this.refuse(`has an unexpected ${operand.kind} operand`);
  }

  #meaning({ name }: NameOperand): Meaning {
    return this.scope.find(name) ?? this.refuse(`uses ${name}, which is undeclared or unsupported`);
  }

  #words(
    { name }: NameOperand,
    { word, bits }: { word: number; bits: number },
    type: Type,
    uses: number[],
  ): Words {
    if (bits < bitsOf(type) || (bits === 1) !== (type === "pred")) {
      this.refuse(`cannot use ${name} as .${type}`);
    }
    uses.push(word);
    if (bits < 64) return [`r${word}`];
    uses.push(word + 1);
    return [`r${word}`, `r${word + 1}`];
  }

  #addressOf({ name }: NameOperand, meaning: Meaning): Words {
    switch (meaning.kind) {
      case "stack":
        return [meaning.address, "0"];
      case "kernelParam":
        return [shortAddress(PARAM_WINDOW, meaning.offset), "0"];
      case "shared":
        if (meaning.variable) this.owner.sharedVariables.add(meaning.variable);
        return [shortAddress(meaning.variable?.window ?? DYNAMIC_SHARED_WINDOW), "0"];
      case "global":
        return ["0", `block.variableWindows[${meaning.index}]`];
      case "function":
        return [`${meaning.index + 1}`, "0"];
      default:
        this.refuse(`cannot take the address of ${name}`);
    }
  }
}
