import { emulator, type EmulatorOptions } from "../../lib/emulator/mod.ts";
import { Context, type LaunchOptions, ptr, u32 } from "../../mod.ts";
import { assert } from "../support/assert.ts";

/** A context in which a race is an error, unless `warn` is given. */
export const emulated = (options?: EmulatorOptions): Context =>
  Context.open({ driver: emulator({ warn: assert.fail, ...options }) });

/**
 * A module whose kernel `k` runs `body` from line 2, with its argument in `data`, and `%tid.x` and
 * `%ctaid.x` in `i` and `block`.
 */
export function moduleOf(body: string, declarations = ""): string {
  return `.version 8.0 .target sm_90 .address_size 64 ${declarations} ` +
    ".entry k(.param .u64 arg) { .reg .b32 i, block, x, y; .reg .b64 data, at; .reg .pred p; " +
    `ld.param.u64 data, [arg]; mov.u32 i, %tid.x; mov.u32 block, %ctaid.x;\n${body}\nret; }`;
}

/** Runs such a module on 64 words of zeros, and returns them. */
export async function runModule(
  gpu: Context,
  ptx: string,
  shape: LaunchOptions = { grid: 1, block: 1 },
): Promise<Uint32Array> {
  using module = gpu.load(ptx);
  using data = gpu.upload(new Uint32Array(64));
  module.kernel("k", { data: ptr(u32) }).launch({ data }, shape);
  return await data.read();
}
