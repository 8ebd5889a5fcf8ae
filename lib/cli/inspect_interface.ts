// What a PTX file offers to a script, with each type as the SDK's source for it.
import { plainText } from "../cuda/code/module_image.ts";
import {
  MAX_PTX_BYTES,
  namesBySymbol,
  ownGlobals,
  parsePtx,
  PtxSyntaxError,
} from "../parse/mod.ts";
import type { PtxFunction, PtxModule, PtxParam, PtxVariable } from "../parse/mod.ts";
import { type Load, parameterLoads } from "./inspect_loads.ts";

/** One parameter of a kernel. */
export interface Parameter {
  readonly name: string;
  /** What the PTX states, such as ".u64". */
  readonly declared: string;
  /** Our best guess, such as "ptr(f32)". */
  readonly type: string;
}

/** A module's public parts. */
export interface ModuleInterface {
  readonly version: string;
  readonly target: string;
  readonly kernels: readonly { name: string; symbol: string; parameters: Parameter[] }[];
  readonly globals: readonly { name: string; declared: string; type: string }[];
  readonly textureReferences: readonly string[];
}

/** Reads and describes a PTX file. */
export async function readInterface(path: string): Promise<ModuleInterface> {
  try {
    return describeModule(parsePtx(await readPtx(path)));
  } catch (error) {
    const problem = error instanceof PtxSyntaxError
      ? `line ${error.line}: ${error.problem}`
      : (error as Error).message.replace(/ \(os error.*/s, "");
    throw new Error(`Cannot inspect ${path}: ${problem}`, { cause: error });
  }
}

async function readPtx(path: string): Promise<string> {
  const tooLarge = new RangeError(`it is over the limit of ${MAX_PTX_BYTES / 2 ** 20} MiB`);
  if (path !== "-" && (await Deno.stat(path)).size > MAX_PTX_BYTES) throw tooLarge;
  let text = "";
  const { readable } = path === "-" ? Deno.stdin : await Deno.open(path);
  for await (const part of readable.pipeThrough(new TextDecoderStream())) {
    if ((text += part).length > MAX_PTX_BYTES) throw tooLarge;
  }
  if (!text.startsWith("\x7fELF") && /\.version\s/.test(text)) return plainText(text);
  throw new TypeError(
    text.includes("__global__")
      ? "it is CUDA source. Compile it with nvcc --ptx, or take module.ptx from gpu.compile"
      : "it is not PTX text in UTF-8. For a cubin or fatbin, try cuobjdump --dump-ptx",
  );
}

function describeModule(module: PtxModule): ModuleInterface {
  const kernelNames = namesBySymbol(module.entries);
  const globalNames = namesBySymbol(module.variables);
  return {
    version: module.version,
    target: module.target,
    kernels: module.entries.map((entry) => ({
      name: kernelNames.get(entry.name)!,
      symbol: entry.name,
      parameters: describeParameters(entry),
    })),
    globals: ownGlobals(module).map((variable) => ({
      name: globalNames.get(variable.name)!,
      declared: `.${variable.space} ${declaration(variable)}`,
      type: /^([usb](16|32|64)|s8|f(16|32|64))$/.test(variable.type)
        ? variable.type.replace("s", "i").replace("b", "u")
        : "u8",
    })),
    textureReferences: module.textureReferences,
  };
}

function declaration({ type, length }: PtxVariable): string {
  return `.${type}${length === undefined ? "" : `[${length}]`}`;
}

function describeParameters(entry: PtxFunction): Parameter[] {
  const loads = parameterLoads(entry);
  // Compilers keep no names, but PTX that a person wrote does.
  const named = entry.params.every(({ name }) => !/_param_\d+$/.test(name));
  return entry.params.map((param, index) => ({
    name: named ? param.name : `p${index}`,
    declared: declaration(param),
    type: parameterType(param, loads.get(param.name) ?? []),
  }));
}

function parameterType(param: PtxParam, loads: readonly Load[]): string {
  if (param.length !== undefined) return structType(param, loads);
  const load = loads.find(({ offset, size }) => offset === 0 && size === param.size);
  const guess = scalarType({ ...load, type: load?.type ?? param.type, size: param.size });
  // The signature check holds us to the declared type where that says float or integer.
  const contradicts = !param.type.startsWith("b") && param.type[0] === "f" !== (guess[0] === "f");
  return contradicts ? scalarType(param) : guess;
}

/** PTX calls most integers unsigned. `int` is the commonest in C, and `size_t` at 64 bits. */
function scalarType({ type, size, use }: Pick<Load, "type" | "size" | "use">): string {
  if (use) return use;
  if (/^f(16|32|64)$/.test(type)) return type;
  return `${type.startsWith("s") || size === 4 ? "i" : "u"}${8 * size}`;
}

/** Names the members that the kernel loads by their offsets, and leaves the rest as bytes. */
function structType({ size, alignment }: PtxParam, loads: readonly Load[]): string {
  const members: string[] = [];
  let end = 0;
  const skipTo = (offset: number, aligned: number) => {
    if (offset - end >= aligned) members.push(`bytes${end}: array(u8, ${offset - end})`);
  };
  for (const load of loads.toSorted((a, b) => a.offset - b.offset)) {
    const fits = load.offset >= end && load.offset + load.size <= size;
    if (!fits || load.size > alignment || load.offset % load.size !== 0) continue;
    skipTo(load.offset, load.size);
    members.push(`at${load.offset}: ${scalarType(load)}`);
    end = load.offset + load.size;
  }
  skipTo(size, alignment);
  return `struct({ ${members.join(", ")} }, { alignment: ${alignment} })`;
}
