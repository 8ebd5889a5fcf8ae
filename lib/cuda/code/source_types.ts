// Asks the compiler for the C type of each kernel parameter, so that typedefs, templates and macros
// mean just what they mean to it. NVRTC has no call for this, but it prints a template's arguments
// in a warning. A second pass provokes one warning for each kernel, and stops before making code.
import type { Nvrtc, NvrtcProgram } from "../../../ffi/nvrtc.ts";
import { CompileError } from "../../driver/compile_error.ts";

/** What a number is. "byte" is any `char`, which also stands for raw memory. */
export type NumberKind = "byte" | "integer" | "float" | "bfloat";

/** A parameter's type in the source or, for a pointer, the type that it points to. */
export interface SourceType {
  readonly isPointer: boolean;
  /** In bytes. 0 for `void` and for a struct that is only declared. */
  readonly size: number;
  /** Absent unless it is a number or one of CUDA's vectors. */
  readonly numbers?: { readonly name: string; readonly kind: NumberKind; readonly lanes: number };
}

type Numbers = NonNullable<SourceType["numbers"]>;

const named = (kind: NumberKind, lanes: number, ...names: string[]): Numbers[] =>
  names.map((name) => ({ name, kind, lanes }));

const vectors = (kind: NumberKind, ...stems: string[]): Numbers[] =>
  [1, 2, 3, 4].flatMap((lanes) => named(kind, lanes, ...stems.map((stem) => stem + lanes)));

const KNOWN_TYPES: readonly Numbers[] = [
  ...named("byte", 1, "char", "signed char", "unsigned char"),
  ...named("integer", 1, "bool", "short", "int", "long", "long long"),
  ...named("integer", 1, "unsigned short", "unsigned", "unsigned long", "unsigned long long"),
  ...named("float", 1, "__half", "float", "double"),
  ...named("float", 2, "__half2"),
  ...named("bfloat", 1, "__nv_bfloat16"),
  ...named("bfloat", 2, "__nv_bfloat162"),
  ...vectors("byte", "char", "uchar"),
  ...vectors("integer", "short", "ushort", "int", "uint", "long", "ulong", "longlong", "ulonglong"),
  ...vectors("float", "float", "double"),
];

/** Declares `__weft_describe(kernel)`, whose type lists three numbers for each parameter. */
function describer(): string {
  const words = new Set(KNOWN_TYPES.flatMap(({ name }) => name.split(" ")));
  const indexOf = (parameters: string, type: string, value: string | number): string =>
    `template <${parameters}> struct __weft_index<${type}> { enum { __value = ${value} }; };`;
  const inner = "__weft_index<__T>::__value";
  return [
    // The source may have redefined any of them, as in `#define float double`.
    ...[...words].map((word) => `#undef ${word}`),
    // These exist only where their headers are included.
    ...[...words].filter((word) => word.startsWith("__")).map((word) => `struct ${word};`),
    "template <class __T> struct __weft_index { enum { __value = -1 }; };",
    ...["const", "volatile", "const volatile"].map((cv) =>
      indexOf("class __T", `${cv} __T`, inner)
    ),
    ...KNOWN_TYPES.map(({ name }, index) => indexOf("", name, index)),
    `template <class __T> __device__ char (&__weft_size(char (*)[sizeof(__T)]))[sizeof(__T) + 1];
    template <class __T> __device__ char (&__weft_size(...))[1];
    template <class __T> struct __weft_peel { enum { __pointer = 0 }; typedef __T __type; };
    template <class __T> struct __weft_peel<__T*> { enum { __pointer = 1 }; typedef __T __type; };
    template <int... __N> struct __weft_list {};
    template <class... __A> __device__ __weft_list<
      __weft_peel<__A>::__pointer...,
      int(sizeof(__weft_size<typename __weft_peel<__A>::__type>(0)) - 1)...,
      __weft_index<typename __weft_peel<__A>::__type>::__value...
    > __weft_describe(void (*)(__A...));
    template <int __K, int... __N> [[deprecated]] __device__ int __weft_report(__weft_list<__N...>);`,
  ].join("\n");
}

/**
 * The parameters of each kernel, given as a C++ expression such as "scale<float>". There are none
 * for one that is not a single function, such as an overloaded name.
 */
export function sourceTypes(
  nvrtc: Nvrtc,
  program: NvrtcProgram,
  kernels: readonly string[],
): (SourceType[] | undefined)[] {
  const reports = kernels.map((kernel, index) =>
    `typedef decltype(__weft_report<${index}>(__weft_describe(${kernel}))) __weft_${index};`
  );
  const log = logOfFailure(nvrtc, {
    ...program,
    source: [program.source, "", describer(), ...reports, "#error done", ""].join("\n"),
    options: program.options.filter((option) => !/^(-w|--disable-warnings)$/.test(option)),
    names: [],
  });
  const types: (SourceType[] | undefined)[] = [];
  for (const [, index, list] of log.matchAll(/__weft_report.*\[with __K=(\d+), __N=<(.+)>\]/g)) {
    const facts = list!.split(",").map(Number);
    const count = facts.length / 3;
    types[Number(index)] = facts.slice(0, count).map((pointer, at) => ({
      isPointer: pointer === 1,
      size: facts[count + at]!,
      numbers: KNOWN_TYPES[facts[2 * count + at]!],
    }));
  }
  return types;
}

function logOfFailure(nvrtc: Nvrtc, program: NvrtcProgram): string {
  try {
    nvrtc.compile(program);
    return "";
  } catch (error) {
    if (error instanceof CompileError) return error.log;
    throw error;
  }
}
