// Runs notebooks in real Jupyter: nbclient's `jupyter execute`, on Deno's kernel.
import { join } from "node:path";
import type { MediaBundle } from "../../lib/notebook/mod.ts";
import { assert } from "../support/assert.ts";
import { temporaryFolder } from "../support/folder.ts";

const ROOT = join(import.meta.dirname!, "../..");
const programs = Deno.env.get("WEFT_TEST_JUPYTER");

/** What one code cell showed, with each media type's outputs joined. An error counts as text. */
export type Outputs = Partial<MediaBundle> & { readonly "text/plain": string };

interface Cell {
  readonly cell_type: string;
  readonly outputs: readonly {
    text?: string[];
    traceback?: string[];
    data?: Record<string, string | string[]>;
  }[];
}

/** Runs a notebook, or cells of code, in a folder that stands in for `examples/`. */
type Execute = (notebook: string | readonly string[]) => Promise<Outputs[]>;

/** A test that is ignored unless `WEFT_TEST_JUPYTER` names the folder of Jupyter's programs. */
export function jupyterTest(name: string, body: (execute: Execute) => Promise<void>): void {
  Deno.test(name, { ignore: !programs }, () => body(execute));
}

function notebookOf(sources: readonly string[]): string {
  const cells = sources.map((source, index) => (
    { cell_type: "code", id: `${index}`, source, metadata: {}, outputs: [], execution_count: null }
  ));
  return JSON.stringify({ cells, metadata: {}, nbformat: 4, nbformat_minor: 5 });
}

async function execute(notebook: string | readonly string[]): Promise<Outputs[]> {
  using folder = temporaryFolder();
  const path = folder.file("notebook.ipynb");
  Deno.writeTextFileSync(path, typeof notebook === "string" ? notebook : notebookOf(notebook));
  // Jupyter would start the kernel beside the copy, where imports do not resolve.
  const start = 'cd "$0" && exec "$1" jupyter --kernel --conn "$2"';
  const argv = ["/bin/sh", "-c", start, join(ROOT, "examples"), Deno.execPath()];
  Deno.mkdirSync(folder.file("kernels/deno"), { recursive: true });
  Deno.writeTextFileSync(
    folder.file("kernels/deno/kernel.json"),
    JSON.stringify({ argv: [...argv, "{connection_file}"], display_name: "Deno" }),
  );
  const { success, stderr } = await new Deno.Command(join(programs!, "jupyter-execute"), {
    args: ["--inplace", "--kernel_name=deno", "--timeout=300", path],
    // With no PATH there is no ffmpeg.
    env: {
      JUPYTER_PATH: folder.path,
      TMPDIR: folder.path,
      WEFT_CACHE_DIR: folder.path,
      PATH: folder.path,
      NO_COLOR: "1",
    },
  }).output();
  assert.ok(success, new TextDecoder().decode(stderr));

  const cells: Cell[] = JSON.parse(Deno.readTextFileSync(path)).cells;
  return cells.filter(({ cell_type }) => cell_type === "code").map(({ outputs }) => {
    const all = (type: string) =>
      outputs.map(({ traceback, text = traceback?.join("\n"), data }) =>
        [data?.[type] ?? (type === "text/plain" ? text : "")].flat()
      )
        .map((lines) => lines.join("")).filter(Boolean).join("\n");
    return {
      "text/plain": all("text/plain"),
      "text/html": all("text/html"),
      "image/png": all("image/png") || undefined,
      "image/svg+xml": all("image/svg+xml") || undefined,
    };
  });
}
