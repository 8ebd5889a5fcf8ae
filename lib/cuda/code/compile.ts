import { describe } from "../../base/checks.ts";
import type { Context } from "../context.ts";
import { chooseCompiler } from "./choose_compiler.ts";
import { type Build, cached } from "./compile_cache.ts";
import { checkCompileOptions, type CompileOptions } from "./compile_options.ts";
import { compileWithEverydayC } from "./everyday_c.ts";
import { scanIncludes, withoutMarks } from "./includes.ts";
import { loadCompiled } from "./load_compiled.ts";
import type { Module } from "./module.ts";
import { plainText } from "./module_image.ts";
import { sourceSignatures } from "./source_signature.ts";

const LINE_INFO = /^--?(lineinfo|generate-line-info|G|device-debug)$/;

/** Compiles source for a context's device, and loads it. */
export function compile(gpu: Context, source: string, options: CompileOptions): Module {
  if (typeof source !== "string") {
    throw new TypeError(`Cannot compile ${describe(source)}: give the CUDA source as text`);
  }
  checkCompileOptions("compile", options);
  const { name = "kernel.cu", names = [], includePaths = [], options: extra = [] } = options;
  const { nvrtc, target } = chooseCompiler(gpu, extra);
  const headers = Object.fromEntries(
    Object.entries(options.headers ?? {}).map(([name, text]) => [name, plainText(text)]),
  );
  const unlessGiven = (pattern: RegExp, flag: string) => {
    return extra.some((option) => pattern.test(option)) ? [] : [flag];
  };
  const build = (kind: "compute" | "sm"): Build => {
    const flags = [
      ...unlessGiven(/^(-arch|--gpu-architecture)/, `--gpu-architecture=${kind}_${target}`),
      ...unlessGiven(/^--?std/, "--std=c++17"),
      // The emulator uses it to name the source's line in a fault.
      ...gpu.emulated ? unlessGiven(LINE_INFO, "--generate-line-info") : [],
      ...Object.entries(options.defines ?? {}).map(defineFlag),
      ...includePaths.map((path) => `--include-path=${path}`),
      ...extra,
    ];
    const program = { name, source: plainText(source), headers, names, options: flags };
    const installed = nvrtc.includePaths.map((path) => `--include-path=${path}`);
    const includes = scanIncludes(program);
    return cached(options.cache, nvrtc, program, includes, () => {
      const prepared = withoutMarks({ ...program, options: [...flags, ...installed] }, includes);
      const { program: final, output } = compileWithEverydayC(nvrtc, prepared, includes);
      // Machine code is only ever loaded with what its PTX build found.
      const signatures = kind === "sm"
        ? {}
        : sourceSignatures(nvrtc, final, output, includes.texts);
      return { ...output, signatures };
    });
  };

  return loadCompiled(gpu, build("compute"), nvrtc.version, () => build("sm").cubin);
}

function defineFlag([name, value]: [string, string | number | bigint | boolean]): string {
  if (!/^[A-Za-z_]\w*(\([\w, .]*\))?$/.test(name) || /[\n\r\0]/.test(String(value))) {
    throw new TypeError(
      `Cannot define ${describe(name)} as ${
        describe(value)
      }: a macro is an identifier and one line`,
    );
  }
  return `--define-macro=${name}=${typeof value === "boolean" ? Number(value) : value}`;
}
