// `Math` for kernels. NVIDIA's own library comes with the toolkit, so these are written in the
// kernel language, and go through the compiler when a kernel first calls them.
import { f32, f64 } from "../../cuda/types/scalars.ts";
import type { FloatType } from "../form.ts";
import { infer } from "../infer/mod.ts";
import { Instruction, lowerFunction, type Program, type Scope, scopeOf } from "../lower/mod.ts";
import type { Callable } from "../parse.ts";
import * as exponential from "./exponential.ts";
import { constantsFor, LEADING_ZEROS } from "./hardware.ts";
import * as logarithm from "./logarithm.ts";
import * as parts from "./parts.ts";
import * as power from "./power.ts";
import * as trigonometry from "./trigonometry.ts";

const FUNCTIONS: Record<string, Callable> = {
  ...parts,
  ...exponential,
  ...logarithm,
  ...power,
  ...trigonometry,
};

const scopes = new Map<FloatType, Scope>();

function scopeFor(width: FloatType): Scope {
  const machine = {
    ...constantsFor(width),
    fma: new Instruction("fma", 3),
    nearest: new Instruction("nearest", 1),
    highWord: new Instruction("highWord", 1),
    fromHighWord: new Instruction("fromHighWord", 1),
  };
  return scopeOf({ ...FUNCTIONS, LEADING_ZEROS, machine });
}

/** One function, typed. */
export function libraryProgram(
  name: string,
  width: FloatType,
): { program: Program; arity: number } {
  const scope = scopes.getOrInsertComputed(width, scopeFor);
  const fn = FUNCTIONS[name]!;
  const arity = fn.length - 1;
  const types = Array(arity).fill({ f32, f64 }[width]);
  const program = lowerFunction(fn, types, scope, [scope.cells.get("machine")!.value!]);
  infer(program.body, width);
  return { program, arity };
}
