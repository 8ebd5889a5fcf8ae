import { Context } from "../cuda/context.ts";
import { NoGpuError } from "../driver/no_gpu.ts";
import { choose } from "../filters/choice.ts";
import type { RunOptions } from "./options.ts";

const OLDEST_COMPUTE_CAPABILITY = 61;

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
    throw error;
  });
}

/** Starts the driver, off the event loop, unless the options rule a GPU out. */
export async function chooseBackend({ backend = "auto", gpu }: RunOptions): Promise<Choice> {
  const choice = choose("back end", backend, ["auto", "cuda", "cpu"]);
  if (gpu && choice === "cpu") throw new TypeError('Cannot use both `gpu` and backend "cpu"');
  if (gpu || choice === "cpu") return { gpu };
  if (choice === "cuda") return { gpu: await openShared() };
  try {
    const gpu = await openShared();
    const { name, computeCapability } = gpu.device;
    return computeCapability >= OLDEST_COMPUTE_CAPABILITY
      ? { gpu, note: `Using the cuda back end (${name})` }
      : { note: `Using the cpu back end: ${name} is older than compute capability 6.1` };
  } catch (error) {
    if (!(error instanceof NoGpuError)) throw error;
    return { note: `Using the cpu back end. ${error.message}` };
  }
}
