// What a plan's `gpu` comes to, where a run can do the same with less work.
import type { Conversion } from "./pixels/conversion.ts";
import type { Plan } from "./step.ts";

type Gpu = NonNullable<Plan["gpu"]>;

export interface Shortcut {
  /** Work on each pixel, which can share a kernel with its neighbours'. */
  readonly conversion?: Conversion;
  /** The corner of the input's part that is the output, and so needs no copy. */
  readonly corner?: { readonly x: number; readonly y: number };
}

/** By `gpu`, so that a step which hands on a plan keeps its shortcut, unless it replaces that. */
export const shortcuts = new WeakMap<Gpu, Shortcut>();

/**
 * Marks a plan's `gpu` as one that can read a part of a larger frame, so that a `crop` before it need
 * not copy. The part's rows start on 32-byte boundaries, but its pitch may be any.
 */
export function takingViews(gpu: Gpu, shortcut: Shortcut = {}): Gpu {
  shortcuts.set(gpu, shortcut);
  return gpu;
}

/** Whether a plan's `gpu` is so marked. */
export function takesViews({ gpu }: Plan): boolean {
  return gpu !== undefined && shortcuts.has(gpu);
}
