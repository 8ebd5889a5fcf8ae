import { isStandardOutput } from "../io/system/output_file.ts";
import { interruptions } from "./interruptions.ts";
import { type Job, outcomeForJson } from "./outcome.ts";
import type { ProcessingFlags } from "./processing.ts";
import { runTask, type Setting } from "./run_task.ts";
import { checkNumbered } from "./shared_flags.ts";
import { Terminal } from "./terminal.ts";
import { UsageError } from "./values.ts";

/** Runs a command of the form "weft NAME IN OUT". */
export async function runFile(
  job: Job,
  flags: ProcessingFlags,
  chooseSteps: Setting["chooseSteps"],
): Promise<void> {
  checkNumbered(flags, [job.input], [job.output]);
  using log = new Terminal(flags);
  using interrupt = interruptions();
  const outcome = await runTask(job, { flags, log, signal: interrupt.signal, chooseSteps });
  log.clearProgress();
  if (flags.json && !(outcome.error instanceof UsageError)) {
    const print = isStandardOutput(job.output) ? console.error : console.log;
    print("%s", JSON.stringify(outcomeForJson(outcome)));
  }
  if (outcome.status !== "done") throw outcome.error;
}
