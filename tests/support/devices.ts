import { Context } from "../../lib/cuda/context.ts";
import { emulator } from "../../lib/emulator/mod.ts";
import { assert } from "./assert.ts";

function openIfPresent(): Context | undefined {
  try {
    return Context.open();
  } catch (error) {
    // On a GPU host, a broken binding must not pass as "no GPU, all skipped".
    if (Deno.env.get("WEFT_REQUIRE_GPU")) throw error;
  }
}

/** Keeps the driver started between tests. It is exported so that no collection closes it. */
export const heldOpen = openIfPresent();

/** Whether this machine has a working CUDA device. */
export const hasGpu = heldOpen !== undefined;

type Body = (gpu: Context) => void | Promise<void>;

/** Suites are threads of one process, where one's decoder would spoil another's capture. */
async function takeTurn(decodes: boolean): Promise<Disposable> {
  const file = await Deno.open(import.meta.filename!);
  await file.lock(decodes);
  return file;
}

/** A test of what only hardware has. It must say if it `decodes` video there. */
export function gpuTest(name: string, body: Body, { ignore = false, decodes = false } = {}): void {
  Deno.test(`${name} [cuda]`, { ignore: ignore || !hasGpu }, async () => {
    using _ = await takeTurn(decodes);
    using gpu = Context.open();
    await body(gpu);
  });
}

/** One test, run on the emulator, where a race fails it unless it `mayRace`, and on the GPU. */
export function deviceTest(
  name: string,
  body: Body,
  { ignore = false, mayRace = false } = {},
): void {
  Deno.test(`${name} [emulator]`, { ignore }, async () => {
    using gpu = Context.open({ driver: emulator({ warn: assert.fail, detectRaces: !mayRace }) });
    await body(gpu);
  });
  gpuTest(name, body, { ignore });
}
