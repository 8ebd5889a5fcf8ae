// Compiled code on disk, under a digest of all that decides it. A cache that fails is only slow.
import type { Nvrtc, NvrtcOutput, NvrtcProgram } from "../../../ffi/nvrtc.ts";
import { mayAccess, optionalEnv } from "../../../ffi/permissions.ts";
import type { Includes } from "./includes.ts";
import type { Compiled } from "./module.ts";

/** All that compiling a program gives. */
export type Build = NvrtcOutput & Compiled;

/** Raise it when an entry's form changes, or what Weft adds to a program, such as its headers. */
const REVISION = 2;

/** The output for `program`, from the cache or else from `compile`. */
export function cached(
  choice: string | boolean | undefined,
  nvrtc: Nvrtc,
  program: NvrtcProgram,
  includes: Includes,
  compile: () => Build,
): Build {
  const folder = choice === true || choice === undefined ? defaultFolder() : choice;
  if (!folder || !mayAccess("read", folder) || !includes.complete) return compile();
  const { version, includePaths } = nvrtc;
  const key = [REVISION, nvrtc.path, version, includePaths, program, [...includes.files]];
  // Importing node:crypto would slow the start of every script, compiling or not.
  const digest = process.getBuiltinModule("node:crypto").createHash("sha256")
    .update(JSON.stringify(key)).digest("hex");
  const path = `${folder}/${digest}.json`;
  const hit = read(path);
  if (hit) return hit;
  const output = compile();
  if (mayAccess("write", folder)) write(folder, path, output);
  return output;
}

function defaultFolder(): string | undefined {
  const home = optionalEnv("HOME");
  const caches = optionalEnv("XDG_CACHE_HOME") ?? optionalEnv("LOCALAPPDATA") ??
    (home && `${home}/.cache`);
  return optionalEnv("WEFT_CACHE_DIR") ?? (caches && `${caches}/weft`);
}

function read(path: string): Build | undefined {
  try {
    const { cubin, ...others } = JSON.parse(Deno.readTextFileSync(path));
    return { ...others, cubin: Uint8Array.fromBase64(cubin) };
  } catch {
    return undefined;
  }
}

/** Another process sees the whole entry or none of it. */
function write(folder: string, path: string, output: Build): void {
  const partial = `${path}.${crypto.randomUUID()}.tmp`;
  try {
    Deno.mkdirSync(folder, { recursive: true });
    try {
      Deno.writeTextFileSync(
        partial,
        JSON.stringify({ ...output, cubin: output.cubin.toBase64() }),
      );
      Deno.renameSync(partial, path);
    } catch {
      Deno.removeSync(partial);
    }
  } catch {
    // The folder is read-only or the disk is full.
  }
}
