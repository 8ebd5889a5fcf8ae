import { join } from "node:path";
import process from "node:process";
import { format } from "node:util";
import { main } from "../../lib/cli/main.ts";

/** The command's entry point. */
export const CLI = join(import.meta.dirname!, "../../cli.ts");

interface Options {
  readonly stdin?: Uint8Array;
  readonly cwd?: string;
  readonly env?: Record<string, string>;
}

/** Starts the command with all three streams piped. */
export function spawnWeft(args: readonly string[], { cwd, env }: Options = {}): Deno.ChildProcess {
  return new Deno.Command(Deno.execPath(), {
    // --quiet keeps what Deno says of its own downloads out of stderr.
    args: ["run", "--quiet", "-A", CLI, ...args],
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
    cwd,
    env: { NO_COLOR: "1", ...env },
  }).spawn();
}

/** Runs the command to its end. */
export async function weft(args: readonly string[], options: Options = {}) {
  const child = spawnWeft(args, options);
  // A command that fails early does not read all its input.
  const fed = ReadableStream.from(options.stdin ? [options.stdin] : []).pipeTo(child.stdin)
    .catch(() => {});
  const { code, stdout, stderr } = await child.output();
  await fed;
  const text = new TextDecoder();
  return { code, bytes: stdout, stdout: text.decode(stdout), stderr: text.decode(stderr) };
}

/** The words of a command line, with those that name a file put in `folder`. */
export function argumentsIn(folder: string, line: string): string[] {
  return line.split(" ").map((word) => /\.[a-z]\w+$/i.test(word) ? join(folder, word) : word);
}

let latest: Promise<unknown> = Promise.resolve();

/**
 * Runs the command without the cost of starting Deno. It has no pipes, and no folder or signals of
 * its own: those need `weft`. Runs take turns, since each borrows the console.
 */
export function weftInProcess(args: readonly string[], { env }: Pick<Options, "env"> = {}) {
  const run = latest.then(() => runMain(args, env));
  latest = run.catch(() => {});
  return run;
}

async function runMain(args: readonly string[], env: Options["env"]) {
  const printed = { stdout: "", stderr: "" };
  using restore = new DisposableStack();
  const replace = <T, K extends keyof T>(object: T, key: K, value: T[K]) => {
    restore.adopt(object[key], (original) => void (object[key] = original));
    object[key] = value;
  };
  const methods = [["log", "stdout"], ["warn", "stderr"], ["error", "stderr"]] as const;
  for (const [method, stream] of methods) {
    replace(console, method, (...parts) => printed[stream] += `${format(...parts)}\n`);
  }
  for (const stream of ["stdout", "stderr"] as const) {
    replace(process[stream], "write", (text) => Boolean(printed[stream] += text));
  }
  // Setting a variable would reach the tests that run on other threads.
  const { get } = Deno.env;
  replace(Deno.env, "get", (name) => env?.[name] ?? get(name));
  return { code: await main(args), ...printed };
}
