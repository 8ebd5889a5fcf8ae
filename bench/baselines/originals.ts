import type { Module } from "../../lib/cuda/code/module.ts";
import type { Context } from "../../lib/cuda/context.ts";
import { hasShared, sharedPath } from "../../tests/support/shared.ts";

/** One of the original modules, such as "bwdif.ptx", where they are at hand. */
export function loadOriginal(gpu: Context, file: string): Module | undefined {
  return hasShared ? gpu.load(Deno.readTextFileSync(sharedPath(`originals/${file}`))) : undefined;
}
