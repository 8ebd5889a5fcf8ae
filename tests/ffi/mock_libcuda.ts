import { SYMBOLS } from "../../ffi/symbols.ts";
import { compileC } from "./cc.ts";

/** Builds a libcuda from `source`. Each function that it leaves out does nothing, and succeeds. */
export async function buildMockLibcuda(path: string, source: string): Promise<void> {
  const others = Object.keys(SYMBOLS).filter((name) => !source.includes(`int ${name}(`));
  await compileC(
    [
      ...["pthread", "signal", "stdio", "stdlib", "unistd"].map((name) => `#include <${name}.h>`),
      "int cuDriverGetVersion(int* version) { *version = 12000; return 0; }",
      source,
      ...others.map((name) => `int ${name}() { return 0; }`),
    ].join("\n"),
    ["-shared", "-fPIC", "-pthread", "-o", path],
  );
}
