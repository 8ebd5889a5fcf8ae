import { checkOptions, describe } from "../../base/checks.ts";

/** How CUDA source is compiled. */
export interface CompileOptions {
  /** The file name in messages. Quoted includes are sought beside it. The default is "kernel.cu". */
  readonly name?: string;
  /** The text of each header that the source includes, by name. */
  readonly headers?: Readonly<Record<string, string>>;
  /** Folders in which to seek other headers. Those installed with NVRTC are always searched. */
  readonly includePaths?: readonly string[];
  /** Macros. `true` and `false` become 1 and 0. */
  readonly defines?: Readonly<Record<string, string | number | bigint | boolean>>;
  /** Templates to instantiate, such as "scale<float>". The module then knows them by those names. */
  readonly names?: readonly string[];
  /** More of NVRTC's options, such as "--use_fast_math". */
  readonly options?: readonly string[];
  /** The disk cache's folder, or false for none. By default, WEFT_CACHE_DIR or ~/.cache/weft. */
  readonly cache?: string | boolean;
}

const OPTIONS = ["name", "headers", "includePaths", "defines", "names", "options", "cache"];
const MACRO_TYPES = ["string", "number", "bigint", "boolean"];

function refuse(name: string, wanted: string, value: unknown): never {
  throw new TypeError(`Cannot compile: ${name} must be ${wanted}, not ${describe(value)}`);
}

function entriesOf(name: string, record: object = {}): [string, unknown][] {
  const isRecord = typeof record === "object" && record !== null && !(Symbol.iterator in record);
  return isRecord ? Object.entries(record) : refuse(name, "an object of values by name", record);
}

/** Throws unless each option has its type: NVRTC would take any of them as text. */
export function checkCompileOptions(options: CompileOptions): void {
  checkOptions("compile", options, OPTIONS);
  const { name = "", cache = true } = options;
  if (typeof name !== "string") refuse("name", "a string", name);
  if (typeof cache !== "string" && typeof cache !== "boolean") {
    refuse("cache", "a folder's path or false", cache);
  }
  for (const option of ["names", "includePaths", "options"] as const) {
    const { [option]: list = [] } = options;
    if (Array.isArray(list) && list.every((item) => typeof item === "string")) continue;
    refuse(option, "a list of strings", list);
  }
  for (const [header, text] of entriesOf("headers", options.headers)) {
    if (typeof text !== "string") refuse(`header ${header}`, "text", text);
  }
  for (const [macro, value] of entriesOf("defines", options.defines)) {
    if (!MACRO_TYPES.includes(typeof value)) {
      refuse(`macro ${macro}`, "text, a number or a boolean", value);
    }
  }
}
