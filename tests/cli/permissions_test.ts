// The least permissions that docs/files.md states are enough, for the command and for a script.
import { join } from "node:path";
import { videoOf } from "../../lib/video/mod.ts";
import { assert } from "../support/assert.ts";
import { CLI } from "../support/cli.ts";
import { hasGpu } from "../support/devices.ts";
import { systemFfmpeg } from "../support/ffmpeg.ts";
import { temporaryFolder } from "../support/folder.ts";
import { noise, ON_CPU } from "../video/support.ts";

const FILES = ["--allow-read=in,out", "--allow-write=out"];
const FFMPEG = [...FILES, "--allow-run=ffmpeg,ffprobe"];
const VIDEO = new URL("../../lib/video/mod.ts", import.meta.url);
const SCRIPT = `
  import { deinterlace, openVideo } from "${VIDEO}";
  await openVideo(Deno.args[0]).pipe(deinterlace()).save(Deno.args[1], { backend: Deno.args[2] });
`;

/** A folder with in/a.y4m, and the means to run both ways there under some permissions. */
async function workspace() {
  const folder = temporaryFolder();
  for (const name of ["in", "out"]) Deno.mkdirSync(folder.file(name));
  await videoOf(noise(3)).save(folder.file("in/a.y4m"), ON_CPU);
  Deno.writeTextFileSync(folder.file("script.ts"), SCRIPT);
  const config = ["--config", join(CLI, "../deno.json")];
  const deno = async (args: string[], stdin?: Uint8Array) => {
    const child = new Deno.Command(Deno.execPath(), {
      args: ["run", "--quiet", "--no-prompt", ...config, ...args],
      cwd: folder.path,
      // Deno lets a program that is named in --allow-run start only without this.
      env: args.includes("--allow-ffi") ? {} : { LD_LIBRARY_PATH: "" },
      stdin: "piped",
      stdout: "piped",
      stderr: "piped",
    }).spawn();
    const fed = ReadableStream.from(stdin ? [stdin] : []).pipeTo(child.stdin).catch(() => {});
    const { code, stdout, stderr } = await child.output();
    await fed;
    return { code, stdout, stderr: new TextDecoder().decode(stderr) };
  };
  const ways = (permissions: string[], from: string, to: string, backend = "auto") => [
    [...permissions, CLI, "deinterlace", from, to.replace("*", "command"), "--backend", backend],
    [...permissions, "script.ts", from, to.replace("*", "script"), backend],
  ];
  const assertWorks = async (...job: Parameters<typeof ways>) => {
    for (const args of ways(...job)) {
      const { code, stderr } = await deno(args);
      assert.equal(code, 0, stderr);
    }
    assert.ok(Deno.statSync(folder.file(job[2].replace("*", "script"))).size > 0);
  };
  return { ...folder, deno, ways, assertWorks };
}

Deno.test("Y4M from pipe to pipe needs no permission", async () => {
  using space = await workspace();
  for (const args of space.ways([], "-", "-")) {
    const { code, stdout, stderr } = await space.deno(
      args,
      Deno.readFileSync(space.file("in/a.y4m")),
    );
    assert.equal(code, 0, stderr);
    assert.match(stderr, /cpu back end.*--allow-ffi/);
    assert.ok(stdout.length > 6 * 396);
  }
});

Deno.test("Y4M and PNG files need only their folders", async () => {
  using space = await workspace();
  await space.assertWorks(FILES, "in/a.y4m", "out/*.y4m");
  await space.assertWorks(FILES, "in/a.y4m", "out/*.png");
});

Deno.test(
  "other files also need leave to run ffmpeg and ffprobe",
  { ignore: !systemFfmpeg },
  async () => {
    using space = await workspace();
    await systemFfmpeg!.run`-i ${space.file("in/a.y4m")} ${space.file("in/a.ts")}`;
    await space.assertWorks(FFMPEG, "in/a.ts", "out/*.mp4");
    const { code, stderr } = await space.deno(space.ways(FILES, "in/a.ts", "out/*.mkv")[0]!);
    assert.equal(code, 1);
    assert.match(stderr, /^weft: [^\n]*ffprobe[^\n]*--allow-run[^\n]*\n$/);
  },
);

Deno.test("the GPU also needs only --allow-ffi", { ignore: !hasGpu }, async () => {
  using space = await workspace();
  await space.assertWorks([...FILES, "--allow-ffi"], "in/a.y4m", "out/*.y4m", "cuda");
});
