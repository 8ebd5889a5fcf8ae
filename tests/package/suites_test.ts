// `deno task test` runs the modules in tests/suites, each of which imports many test files. Deno
// starts an isolate for each module that it is given, and loading Weft again for every file would
// take longer than most files' tests.
import { globSync } from "node:fs";
import { join } from "node:path";
import { assert } from "../support/assert.ts";

const TESTS = join(import.meta.dirname!, "..");

Deno.test("every test file is imported by exactly one module of tests/suites", () => {
  const imported = globSync("suites/*.ts", { cwd: TESTS }).flatMap((suite) => {
    const imports = Deno.readTextFileSync(join(TESTS, suite)).matchAll(/^import "(.*)";/gm);
    return Array.from(imports, ([, path]) => join("suites", path!));
  });
  assert.deepEqual(imported.sort(), globSync("**/*_test.ts", { cwd: TESTS }).sort());
});
