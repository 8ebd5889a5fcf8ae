// A user's function of numbers, and what the compiler makes of it.
import { describe } from "../base/checks.ts";
import { flatten, type Statement } from "../compiler/form.ts";
import { infer } from "../compiler/infer/mod.ts";
import {
  Instruction,
  lowerFunction,
  type Program,
  scopeOf,
  Separate,
  type Uses,
} from "../compiler/lower/mod.ts";
import { callersPlace } from "../compiler/origin.ts";
import { cache, keyOf } from "../compiler/own_kernels.ts";
import type { Callable } from "../compiler/parse.ts";
import { Refusal } from "../compiler/refusal.ts";
import { f32, f64, i32, type NumberType, u32, u8 } from "../cuda/types/scalars.ts";

/** What a callback does with arguments of certain types. */
export interface Analysis {
  readonly program: Program;
  /** The type that holds its result. A boolean is a `u8`. */
  readonly gives: NumberType;
  /** Whether it indexes anything, and so may do it wrongly. */
  readonly indexes: boolean;
  origin(): string;
}

const HOLDERS = { pred: u8, s32: i32, u32, s64: f64, f32, f64 };
const analyses = cache<Analysis>();
// A key goes into others at every call, so a short one stands for the text.
const shortKeys = cache<string>();
let keysMade = 0;

export class Callback {
  /** The same for every function of this text and these `uses`. */
  readonly key: string;
  /** As a kernel's `uses` takes it. */
  readonly compiled: Separate;

  constructor(action: string, fn: Callable, uses?: Uses) {
    if (typeof fn !== "function") {
      throw new TypeError(
        `Cannot ${action}: expected a function such as (x) => 2 * x, not ${describe(fn)}`,
      );
    }
    this.key = shortKeys(uses ? `${fn}${keyOf(uses)}` : `${fn}`, () => `#${keysMade++}`);
    this.compiled = new Separate(fn, uses ?? {});
  }

  /** Throws a `CompileError` if it is outside the kernel language. */
  analyse(types: readonly NumberType[]): Analysis {
    return analyses(types.reduce((key, { name }) => key + name, this.key), () => {
      const origin = callersPlace();
      const callback = this.compiled as unknown as (...values: number[]) => number;
      const call = (...values: number[]): number => callback(...values);
      try {
        const program = lowerFunction(call, types, scopeOf({ callback }));
        infer(program.body);
        const gives = HOLDERS[program.result!.kind === "variable" ? program.result!.type : "pred"];
        const indexes = flatten(program.body).some((statement: Statement) => "array" in statement);
        return { program, gives, indexes, origin };
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        if (error.source.text !== `${call}`) throw error.explain(origin());
        // Its result is at fault, and `call` is none of the user's.
        const remedy =
          `Return a number or a boolean, from at most ${types.length} of its arguments`;
        throw new Refusal({ text: `${this.compiled.fn}` }, error.problem, remedy).explain(origin());
      }
    });
  }
}

/** `thread.f64`, for a function that has no `thread`. */
export const widen = new Instruction("f64", 1) as unknown as (value: number) => number;

/** Gives its argument. */
export const UNCHANGED = new Callback("", (value: number) => value);
