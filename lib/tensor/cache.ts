// Kernels, and what is known of callbacks, are kept by all that decides them.
import type { KernelBody } from "../compiler/body_types.ts";
import { TypeScriptKernel } from "../compiler/kernel.ts";
import { scopeOf, type Uses } from "../compiler/lower/mod.ts";
import type { LaunchOptions } from "../cuda/code/launch_shape.ts";
import type { Fields } from "../cuda/types/parameters.ts";

/** A script that changes `uses` at every call would otherwise keep every kernel. */
const MOST_KEPT = 1024;

/** Keeps what `make` gives for each key, and forgets what has gone longest unused. */
export function cache<T>(): (key: string, make: () => T) => T {
  const kept = new Map<string, T>();
  return (key, make) => {
    const found = kept.get(key);
    if (found !== undefined && kept.size < MOST_KEPT) return found;
    const value = found ?? make();
    if (kept.size >= MOST_KEPT && !kept.delete(key)) kept.delete(kept.keys().next().value!);
    kept.set(key, value);
    return value;
  };
}

/** One of the kernels in `kernels/`, fitted to its types. */
export interface Recipe {
  readonly parameters: Fields;
  readonly body: (args: never, thread: Parameters<KernelBody<Fields>>[1]) => unknown;
  readonly uses: Uses;
  /** Whether it has indexes that are the user's. Weft's own need no checks. */
  readonly checked?: boolean;
  readonly leastBlocks?: number;
  /** Where the user's part of it is. */
  readonly origin?: () => string;
}

/** Its arguments are put together at run time, so the editor cannot check them. */
export interface OwnKernel {
  launch(args: object, shape: LaunchOptions): void;
}

const kernels = cache<OwnKernel>();

/** `key` names all that `recipe` depends on. */
export function ownKernel(name: string, key: string, recipe: () => Recipe): OwnKernel {
  return kernels(name + key, () => {
    const { checked = false, origin = () => `Tensor's ${name}`, ...rest } = recipe();
    const scope = scopeOf(rest.uses);
    return new TypeScriptKernel({
      ...rest,
      name,
      scope,
      checked,
      disciplined: !checked,
      origin,
    }) as unknown as OwnKernel;
  });
}
