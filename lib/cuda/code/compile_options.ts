import {
  declareOptions,
  type OptionsCheck,
  record,
  type Rule,
  rule,
  text,
} from "../../base/options.ts";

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

const isString = (value: unknown): boolean => typeof value === "string";
const strings = rule("a list of strings", (list) => Array.isArray(list) && list.every(isString));

/** Values by name, each of which is called `noun` in messages. */
function recordOf(noun: string, checkValue: Rule): Rule {
  return (action, name, values) => {
    record(action, name, values);
    for (const [key, value] of Object.entries(values as object)) {
      checkValue(action, `${noun} ${key}`, value);
    }
  };
}

const macroValue = rule(
  "text, a number or a boolean",
  (value) => ["string", "number", "bigint", "boolean"].includes(typeof value),
);

/** Throws unless each option has its type: NVRTC would take any of them as text. */
export const checkCompileOptions: OptionsCheck<CompileOptions> = declareOptions<CompileOptions>({
  name: text,
  headers: recordOf("header", rule("text", isString)),
  includePaths: strings,
  defines: recordOf("macro", macroValue),
  names: strings,
  options: strings,
  cache: rule("a folder's path or false", (value) => isString(value) || typeof value === "boolean"),
});
