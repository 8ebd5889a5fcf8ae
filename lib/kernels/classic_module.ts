import { describe } from "../base/checks.ts";
import { Module } from "../cuda/code/module.ts";
import { Context } from "../cuda/context.ts";
import { type Builds, loadBuild } from "./builds.ts";

/** The module that a wrapper drives: the user's, or else Weft's own build. */
export async function classicModule(
  gpu: Context,
  module: Module | undefined,
  builds: Builds,
): Promise<Module> {
  if (!(gpu instanceof Context)) {
    throw new TypeError(`Cannot wrap a kernel: give a Context first, not ${describe(gpu)}`);
  }
  if (module === undefined) return await loadBuild(gpu, builds);
  if (module instanceof Module && module.context === gpu) return module;
  throw new TypeError("Cannot wrap a kernel: the module must be from this context's gpu.load");
}
