// One function of a position, which the CPU calls in a loop and the GPU runs as a kernel.
import type { Axes, InBody } from "../../compiler/body_types.ts";
import { kernel, type TypeScriptKernel } from "../../compiler/kernel.ts";
import type { Fields } from "../../cuda/types/parameters.ts";

/** What a pass's function is given. */
export type Given<P> = { readonly [Name in keyof P]: InBody<P[Name]> };

/** Work that is the same at every position of a grid, where no position waits for another. */
export interface Pass<P extends Fields> {
  readonly body: (given: Given<P>, at: Axes) => void;
  readonly kernel: TypeScriptKernel<P>;
}

/** Its kernel has no index checks, so the body must keep its own indexes in range. */
export function definePass<P extends Fields>(
  parameters: P,
  body: (given: Given<NoInfer<P>>, at: Axes) => void,
  uses: Readonly<Record<string, unknown>> = {},
): Pass<P> {
  return { body, kernel: kernel(parameters, body, { uses: { clamp, ...uses }, checked: false }) };
}

/** Every pass may use this. */
export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}
