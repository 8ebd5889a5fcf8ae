// What Deno.dlopen cannot ask of Linux's loader.
import { stringAt, toCString } from "./pointers.ts";

const RTLD_LAZY = 0x1;
const RTLD_NODELETE = 0x1000;

const SYMBOLS = {
  dladdr: { parameters: ["pointer", "buffer"], result: "i32" },
  dlopen: { parameters: ["buffer", "i32"], result: "pointer" },
} as const;

let opened: Deno.DynamicLibrary<typeof SYMBOLS> | undefined;

/** Absent on other systems, and where the C library is not GNU's. */
function loader(): Deno.DynamicLibrary<typeof SYMBOLS>["symbols"] | undefined {
  try {
    if (Deno.build.os === "linux") return (opened ??= Deno.dlopen("libdl.so.2", SYMBOLS)).symbols;
  } catch {
    return undefined;
  }
}

/** The file behind a bare name such as "libnvrtc.so.12", given a function that it exports. */
export function loadedPath(name: string, exported: string): string | undefined {
  const library = Deno.dlopen(name, { address: { name: exported, type: "pointer" } });
  try {
    const info = new BigUint64Array(4); // Dl_info, whose first member is the file's name
    return loader()?.dladdr(library.symbols.address, info) ? stringAt(info[0]!) : undefined;
  } finally {
    library.close();
  }
}

/** Keeps a library loaded until the process ends. Deno unloads those of a Worker that ends. */
export function keepLoaded(path: string): void {
  loader()?.dlopen(toCString(path), RTLD_LAZY | RTLD_NODELETE);
}
