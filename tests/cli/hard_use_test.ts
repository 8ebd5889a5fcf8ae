// However a job is stopped, it leaves one message, no process, and the folder as it was.
import { setTimeout as sleep } from "node:timers/promises";
import { Context } from "../../lib/cuda/context.ts";
import { emulator } from "../../lib/emulator/mod.ts";
import { deinterlace, openVideo } from "../../lib/video/mod.ts";
import { beeps, moving } from "../io/ffmpeg/clips.ts";
import { makeFifo } from "../io/support.ts";
import { assert } from "../support/assert.ts";
import { CLI, spawnWeft } from "../support/cli.ts";
import { type Ffmpeg, ffmpegTest } from "../support/ffmpeg.ts";
import { temporaryFolder } from "../support/folder.ts";
import { processesNaming } from "../support/processes.ts";
import { failingAt, ON_CPU } from "../video/support.ts";

const NOT_LINUX = Deno.build.os !== "linux";
const ONCE = { only: "system", ignore: NOT_LINUX } as const;
const text = new TextDecoder();

let clip: Uint8Array | undefined;

/** A clip with sound, and an old file that the job is allowed to replace. */
async function scene(ffmpeg: Ffmpeg) {
  const folder = temporaryFolder();
  const [input, output] = [folder.file("in.mkv"), folder.file("out.mkv")];
  if (clip) Deno.writeFileSync(input, clip);
  else {
    await ffmpeg.run`${moving("tff", { seconds: 8 })} ${beeps({ seconds: 8 })} -vf setfield=tff
      -c:v ffv1 -c:a flac ${input}`;
    clip = Deno.readFileSync(input);
  }
  Deno.writeTextFileSync(output, "precious");
  const assertUntouched = () =>
    assert.deepEqual(
      [processesNaming(folder.path), folder.names(), Deno.readTextFileSync(output)],
      [[], ["in.mkv", "out.mkv"], "precious"],
    );
  return { ...folder, input, output, assertUntouched };
}

type Processes = Record<"weft" | "decoder" | "encoder", number>;
const STOPS: [name: string, victims: (keyof Processes)[], Deno.Signal, number, RegExp][] = [
  ["Ctrl-C in a terminal", ["weft", "decoder", "encoder"], "SIGINT", 130, /^weft: Interrupted\n$/],
  ["a request to end", ["weft"], "SIGTERM", 143, /^weft: Interrupted\n$/],
  ["a dying decoder", ["decoder"], "SIGKILL", 1, /^weft: Cannot read .*SIGKILL\n$/],
  ["a dying encoder", ["encoder"], "SIGKILL", 1, /^weft: Cannot write .*SIGKILL\n$/],
];
for (const [name, victims, signal, exitCode, message] of STOPS) {
  ffmpegTest(`${name} ends the command cleanly`, async (ffmpeg) => {
    using job = await scene(ffmpeg);
    // Reading at the clip's own pace keeps both ffmpegs running.
    const flags = ["--force", "--quiet", "--decoder-args", "-re"];
    const child = spawnWeft(["deinterlace", job.input, job.output, ...flags]);
    await child.stdin.close();
    while (processesNaming(job.file(".weft-")).length === 0) await sleep(20);
    const [encoder] = processesNaming(job.file(".weft-"));
    const decoder = processesNaming(job.input).find((pid) => pid !== encoder && pid !== child.pid);
    const processes: Processes = { weft: child.pid, decoder: decoder!, encoder: encoder! };
    for (const victim of victims) {
      try {
        Deno.kill(processes[victim], signal);
      } catch (error) {
        if (victims.length === 1) throw error; // Otherwise the command got to it first.
      }
    }
    const { code, stderr } = await child.output();
    assert.match(text.decode(stderr), message);
    assert.equal(code, exitCode);
    job.assertUntouched();
  }, ONCE);
}

ffmpegTest("a closed pipe stops the decoder too", async (ffmpeg) => {
  using job = await scene(ffmpeg);
  const child = spawnWeft(["deinterlace", job.input, "-", "--quiet"]);
  await child.stdin.close();
  for await (const _ of child.stdout) break;
  assert.match(await new Response(child.stderr).text(), /^weft: .* closed the pipe\n$/);
  assert.equal((await child.status).code, 1);
  job.assertUntouched();
}, ONCE);

ffmpegTest("a step that throws stops both ffmpegs", async (ffmpeg) => {
  using job = await scene(ffmpeg);
  const error = new Error("mine");
  const video = openVideo(job.input).pipe(deinterlace(), failingAt(50, error));
  await assert.rejects(video.save(job.output, { ...ON_CPU, force: true }), error);
  job.assertUntouched();
}, ONCE);

ffmpegTest("a device with too little memory stops both ffmpegs", async (ffmpeg) => {
  using job = await scene(ffmpeg);
  using gpu = Context.open({ driver: emulator({ memoryBytes: 16_000 }) });
  await assert.rejects(
    openVideo(job.input).pipe(deinterlace()).save(job.output, { gpu, force: true }),
    /out of memory/i,
  );
  job.assertUntouched();
}, ONCE);

/** Runs a shell script in which `folder` is a disk of 32 KiB that nothing else can see. */
function onSmallDisk(folder: string, script: string, ...args: string[]) {
  const mounted = `mount -t tmpfs -o size=32k none "$0" && cd "$0" && { ${script}; }`;
  return new Deno.Command("unshare", { args: ["-rm", "sh", "-c", mounted, folder, ...args] })
    .outputSync();
}

function canMakeSmallDisk(): boolean {
  using folder = temporaryFolder();
  try {
    return onSmallDisk(folder.path, "true").success;
  } catch {
    return false;
  }
}

ffmpegTest("a full disk ends the command cleanly", async (ffmpeg) => {
  using job = await scene(ffmpeg);
  using disk = temporaryFolder();
  for (const output of ["out.y4m", "out.mp4"]) {
    const { stdout, stderr } = onSmallDisk(
      disk.path,
      `echo precious > ${output}; env "$@"; echo $? $(ls -A) $(cat ${output})`,
      ...[`WEFT_FFMPEG=${ffmpeg.path}`, Deno.execPath(), "run", "--quiet", "-A", CLI],
      ...["deinterlace", job.input, output, "--force", "--quiet"],
    );
    assert.equal(text.decode(stdout), `1 ${output} precious\n`);
    const messages = text.decode(stderr).replace(/^weft: warning: .*\n/, "");
    assert.match(messages, /^weft: Cannot write out\.\w+: .*no space left on device\n$/i);
    job.assertUntouched();
  }
}, { ignore: !canMakeSmallDisk() });

Deno.test("an abort ends the wait for a FIFO's writer", { ignore: NOT_LINUX }, async () => {
  using folder = temporaryFolder();
  const fifo = await makeFifo(folder.file("in"));
  const options = { ...ON_CPU, signal: AbortSignal.timeout(50) };
  await assert.rejects(openVideo(fifo).save(folder.file("out.y4m"), options), {
    name: "TimeoutError",
  });
  // The abandoned open ends when a writer comes, and its file is closed.
  using _writer = await Deno.open(fifo, { read: true, write: true });
  await sleep(50);
  assert.deepEqual(folder.names(), ["in"]);
});
