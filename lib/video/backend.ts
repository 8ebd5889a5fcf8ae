import { matchChoice } from "../base/checks.ts";
import { Context } from "../cuda/context.ts";
import { gpuOrReason, withoutAdvice } from "../cuda/opening.ts";
import type { RunOptions } from "./options.ts";

/** The device to run on, or why there is none. */
export interface Choice {
  readonly gpu?: Context;
  /** What to tell a user who left the choice to us. */
  readonly note?: string;
}

// Opening a device takes about half a second, so every run in the process shares one context.
let shared: Promise<Context> | undefined;

function openShared(): Promise<Context> {
  return shared ??= Context.openAsync().catch((error) => {
    shared = undefined;
    throw withoutAdvice(error);
  });
}

/** Starts the driver, off the event loop, unless the options rule a GPU out. */
export async function chooseBackend({ backend = "auto", gpu }: RunOptions): Promise<Choice> {
  const choice = matchChoice("backend", backend, ["auto", "cuda", "cpu"]);
  if (gpu && choice === "cpu") throw new TypeError('Cannot use both `gpu` and backend "cpu"');
  if (gpu || choice === "cpu") return { gpu };
  if (choice === "cuda") return { gpu: await openShared() };
  const opened = await gpuOrReason(openShared(), { keepOpen: true });
  return typeof opened === "string"
    ? { note: `Using the cpu back end. ${opened}` }
    : { gpu: opened, note: `Using the cuda back end (${opened.device.name})` };
}
