// The README's examples are marked `ignore` because they run here, as a user would run them.
import { join } from "node:path";
import { assertInSync, beeps, BROADCAST, flashes } from "../io/ffmpeg/clips.ts";
import { assert } from "../support/assert.ts";
import { weft } from "../support/cli.ts";
import { ffmpegTest } from "../support/ffmpeg.ts";
import { temporaryFolder } from "../support/folder.ts";
import { typeErrors } from "../support/type_check.ts";

const ROOT = join(import.meta.dirname!, "../..");
const README = Deno.readTextFileSync(join(ROOT, "README.md"));

function examples(language: string): string[] {
  const blocks = README.matchAll(/^```(\w+).*\n([^]*?)^```/gm);
  return [...blocks].filter((block) => block[1] === language).map((block) => block[2]!);
}

/** Runs a script, and gives what it printed. */
async function runScript(path: string, script: string, env = {}): Promise<string> {
  Deno.writeTextFileSync(path, script);
  const { success, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", "--config", join(ROOT, "deno.json"), path],
    cwd: join(path, ".."),
    env: { NO_COLOR: "1", ...env },
  }).output();
  assert.ok(success, new TextDecoder().decode(stderr));
  return new TextDecoder().decode(stdout).trim();
}

const [kernelScript, videoScript, ...untested] = examples("ts") as [string, string, ...string[]];

Deno.test("every script in the README has a test", () => assert.deepEqual(untested, []));

Deno.test("the README's scripts type-check", async () => {
  assert.equal(await typeErrors({ "kernel.ts": kernelScript, "video.ts": videoScript }), "");
});

Deno.test("the README's kernel prints what it says, as printed and with only Deno", async () => {
  using folder = temporaryFolder();
  const promised = kernelScript.matchAll(/^console\.log.*\/\/ (.*)/gm).map(([, said]) => said);
  const bare = { PATH: "", WEFT_NVRTC: folder.file("absent") };
  const printed = await runScript(folder.file("first.ts"), kernelScript, bare);
  assert.deepEqual(printed.split("\n"), [...promised]);
});

ffmpegTest("the README's video script and command restore a tape", async (ffmpeg, file) => {
  // The result is 720p, so there are few frames.
  const clip = [...flashes({ seconds: 1.2, rate: "5" }), ...beeps({ seconds: 1.2 })];
  await ffmpeg.run`${clip} ${BROADCAST} ${file("tape.mkv")}`;
  await runScript(file("restore.ts"), videoScript);
  await assertInSync(ffmpeg, file("out.mp4"), 50, 1);
  const fromScript = await ffmpeg.md5(file("out.mp4"));
  Deno.removeSync(file("out.mp4"));

  const command = examples("sh").find((line) => line.startsWith("weft "))!;
  const { code, stderr } = await weft(command.trim().split(" ").slice(1), { cwd: file("") });
  assert.equal(code, 0, stderr);
  assert.equal(await ffmpeg.md5(file("out.mp4")), fromScript);
}, { only: "system" });

Deno.test("every link in the README and the docs leads somewhere", () => {
  const pages = [...Deno.readDirSync(join(ROOT, "docs"))].map(({ name }) => join("docs", name));
  const anchor = (heading: string) =>
    heading.toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-");
  for (const page of ["README.md", ...pages.filter((name) => name.endsWith(".md"))]) {
    const text = Deno.readTextFileSync(join(ROOT, page));
    for (const [link, path, part] of text.matchAll(/\]\((?!https:)([^)#\s]*)(?:#([^)]+))?\)/g)) {
      const target = path ? join(ROOT, page, "..", path) : join(ROOT, page);
      assert.doesNotThrow(() => Deno.statSync(target), `${page}: ${link}`);
      if (!part) continue;
      const headings = Deno.readTextFileSync(target).matchAll(/^#+ (.*)/gm);
      assert.ok([...headings].some(([, heading]) => anchor(heading!) === part), `${page}: ${link}`);
    }
  }
});
