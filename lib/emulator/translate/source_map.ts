import type { SourceLine } from "../../parse/mod.ts";

/** Tells which line of the source each line of a module's PTX came from. */
export class SourceMap {
  readonly #sources = new Map<number, SourceLine>();

  constructor(readonly files: ReadonlyMap<number, string>) {}

  add(ptxLine: number, source: SourceLine): void {
    this.#sources.set(ptxLine, source);
  }

  /** Such as "scan.cu:12", or "sum.cuh:3 inlined at scan.cu:12". */
  sourceOf(ptxLine: number): string | undefined {
    const source = this.#sources.get(ptxLine);
    if (!source || !this.files.has(source.file)) return undefined;
    const name = ({ file, line }: SourceLine) => `${this.files.get(file) ?? "?"}:${line}`;
    return source.caller ? `${name(source)} inlined at ${name(source.caller)}` : name(source);
  }

  /** Such as "scan.cu:12, PTX line 80". */
  describe(ptxLine: number): string {
    const source = this.sourceOf(ptxLine);
    return `${source ? `${source}, ` : ""}PTX line ${ptxLine}`;
  }

  /** A second line in a message: "line 80", and the source's after it. */
  mention(ptxLine: number): string {
    const source = this.sourceOf(ptxLine);
    return source ? `PTX line ${ptxLine} (${source})` : `line ${ptxLine}`;
  }
}
