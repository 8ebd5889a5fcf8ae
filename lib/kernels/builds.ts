import type { Module } from "../cuda/code/module.ts";
import type { Context } from "../cuda/context.ts";

/** The generated PTX of one CUDA source, for each target, newest first. */
export type Builds = readonly { target: number; load(): Promise<{ ptx: string }> }[];

const loaded = new WeakMap<Context, Map<Builds[number], Promise<Module>>>();
const targetLimits = new WeakMap<Context, number>();

/** Makes a context take builds for `target` or older, so that tests reach every variant. */
export function limitTarget(gpu: Context, target: number): void {
  targetLimits.set(gpu, target);
}

/** Loads the newest build that the device runs, once for each context, which owns it. */
export async function loadBuild(gpu: Context, builds: Builds): Promise<Module> {
  const { name, computeCapability } = gpu.device;
  const limit = Math.min(computeCapability, targetLimits.get(gpu) ?? Infinity);
  const build = builds.find(({ target }) => target <= limit);
  if (!build) {
    throw new Error(
      `Cannot run Weft's kernels on ${name}: they need compute capability 6.1, ` +
        `and it has ${(computeCapability / 10).toFixed(1)}`,
    );
  }
  const modules = loaded.getOrInsertComputed(gpu, () => new Map());
  return await modules.getOrInsertComputed(build, async () => gpu.load((await build.load()).ptx));
}
