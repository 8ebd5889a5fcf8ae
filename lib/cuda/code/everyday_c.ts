// NVRTC has no C library. This supplies the everyday parts, but only once the compiler has missed
// them, so that a program which compiles without them never meets them.
import type { Nvrtc, NvrtcOutput, NvrtcProgram } from "../../../ffi/nvrtc.ts";
import { CompileError } from "../../driver/compile_error.ts";
import type { Includes } from "./includes.ts";
import { standardDeclarations, standardHeaders } from "./standard_headers.ts";

const PRELUDE = "weft_standard_names.h";

/** cuda.h declares the host's functions, which NVRTC refuses. Kernels include it from habit. */
const CUDA_H = "#define CUDA_VERSION (__CUDACC_VER_MAJOR__ * 1000 + __CUDACC_VER_MINOR__ * 10)\n";

/** What a kernel takes from these is built in, so they can be empty where they are not installed. */
const RUNTIME_HEADERS = { "cuda_runtime.h": "", "device_launch_parameters.h": "" };

/** How NVRTC says that it lacks a name, or an overload of one. */
const MISSED =
  /identifier "(\w+)" is undefined|global scope has no "(\w+)"|one instance of overloaded function "(?:std::)?(\w+)"/g;

/** A typedef, an alias or a constant. A wrong match is harmless: the name is supplied if missed. */
const DECLARED =
  /\btypedef\b[^;]*?(\w+)\s*;|\b(?:using|auto|const|float|double|int|long|unsigned|\w+_t)\s+(\w+)\s*[={]/g;

const LIBCUDACXX =
  /#\s*include\s*["<](cuda\/|cub\/|thrust\/|cooperative_groups|cuda_awbarrier|cuda_pipeline)/;

/** Compiles a program, and gives it as it was finally compiled. */
export function compileWithEverydayC(
  nvrtc: Nvrtc,
  given: NvrtcProgram,
  includes: Includes,
): { program: NvrtcProgram; output: NvrtcOutput } {
  const headers = new Map<string, string>();
  const prelude = new Set<string>();
  for (let program = given;;) {
    try {
      return { program, output: nvrtc.compile(program) };
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      const supplied = headers.size + prelude.size;
      const declarations = standardDeclarations();
      for (const name of namesIn(error.log, MISSED)) {
        if (declarations.has(name)) prelude.add(declarations.get(name)!);
      }
      for (const [name, text] of wantedHeaders(nvrtc, includes, error.log)) headers.set(name, text);
      if (headers.size + prelude.size === supplied) throw error;
    }
    program = {
      ...given,
      headers: {
        ...Object.fromEntries(headers),
        [PRELUDE]: [...prelude, ""].join("\n"),
        ...given.headers,
      },
      options: [`--pre-include=${PRELUDE}`, ...given.options],
    };
  }
}

/** Those of our headers that the user's code names, unless the user has a file by that name. */
function wantedHeaders(nvrtc: Nvrtc, includes: Includes, log: string): [string, string][] {
  const text = includes.texts.join("\n");
  const headers = {
    ...standardHeaders(new Set(namesIn(text, DECLARED)), { libcudacxx: LIBCUDACXX.test(text) }),
    "cuda.h": CUDA_H,
    ...nvrtc.includePaths.length === 0 && RUNTIME_HEADERS,
  };
  return Object.entries(headers).filter(([name]) =>
    log.includes(`open source file "${name}"`) ||
    (text.includes(`<${name}>`) || text.includes(`"${name}"`)) && !includes.isOnDisk(name)
  );
}

function namesIn(text: string, pattern: RegExp): string[] {
  return Array.from(text.matchAll(pattern), ([, ...groups]) => groups.find(Boolean)!);
}
