import { basename, dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { optionalEnv } from "../../../ffi/permissions.ts";
import type { Log } from "../../base/log.ts";
import { allOf } from "../all_of.ts";
import { atExit } from "../system/at_exit.ts";
import type { WorkingFolder } from "../system/paths.ts";
import { ignoresHangUp } from "../system/signals.ts";
import { explain } from "../system/system_error.ts";
import { type LogLine, parseLogLine } from "./log_line.ts";

/** How to run one of ffmpeg's programs. */
export interface ToolOptions extends WorkingFolder {
  /** The ffmpeg program, with ffprobe beside it. */
  readonly ffmpeg?: string;
  readonly log?: Log;
  /** Kills the process. */
  readonly signal?: AbortSignal;
}

/** One run of ffmpeg or ffprobe. */
export interface Invocation {
  readonly tool: "ffmpeg" | "ffprobe";
  readonly args: readonly string[];
  /** Starts each error message, as in "Cannot read a.mkv". */
  readonly action: string;
  readonly stdin?: "piped";
  readonly stdout?: "piped" | "inherit";
  /** Hears every line of its log. */
  onLine?(line: LogLine): void;
  /** Hears that its log has ended. */
  onEnd?(): void;
}

/** ffmpeg or ffprobe is not installed. */
export class MissingToolError extends Error {}

// The first errors name the cause, and the last ones say where it stopped.
const FIRST_ERRORS = 2;
const LAST_ERRORS = 2;

/** A running ffmpeg or ffprobe. Disposing it kills it and waits until it has gone. */
export class ToolProcess implements AsyncDisposable {
  readonly child: Deno.ChildProcess;
  readonly #invocation: Invocation;
  readonly #signal?: AbortSignal;
  readonly #errors: string[] = [];
  readonly #status: Promise<Deno.CommandStatus>;
  #hasExited = false;
  #waits = 0;

  constructor(invocation: Invocation, options: ToolOptions) {
    const { tool, args, action, stdin = "null", stdout = "null" } = invocation;
    const program = toolPath(tool, options.ffmpeg);
    options.signal?.throwIfAborted();
    options.log?.debug([program, ...args].map(quoted).join(" "));
    try {
      const env = { AV_LOG_FORCE_NOCOLOR: "1" };
      this.child = new Deno.Command(program, {
        args: [...args],
        cwd: options.cwd,
        // A closing terminal signals the whole job, and the tool does not inherit `nohup`.
        detached: ignoresHangUp(),
        env,
        stdin,
        stdout,
        stderr: "piped",
      })
        .spawn();
    } catch (error) {
      if (!(error instanceof Deno.errors.NotFound)) {
        throw explain(`${action} with ${program}`, error);
      }
      throw new MissingToolError(
        `${action}: it needs ${tool}, and ${JSON.stringify(program)} was not found; install ` +
          "ffmpeg, or set WEFT_FFMPEG to its path",
      );
    }
    this.#invocation = invocation;
    this.#signal = options.signal;
    this.#signal?.addEventListener("abort", this.#kill);
    const exitGuard = atExit(this.#kill);
    const exited = this.child.status.finally(() => {
      exitGuard[Symbol.dispose]();
      this.#hasExited = true;
      this.#signal?.removeEventListener("abort", this.#kill);
    });
    this.#status = Promise.all([exited, this.#readLog()]).then(([status]) => status);
  }

  /**
   * Waits for something that needs the tool. From then on, it keeps the program running only during
   * such waits, so a script can end with a clip half read.
   */
  async waitFor<T>(work: Promise<T>): Promise<T> {
    if (this.#waits++ === 0) this.child.ref();
    try {
      return await work;
    } finally {
      if (--this.#waits === 0) this.child.unref();
    }
  }

  /** Waits for the end, and throws in the tool's own words if it failed. */
  async succeeded(): Promise<void> {
    const { success, code, signal } = await this.waitFor(this.#status);
    this.#signal?.throwIfAborted();
    if (signal === "SIGXFSZ") throw new Error(`${this.#invocation.action}: file too large`);
    if (!success) throw this.failure(signal ? `was killed by ${signal}` : "failed", code);
  }

  /** An error that quotes what the tool said. */
  failure(what: string, code?: number): Error {
    const { action, tool } = this.#invocation;
    const words = this.#errors.join("; ");
    const detail = words
      ? `: ${words}`
      : what === "failed" && code
      ? ` with exit code ${code}`
      : "";
    return new Error(`${action}: ${tool} ${what}${detail}`);
  }

  async #readLog(): Promise<void> {
    try {
      for await (const line of textLines(this.child.stderr)) this.#hear(line);
    } finally {
      this.#invocation.onEnd?.();
    }
  }

  #hear(text: string): void {
    const line = parseLogLine(text);
    if (line.text === "") return;
    this.#invocation.onLine?.(line);
    if (line.level !== "error" && line.level !== undefined) return;
    const words = line.text.replace(/\.$/, "");
    if (this.#errors.includes(words) || AFTERMATH.test(words)) return;
    if (this.#errors.push(words) > FIRST_ERRORS + LAST_ERRORS) this.#errors.splice(FIRST_ERRORS, 1);
  }

  // ffmpeg answers gentler signals by finishing its output, which can take long or block on a pipe.
  readonly #kill = (): void => {
    try {
      if (!this.#hasExited) this.child.kill("SIGKILL");
    } catch {
      // It ended by itself in the meantime.
    }
  };

  async [Symbol.asyncDispose](): Promise<void> {
    this.#kill();
    await this.waitFor(this.#status);
  }
}

// Lines that follow any failure and say nothing of its cause.
const AFTERMATH =
  /^(Conversion failed|Task finished with|Terminating thread|Nothing was written|Could not open encoder before|Error sending frames)/;

/** The lines of a tool's output, as they come. */
export async function* textLines(stream: ReadableStream<Uint8Array>): AsyncGenerator<string> {
  const input = Readable.from(stream);
  try {
    yield* createInterface({ input, crlfDelay: Infinity });
  } finally {
    input.destroy();
  }
}

/** Runs a tool to its end and gives what it printed. */
export async function toolOutput(invocation: Invocation, options: ToolOptions): Promise<string> {
  await using process = new ToolProcess({ ...invocation, stdout: "piped" }, options);
  const text = await new Response(process.child.stdout).text();
  await process.succeeded();
  return text;
}

/** Runs tools side by side. All have ended before a failure is thrown. */
export function toolOutputs(
  invocations: readonly Invocation[],
  options: ToolOptions,
): Promise<string[]> {
  return allOf(invocations.map((invocation) => toolOutput(invocation, options)));
}

/** The program to run for a tool. */
export function toolPath(tool: Invocation["tool"], ffmpeg = optionalEnv("WEFT_FFMPEG")): string {
  if (!ffmpeg) return tool;
  if (tool === "ffmpeg") return ffmpeg;
  const name = basename(ffmpeg);
  const sibling = name.includes("ffmpeg") ? name.replace("ffmpeg", tool) : tool;
  return name === ffmpeg ? sibling : join(dirname(ffmpeg), sibling);
}

/** An argument as a shell would need it, so that a logged command can be pasted. */
function quoted(argument: string): string {
  return /^[\w@%+=:,./-]+$/.test(argument) ? argument : `'${argument.replaceAll("'", `'\\''`)}'`;
}
