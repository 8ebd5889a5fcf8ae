// Everything that a processing command prints. It all goes to stderr: stdout may carry frames.
import process from "node:process";
import type { Log } from "../base/log.ts";
import { describeProgress } from "../video/describe.ts";
import type { Progress } from "../video/options.ts";

/** Messages, and on a terminal one line of progress beneath them. */
export class Terminal implements Log, Disposable {
  /** Tells a run to name flags in its messages, where a script would hear of options. */
  readonly namesFlags = true;
  readonly #quiet: boolean;
  readonly #verbose: boolean;
  readonly #said = new Set<string>();
  #warnings = new Set<string>();
  #subject?: string;
  #showingProgress = false;

  constructor({ quiet = false, verbose = false }: { quiet?: boolean; verbose?: boolean }) {
    this.#quiet = quiet;
    this.#verbose = verbose;
  }

  /** The warnings so far, or since `turnTo`. */
  get warnings(): string[] {
    return [...this.#warnings];
  }

  /** Starts on one of several files. Each warning and failure from now on will name it. */
  turnTo(input: string): void {
    this.#subject = input;
    this.#warnings = new Set();
    this.#said.clear();
  }

  /** Tells of a failure after which the command goes on. */
  fail(message: string): void {
    this.#say(this.#naming(message));
  }

  warn(message: string): void {
    this.#warnings.add(message);
    this.#say(`warning: ${this.#naming(message)}`);
  }

  #naming(message: string): string {
    return message.includes(this.#subject ?? "") ? message : `${this.#subject}: ${message}`;
  }

  note(message: string): void {
    if (!this.#quiet) this.#say(message);
  }

  debug(message: string): void {
    if (this.#verbose) this.#say(message);
  }

  showProgress(progress: Progress): void {
    if (this.#quiet || !Deno.stderr.isTerminal()) return;
    process.stderr.write(`\r${describeProgress(progress)}\x1b[K`);
    this.#showingProgress = true;
  }

  clearProgress(): void {
    if (this.#showingProgress) process.stderr.write("\r\x1b[K");
    this.#showingProgress = false;
  }

  [Symbol.dispose](): void {
    this.clearProgress();
  }

  // A command that reads its input twice would otherwise say everything twice.
  #say(message: string): void {
    if (this.#said.has(message)) return;
    this.#said.add(message);
    this.clearProgress();
    console.error("weft: %s", message);
  }
}
