import { dirname, join } from "node:path";
import { temporaryFolder } from "./folder.ts";

const ROOT = join(import.meta.dirname!, "../..");

/**
 * What `deno check` says of scripts that import `@weft/cuda`. As with a published package, it uses
 * Weft's types and does not check its source, which is slow, and which `deno test` has done.
 */
export async function typeErrors(scripts: Record<string, string>): Promise<string> {
  using folder = temporaryFolder();
  const copy = (path: string): void => {
    const [from, to] = [join(ROOT, path), folder.file(path)];
    if (Deno.statSync(from).isDirectory) {
      return Deno.readDirSync(from).forEach(({ name }) => copy(join(path, name)));
    }
    const prefix = path.endsWith(".ts") ? "// @ts-nocheck\n" : "";
    Deno.mkdirSync(dirname(to), { recursive: true });
    Deno.writeTextFileSync(to, prefix + Deno.readTextFileSync(from));
  };
  ["deno.json", "deno.lock", "mod.ts", "ffi", "lib", "ptx/generated"].forEach(copy);
  for (const [name, text] of Object.entries(scripts)) {
    Deno.writeTextFileSync(folder.file(name), text);
  }
  const { stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["check", "--quiet", ...Object.keys(scripts)],
    cwd: folder.path,
  }).output();
  return new TextDecoder().decode(stderr);
}
