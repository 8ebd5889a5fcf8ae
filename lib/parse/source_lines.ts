// `.file` and `.loc` only help to place errors, so one that cannot be read is passed over.
import type { SourceLine } from "./syntax.ts";

const FILE = /^\.file\s+(\d+)\s+"([^"]*)"/;
const LOC = /^\.loc\s+(\d+)\s+(\d+)\s+(\d+)(?:\s*,[^,]*,\s*inlined_at\s+(\d+)\s+(\d+)\s+(\d+))?/;

/** Adds the file that a `.file` directive names. */
export function readFile(directive: string, files: Map<number, string>): void {
  const [, index, name] = FILE.exec(directive) ?? [];
  if (name !== undefined) files.set(Number(index), name.replaceAll("\\\\", "\\"));
}

/** Follows the `.loc` directives of one function. */
export class SourceLines {
  /** Where the next instruction comes from. */
  current?: SourceLine;
  /** By file, line and column, since `inlined_at` names a place that may itself be inlined. */
  readonly #latest = new Map<string, SourceLine>();

  read(directive: string): void {
    const [, file, line, column, ...call] = LOC.exec(directive) ?? [];
    const direct = call[0] === undefined
      ? undefined
      : this.#latest.get(call.join()) ?? { file: Number(call[0]), line: Number(call[1]) };
    const source = { file: Number(file), line: Number(line), caller: direct?.caller ?? direct };
    this.#latest.set([file, line, column].join(), source);
    // Line 0 marks code that belongs to no one line.
    this.current = source.line > 0 ? source : source.caller;
  }
}
