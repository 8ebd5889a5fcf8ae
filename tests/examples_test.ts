import { join } from "node:path";
import type { Frame } from "../lib/image/frame.ts";
import { decodePng } from "../lib/io/png.ts";
import { hasNvrtc } from "./cuda/support.ts";
import { assert } from "./support/assert.ts";
import { pixelAt } from "./support/colour.ts";
import { temporaryFolder } from "./support/folder.ts";

const ROOT = join(import.meta.dirname!, "..");

const examples = [...Deno.readDirSync(join(ROOT, "examples"))].map(({ name }) => name)
  .filter((name) => /^\d\d_.*\.ts$/.test(name)).sort();

const NEEDS_NVRTC = "14_cuda_c.ts";

interface Run {
  readonly printed: string;
  readonly launched: boolean;
  /** The PNG that it wrote, if any. */
  readonly picture?: Frame;
}

/** Runs an example in an empty folder, where the driver cannot be found, nor by default NVRTC. */
async function runWithoutGpu(name: string, { withNvrtc = false } = {}): Promise<Run> {
  using folder = temporaryFolder();
  const { code, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
    args: [
      "run",
      "-A",
      `--config=${join(ROOT, "deno.json")}`,
      `--preload=${join(ROOT, "tests/support/note_launches.ts")}`,
      join(ROOT, "examples", name),
    ],
    cwd: folder.file("."),
    env: {
      WEFT_LIBCUDA: folder.file("absent"),
      ...withNvrtc ? { WEFT_CACHE_DIR: folder.path } : { WEFT_NVRTC: folder.file("absent") },
      NO_COLOR: "1",
    },
  }).output();
  const [printed, notes] = [new TextDecoder().decode(stdout), new TextDecoder().decode(stderr)];
  assert.equal(code, 0, printed + notes);
  assert.ok(printed, "it prints nothing");
  const launched = notes.includes("<a kernel was launched>");
  if (launched) assert.match(printed + notes, /emulat/i);
  const png = folder.names().find((file) => file.endsWith(".png"));
  const picture = png ? decodePng(Deno.readFileSync(folder.file(png))) : undefined;
  return { printed, launched, picture };
}

/** A comment after a `console.log` is a whole list that it prints, or the end of its line. */
function assertKeepsPromises(name: string, { printed }: Run): void {
  const source = Deno.readTextFileSync(join(ROOT, "examples", name));
  let rest = printed.replace(/\[\s+([^]*?)\s+\]/g, (_, list) => `<${list.replace(/\s+/g, " ")}>`)
    .replace(/: ([^\s<]+)$/gm, ": <$1>");
  for (const [, promise] of source.matchAll(/console\.log\(.*\); \/\/ (.*)/g)) {
    const at = rest.indexOf(`<${promise}>`);
    assert.ok(at >= 0, `${promise} is missing from:\n${printed}`);
    rest = rest.slice(at + 1);
  }
}

/** What the examples do besides printing values. */
const CHECKS: Record<string, (run: Run) => void> = {
  "02_mistakes.ts"({ printed }) {
    assert.match(printed, /^TypeError: .*"y" must be a DeviceBuffer of f32/m);
    assert.match(printed, /^RangeError: Index 4 is outside x, .*02_mistakes.ts:\d+/m);
    assert.match(printed, /^CompileError: .*\nGAIN is not/m);
  },
  "05_mandelbrot.ts"({ picture }) {
    const { width, height } = picture!;
    assert.deepEqual(pixelAt(picture!, width / 2, height / 2), [0, 0, 0, 255]);
    assert.ok(pixelAt(picture!, 0, 0)[2]! > 30, "the outside is not blue");
  },
  "06_heat.ts"({ picture }) {
    const { width } = picture!;
    const blueInMiddle = (moment: number) =>
      pixelAt(picture!, width / 2, (moment + 0.5) * width)[2];
    assert.equal(blueInMiddle(0), 255);
    assert.ok(blueInMiddle(3)! < 128, "it does not cool");
  },
  "07_n_bodies.ts"({ picture, printed }) {
    const stars = Number(printed.match(/(\d+) stars/)![1]);
    assert.ok(picture!.bytes().filter(Boolean).length > 20 * stars, "the stars leave no trails");
  },
  [NEEDS_NVRTC]: ({ printed }) => assert.match(printed, /^Nothing was run.*cuda-nvrtc=12/),
};

for (const name of new Set([...examples, ...Object.keys(CHECKS)])) {
  Deno.test(`${name} runs with no GPU and no NVRTC, and says so if it is emulated`, async () => {
    const run = await runWithoutGpu(name);
    if (name.includes("kernel")) assert.ok(run.launched, "it launches no kernel");
    // The examples of colour, from 30 on, use such comments for remarks.
    if (name < "30" && name !== NEEDS_NVRTC) assertKeepsPromises(name, run);
    CHECKS[name]?.(run);
  });
}

Deno.test(`${NEEDS_NVRTC} runs with NVRTC and no GPU`, { ignore: !hasNvrtc }, async () => {
  assertKeepsPromises(NEEDS_NVRTC, await runWithoutGpu(NEEDS_NVRTC, { withNvrtc: true }));
});
