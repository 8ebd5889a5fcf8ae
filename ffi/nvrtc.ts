// NVIDIA's run-time compiler. https://docs.nvidia.com/cuda/nvrtc/
import { CompileError } from "../lib/driver/compile_error.ts";
import { NoCompilerError } from "../lib/driver/no_compiler.ts";
import { nvrtcCandidates, nvrtcCompanions } from "./nvrtc_search.ts";
import { mayUseFfi } from "./permissions.ts";
import { endLoans, fromCString, lend, out, stringAt, toCString } from "./pointers.ts";
import { bind, type Functions, type Prototypes } from "./prototypes.ts";
import { loadedPath } from "./system_loader.ts";

/** All in NVRTC 11.2 and later. */
export const NVRTC_SYMBOLS = {
  nvrtcVersion: ["int*", "int*"],
  nvrtcGetNumSupportedArchs: ["int*"],
  nvrtcGetSupportedArchs: ["int*"],
  nvrtcCreateProgram: [
    "nvrtcProgram*",
    "const char*", // source
    "const char*", // name
    "int", // headers
    "const char* const*", // their texts
    "const char* const*", // their names
  ],
  nvrtcAddNameExpression: ["nvrtcProgram", "const char*"],
  nvrtcCompileProgram: ["nvrtcProgram", "int", "const char* const*"],
  nvrtcGetLoweredName: ["nvrtcProgram", "const char*", "const char**"],
  nvrtcGetProgramLogSize: ["nvrtcProgram", "size_t*"],
  nvrtcGetProgramLog: ["nvrtcProgram", "char*"],
  nvrtcGetPTXSize: ["nvrtcProgram", "size_t*"],
  nvrtcGetPTX: ["nvrtcProgram", "char*"],
  nvrtcGetCUBINSize: ["nvrtcProgram", "size_t*"],
  nvrtcGetCUBIN: ["nvrtcProgram", "char*"],
  nvrtcDestroyProgram: ["nvrtcProgram*"],
} as const satisfies Prototypes;

type Symbols = Functions<typeof NVRTC_SYMBOLS>;

/** One translation unit. */
export interface NvrtcProgram {
  readonly name: string;
  readonly source: string;
  readonly headers: Readonly<Record<string, string>>;
  readonly options: readonly string[];
  /** C++ expressions, such as "scale<float>", to instantiate and find the symbols of. */
  readonly names?: readonly string[];
}

/** What a program compiles to. */
export interface NvrtcOutput {
  readonly ptx: string;
  /** Empty unless the architecture is an `sm_`. */
  readonly cubin: Uint8Array;
  /** The symbol of each of the program's `names`. */
  readonly loweredNames: Readonly<Record<string, string>>;
}

/** A loaded NVRTC library. */
export interface Nvrtc {
  readonly path: string;
  /** Such as "12.0". */
  readonly version: string;
  /** The compute capabilities that it builds for, in rising order. */
  readonly targets: readonly number[];
  /** Where the headers that were installed with it are. */
  readonly includePaths: readonly string[];
  compile(program: NvrtcProgram): NvrtcOutput;
}

const opened = new Map<string, Nvrtc | Error>();

/**
 * Finds NVRTC: the first that meets all of `wishes`. They are in falling order of importance, and
 * if no library meets them all, the one that meets the most important is taken.
 */
export function loadNvrtc(...wishes: ((nvrtc: Nvrtc) => boolean)[]): Nvrtc {
  if (!mayUseFfi()) {
    throw new NoCompilerError(
      "Cannot load NVRTC without permission: run with --allow-ffi, and no list of paths",
    );
  }
  const candidates = nvrtcCandidates();
  let best: { nvrtc: Nvrtc; unmet: number } | undefined;
  for (const path of candidates) {
    const nvrtc = opened.getOrInsertComputed(path, tryToOpen);
    if (nvrtc instanceof Error) continue;
    // One bit for each wish, with the most important highest.
    const unmet = wishes.reduce((bits, wish) => 2 * bits + Number(!wish(nvrtc)), 0);
    if (unmet === 0) return nvrtc;
    if (!best || unmet < best.unmet) best = { nvrtc, unmet };
  }
  if (best) return best.nvrtc;
  throw new NoCompilerError(
    `Cannot find NVRTC, which compiles CUDA source (tried ${candidates.join(", ")}). Install the ` +
      "CUDA toolkit, conda-forge's cuda-nvrtc=12 or pip's nvidia-cuda-nvrtc-cu12, or set WEFT_NVRTC " +
      "to the library. The search needs --allow-env and --allow-read",
    { cause: opened.get(candidates[0]!) },
  );
}

function tryToOpen(path: string): Nvrtc | Error {
  try {
    const nvrtc = bind(path, NVRTC_SYMBOLS);
    const file = /[\\/]/.test(path) ? path : loadedPath(path, "nvrtcVersion") ?? path;
    const { builtins, includePaths } = nvrtcCompanions(file);
    // NVRTC opens these by bare name, which in pip's folders works only if they are already loaded.
    for (const library of builtins) bind(library, {});
    const minor = new Int32Array(1);
    check(nvrtc.nvrtcVersion(out.int, minor), "nvrtcVersion");
    const version = `${out.int[0]}.${minor[0]}`;
    check(nvrtc.nvrtcGetNumSupportedArchs(out.int), "nvrtcGetNumSupportedArchs");
    const targets = new Int32Array(out.int[0]!);
    check(nvrtc.nvrtcGetSupportedArchs(targets), "nvrtcGetSupportedArchs");
    const compileWith = (program: NvrtcProgram) => compile(nvrtc, program);
    return { path: file, version, targets: [...targets], includePaths, compile: compileWith };
  } catch (error) {
    return error as Error;
  }
}

function check(status: number, call: string): void {
  if (status !== 0) throw new Error(`${call} failed with NVRTC's status ${status}`);
}

function lendStrings(strings: readonly string[]): BigUint64Array | null {
  return strings.length > 0 ? BigUint64Array.from(strings, (text) => lend(toCString(text))) : null;
}

function compile(nvrtc: Symbols, program: NvrtcProgram): NvrtcOutput {
  const { name, source, headers, options, names = [] } = program;
  const created = new BigUint64Array(1);
  try {
    const status = nvrtc.nvrtcCreateProgram(
      created,
      toCString(source),
      toCString(name),
      Object.keys(headers).length,
      lendStrings(Object.values(headers)),
      lendStrings(Object.keys(headers)),
    );
    check(status, "nvrtcCreateProgram");
    const handle = created[0]!;
    const result = (part: "ProgramLog" | "PTX" | "CUBIN") => {
      check(nvrtc[`nvrtcGet${part}Size`](handle, out.first), `nvrtcGet${part}Size`);
      const bytes = new Uint8Array(Number(out.first[0]));
      if (bytes.length > 0) check(nvrtc[`nvrtcGet${part}`](handle, bytes), `nvrtcGet${part}`);
      return bytes;
    };
    const lower = (expression: string) => {
      const status = nvrtc.nvrtcGetLoweredName(handle, toCString(expression), out.first);
      check(status, "nvrtcGetLoweredName");
      return [expression, stringAt(out.first[0]!)];
    };
    for (const expression of names) {
      check(nvrtc.nvrtcAddNameExpression(handle, toCString(expression)), "nvrtcAddNameExpression");
    }
    if (nvrtc.nvrtcCompileProgram(handle, options.length, lendStrings(options)) !== 0) {
      throw new CompileError(name, fromCString(result("ProgramLog")), {
        ...headers,
        [name]: source,
      });
    }
    return {
      ptx: fromCString(result("PTX")),
      cubin: result("CUBIN"),
      loweredNames: Object.fromEntries(names.map(lower)),
    };
  } finally {
    if (created[0]) nvrtc.nvrtcDestroyProgram(created);
    endLoans();
  }
}
