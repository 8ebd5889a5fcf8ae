import { join } from "node:path";
import { PARTIAL_NAME } from "../io/system/partial.ts";
import { fileIdentity, fileVersion } from "../io/system/paths.ts";
import { explained } from "../io/system/system_error.ts";
import { folderJobs, leadingFile } from "./folder_jobs.ts";
import { interruptions } from "./interruptions.ts";
import {
  type Job,
  messageOf,
  type Outcome,
  outcomeForJson,
  outcomeTable,
  SomeFailed,
  totals,
} from "./outcome.ts";
import type { ProcessingFlags } from "./processing.ts";
import { runTask, type Setting } from "./run_task.ts";
import { Terminal } from "./terminal.ts";
import { UsageError } from "./values.ts";

// An output appears only when it is complete, so being there shows that it is finished. The exception
// is one whose input was damaged or still growing. It gets this date, which every file system can
// store, so that the next run knows to make it again.
const UNFINISHED = new Date("1980-01-02T00:00:00Z");

/** What an earlier run left of a job. */
type Earlier = "finished" | "unfinished" | "nothing";

/** Runs a command that has --out-dir, on one file after another. */
export async function runFolder(
  paths: readonly string[],
  flags: ProcessingFlags,
  chooseSteps: Setting["chooseSteps"],
): Promise<void> {
  using log = new Terminal(flags);
  const jobs = await folderJobs(paths, flags, log);
  const earlier: Earlier[] = [];
  for (const job of jobs) earlier.push(await leftAt(leadingFile(job.output, flags)));
  await using _folder = await outputFolder(flags.outDir!, log);
  using interrupt = interruptions();
  const { signal } = interrupt;

  const outcomes: Outcome[] = [];
  const written = new Set<string | undefined>();
  for (const [index, job] of jobs.entries()) {
    if (signal.aborted) break;
    if (earlier[index] === "finished" && !flags.force) {
      outcomes.push({ ...job, status: "skipped", warnings: [] });
      continue;
    }
    log.turnTo(job.input);
    log.note(`[${index + 1}/${jobs.length}] ${job.input} to ${job.output}`);
    // Where a file system ignores case, two names that differ can be one file.
    const isTaken = written.has(await fileIdentity(job.output) ?? "");
    const force = !isTaken && (flags.force || earlier[index] === "unfinished");
    const outcome = await runJob(job, { flags: { ...flags, force }, log, signal, chooseSteps });
    if (outcome.report) written.add(await fileIdentity(job.output));
    outcomes.push(outcome);
  }

  log.clearProgress();
  const counts = totals(outcomes);
  const json = () => JSON.stringify({ ...counts, files: outcomes.map(outcomeForJson) });
  console.log("%s", flags.json ? json() : outcomeTable(outcomes));
  signal.throwIfAborted();
  if (counts.failed + counts.damaged > 0) throw new SomeFailed();
}

async function runJob(job: Job, setting: Setting): Promise<Outcome> {
  const { flags, log, signal } = setting;
  const version = await fileVersion(job.input);
  const outcome = await runTask(job, setting);
  const { status, error, report } = outcome;
  // The flags are wrong for every file.
  if (error instanceof UsageError) throw error;
  if (status !== "done" && !signal.aborted) log.fail(messageOf(error));
  if (error instanceof Error && error.stack) log.debug(error.stack);
  if (report && (status !== "done" || await fileVersion(job.input) !== version)) {
    await Deno.utime(leadingFile(job.output, flags), UNFINISHED, UNFINISHED)
      .catch(() => log.warn(`Remove ${job.output} to have the next run make it again`));
  }
  return outcome;
}

async function leftAt(output: string): Promise<Earlier> {
  const info = await Deno.stat(output).catch(() => undefined);
  if (!info?.isFile || info.size === 0) return "nothing";
  return info.mtime?.getTime() === UNFINISHED.getTime() ? "unfinished" : "finished";
}

/** Makes the folder if need be, and takes it away again if nothing has been put in it. */
async function outputFolder(path: string, log: Terminal): Promise<AsyncDisposable> {
  const undo = new AsyncDisposableStack();
  const entries = await Array.fromAsync(Deno.readDir(path)).catch(() => undefined);
  if (!entries) {
    await explained(`Cannot make the folder ${path}`, () => Deno.mkdir(path, { recursive: true }));
    undo.defer(() => Deno.remove(path).catch(() => {}));
  }
  for (const { name } of entries?.filter(({ name }) => PARTIAL_NAME.test(name)) ?? []) {
    log.warn(`${join(path, name)} is unfinished: unless another run is writing it, remove it`);
  }
  return undo;
}
