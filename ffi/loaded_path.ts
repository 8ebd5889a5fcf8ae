// Asks the system's loader where it found a library.
import { stringAt } from "./pointers.ts";

/** The file behind a bare name such as "libnvrtc.so.12", given a function that it exports. */
export function loadedPath(name: string, exported: string): string | undefined {
  if (Deno.build.os !== "linux") return undefined;
  using opened = new DisposableStack();
  const open = <S extends Deno.ForeignLibraryInterface>(path: string, symbols: S) =>
    opened.adopt(Deno.dlopen(path, symbols), (library) => library.close()).symbols;
  const { address } = open(name, { address: { name: exported, type: "pointer" } });
  const { dladdr } = open("libdl.so.2", {
    dladdr: { parameters: ["pointer", "buffer"], result: "i32" },
  });
  const info = new BigUint64Array(4); // Dl_info, whose first member is the file's name
  return dladdr(address, info) === 0 ? undefined : stringAt(info[0]!);
}
