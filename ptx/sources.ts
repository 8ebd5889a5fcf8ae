import { createHash } from "node:crypto";
import { basename, dirname, join } from "node:path";

/** The oldest NVRTC we support, so that the PTX loads on driver 525. */
export const NVRTC_VERSION = "12.0";

/** Every source is built for this. A line `// Also built for compute_90.` adds a variant. */
const BASELINE_TARGET = 61;

const ROOT = dirname(import.meta.dirname!);

/** Folders whose .cu files are compiled, each into its own `generated/`. */
export const SOURCE_FOLDERS: readonly string[] = ["ptx", "examples/kernels", "tests/cuda_sources"]
  .map((folder) => join(ROOT, folder));

/** One .cu file, with all that decides its PTX. */
export interface Source {
  readonly name: string;
  readonly text: string;
  readonly headers: Readonly<Record<string, string>>;
  readonly targets: readonly number[];
  /** Where its generated modules go. */
  readonly outputFolder: string;
}

// Git on Windows may check sources out with CR LF, which must not make them look changed.
const readText = (path: string): string => Deno.readTextFileSync(path).replaceAll("\r\n", "\n");

function collectHeaders(folder: string, text: string, headers: Record<string, string>): void {
  for (const [, name] of text.matchAll(/^#include "([^"]+)"/gm)) {
    if (name! in headers) continue;
    headers[name!] = readText(join(folder, name!));
    collectHeaders(folder, headers[name!]!, headers);
  }
}

/** The .cu files in a folder, by name. */
export function readSources(folder: string): Source[] {
  const files = [...Deno.readDirSync(folder)].map(({ name }) => name);
  return files.filter((file) => file.endsWith(".cu")).sort().map((file) => {
    const text = readText(join(folder, file));
    const headers: Record<string, string> = {};
    collectHeaders(folder, text, headers);
    const variants = [...text.matchAll(/^\/\/ Also built for compute_(\d+)/gm)];
    return {
      name: basename(file, ".cu"),
      text,
      headers,
      targets: [BASELINE_TARGET, ...variants.map(([, target]) => Number(target))],
      outputFolder: join(folder, "generated"),
    };
  });
}

/** NVRTC's options for a target. */
export function compilerOptions(target: number): string[] {
  return [`--gpu-architecture=compute_${target}`, "--std=c++17"];
}

/** The file that holds one build's PTX. */
export function buildFileName(source: Source, target: number): string {
  return `${source.name}.compute_${target}.ptx.ts`;
}

/** Ties PTX to what it was compiled from, so that a change to either shows without a compiler. */
export function buildDigest(source: Source, target: number, ptx: string): string {
  const inputs = [NVRTC_VERSION, compilerOptions(target), source.text, source.headers, ptx];
  return createHash("sha256").update(JSON.stringify(inputs)).digest("hex");
}
