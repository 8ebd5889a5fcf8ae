import { CompileError } from "../driver/compile_error.ts";
import type { Source } from "./form.ts";

/** Something outside the language. The stages throw it, and the kernel adds its file. */
export class Refusal extends Error {
  constructor(readonly source: Source, readonly problem: string, readonly remedy: string) {
    super(problem);
  }

  /** The error that the user sees, for the kernel made at `origin`. */
  explain(origin: string): CompileError {
    const log = `${this.problem}${quote(this.source)}\n${this.remedy}.`;
    return new CompileError(`the kernel at ${origin}`, log, {});
  }
}

/** The end of a sentence about a statement, and the statement on a line of its own. */
export function quote({ text, helper }: Source): string {
  return `, in${helper ? ` the helper ${helper}` : ""}:\n    ${text}`;
}
