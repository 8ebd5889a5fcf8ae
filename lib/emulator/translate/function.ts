import { roundUp } from "../../base/checks.ts";
import type {
  Instruction,
  PtxFunction,
  PtxParam,
  PtxVariable,
  Statement,
} from "../../parse/mod.ts";
import { Refusal } from "../errors.ts";
import { findSemantics } from "../instructions/table.ts";
import { STACK_BASE } from "../memory/region.ts";
import { BlockBuilder } from "./basic_blocks.ts";
import { emitControlFlow } from "./control_flow.ts";
import type { ModuleTranslator } from "./module.ts";
import { callThroughSlots, slotName, transferFormals } from "./passing.ts";
import { allocateRegisters } from "./registers.ts";
import { InstructionSite } from "./site.ts";
import { structure } from "./structure.ts";
import { type Label, type Meaning, type Register, Scope, type SharedVariable } from "./symbols.ts";

/** As on a device. */
export const MAX_LOCAL_BYTES = 512 * 1024;

/** Translates one kernel or device function, and keeps what it needs to run. */
export class FunctionTranslator {
  readonly callees: Set<number> = new Set();
  readonly sharedVariables: Set<SharedVariable> = new Set();
  usesTextureReferences = false;
  /** Whether it is a generator. */
  yields = false;
  /** Its local variables, and the parameters of the calls that it makes. */
  frameBytes = 0;
  frameAlignment = 16;
  readonly #blocks: BlockBuilder;
  #frameUsed = 0;
  #words = 0;
  /** The lines of the function's name and of labels, which take the next instruction's source. */
  readonly #unplaced: number[];
  /** Writes the steps that come before a return. */
  #storeResults = (): void => {};

  constructor(
    readonly module: ModuleTranslator,
    readonly declaration: PtxFunction,
    readonly isKernel: boolean,
  ) {
    this.#blocks = new BlockBuilder(declaration.line);
    this.#unplaced = [declaration.line];
  }

  /** The JavaScript function. A device function takes its stack, then its operands' addresses. */
  translate(name: string, body: readonly Statement[]): string {
    const { declaration, isKernel } = this;
    const scope = new Scope(this.module.scope);
    const operands = [...declaration.returns, ...declaration.params].map((param, index) => {
      this.#declareFormal(param, `a${index}`, scope);
      return `a${index}`;
    });
    const results = transferFormals("st", declaration.returns, scope);
    this.#storeResults = () => this.#block(results, scope);
    this.#block(transferFormals("ld", declaration.params, scope), scope);
    this.#block(body, scope);
    this.#storeResults();
    this.yields ||= this.module.functionsYield && (!isKernel || this.callees.size > 0);

    const nodes = structure(this.#blocks.finish());
    const code = allocateRegisters(nodes, emitControlFlow(nodes));
    const base = isKernel ? STACK_BASE : `stack+${this.frameAlignment - 1}&-${this.frameAlignment}`;
    // A call takes stack even with no variables, so that endless recursion is caught.
    const frame = `const frame=${base},top=frame+${
      isKernel ? this.frameBytes : Math.max(this.frameBytes, 16)
    };`;
    return `function${this.yields ? "*" : ""} ${name}(${
      isKernel ? "t" : ["t", "stack", ...operands]
    }){` +
      `const block=t.block;${frame}` +
      (isKernel ? "const params=block.params;" : `enterFunction(t,top,${declaration.line});`) +
      `let low=0,o=0,entry=0,m;\n${code}}`;
  }

  #block(statements: readonly Statement[], parent: Scope): void {
    const scope = new Scope(parent);
    const frameUsed = this.#frameUsed;
    for (const statement of statements) {
      if (statement.kind === "declaration") this.#declare(statement.variable, scope);
      else if (statement.kind === "targets") scope.define(statement.name, statement);
      else if (statement.kind === "label" && !scope.define(statement.name, { kind: "label" })) {
        throw new Refusal(statement.line, `${statement.name} is defined twice`);
      }
    }
    for (const statement of statements) {
      if (statement.kind === "block") this.#block(statement.statements, scope);
      else if (statement.kind === "instruction") this.#instruction(statement, scope);
      else if (statement.kind === "label") {
        this.#blocks.label(scope.find(statement.name) as Label, statement.line);
        this.#unplaced.push(statement.line);
      }
    }
    this.#frameUsed = frameUsed;
  }

  #declareFormal(param: PtxParam, address: string, scope: Scope): void {
    const { name, space, offset, size, line } = param;
    if (space === "reg" && !this.isKernel) {
      scope.define(name, this.#register(param));
      scope.define(slotName(name), { kind: "stack", address });
    } else if (space === "param") {
      scope.define(
        name,
        this.isKernel ? { kind: "kernelParam", offset, size } : { kind: "stack", address },
      );
    } else throw new Refusal(line, `${name} must be in .param`);
  }

  #declare(variable: PtxVariable, scope: Scope): void {
    const { name, space, line } = variable;
    if (space === "reg" && variable.range !== undefined) {
      return scope.defineRange(variable, () => this.#register(variable));
    }
    const meaning = space === "reg"
      ? this.#register(variable)
      : space === "local" || space === "param"
      ? this.#onStack(variable)
      : this.module.place(variable);
    if (!scope.define(name, meaning)) throw new Refusal(line, `${name} is defined twice`);
  }

  #register({ name, type, size, length, line }: PtxVariable): Meaning {
    const bits = type === "pred" ? 1 : 8 * size / (length ?? 1);
    if (!(bits <= 64) || ![undefined, 2, 4].includes(length)) {
      throw new Refusal(line, `the register ${name} is too wide to emulate`);
    }
    const scalar = (): Register => ({ kind: "register", word: this.#words += 2, bits });
    return length ? { kind: "vector", elements: Array.from({ length }, scalar) } : scalar();
  }

  #onStack({ size, alignment, line }: PtxVariable): Meaning {
    const offset = roundUp(this.#frameUsed, alignment);
    this.#frameUsed = offset + size;
    this.frameBytes = Math.max(this.frameBytes, this.#frameUsed);
    this.frameAlignment = Math.max(this.frameAlignment, alignment);
    if (Math.max(this.frameBytes, alignment) > MAX_LOCAL_BYTES) {
      throw new Refusal(line, `a thread has at most ${MAX_LOCAL_BYTES} bytes of local memory`);
    }
    return { kind: "stack", address: `(frame+${offset})` };
  }

  #instruction(instruction: Instruction, scope: Scope): void {
    const { opcode, line, source } = instruction;
    if (source) {
      for (const each of [...this.#unplaced.splice(0), line]) {
        this.module.sourceMap.add(each, source);
      }
    }
    const call = /^call\b/.test(opcode) && callThroughSlots(instruction, scope);
    if (call) return this.#block(call, scope);
    if (/^ret\b/.test(opcode)) this.#storeResults();
    const site: InstructionSite = new InstructionSite(instruction, scope, this);
    const semantics = findSemantics(opcode) ??
      site.refuse("is not an instruction that the emulator supports");
    this.yields ||= semantics.yields === true;
    this.#blocks.add(site.finish(semantics.emit(site)), line);
  }
}
