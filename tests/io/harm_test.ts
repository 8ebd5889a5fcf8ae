// No job harms a file that is there, or takes one that is still being written for whole.
import { match, openVideo, savePicture, type Step, videoOf } from "../../lib/video/mod.ts";
import { assert } from "../support/assert.ts";
import { argumentsIn, CLI, weftInProcess } from "../support/cli.ts";
import { ffmpegTest } from "../support/ffmpeg.ts";
import { temporaryFolder } from "../support/folder.ts";
import { noise, ON_CPU } from "../video/support.ts";
import { LOSSLESS, moving } from "./ffmpeg/clips.ts";
import { recordingLog } from "./support.ts";

const FORCE = { ...ON_CPU, force: true };
const POSIX = { ignore: Deno.build.os === "windows" };

async function folderWithClips(...names: string[]) {
  const folder = temporaryFolder();
  for (const name of names) await videoOf(noise(3)).save(folder.file(name), ON_CPU);
  return folder;
}

Deno.test("a save refuses to replace whatever its steps or its generator read", async () => {
  using folder = await folderWithClips("in.y4m", "ref.y4m");
  const [clip, path] = [openVideo(folder.file("in.y4m")), folder.file("ref.y4m")];
  const before = Deno.readFileSync(path);
  async function* later() {
    yield* noise(20);
    yield* openVideo(path).frames(ON_CPU);
  }
  for (const video of [clip.pipe(match({ reference: openVideo(path) })), videoOf(later())]) {
    await assert.rejects(video.save(path, FORCE), /ref\.y4m: it is the input/);
  }
  assert.deepEqual([folder.names(), Deno.readFileSync(path)], [["in.y4m", "ref.y4m"], before]);
  // What was read beforehand is the script's own, as when it edits a picture in place.
  await savePicture(await openVideo(path).first(ON_CPU), path, FORCE);
});

ffmpegTest("a save refuses to replace a file that its input lists", async (ffmpeg, file) => {
  await ffmpeg.run`${moving()} ${LOSSLESS} ${file("a.mkv")}`;
  Deno.writeTextFileSync(file("list.txt"), "ffconcat version 1.0\nfile 'a.mkv'\n");
  await assert.rejects(openVideo(file("list.txt")).save(file("a.mkv"), FORCE), /it is the input/);
});

Deno.test("standard output may not lead to the input", POSIX, async () => {
  using folder = await folderWithClips("in.y4m");
  const { size } = Deno.statSync(folder.file("in.y4m"));
  const { code } = await new Deno.Command("sh", {
    args: ["-c", `"$0" run -A "$1" convert in.y4m - >> in.y4m`, Deno.execPath(), CLI],
    cwd: folder.path,
  }).output();
  assert.deepEqual([code, Deno.statSync(folder.file("in.y4m")).size], [1, size]);
});

Deno.test("a replaced file keeps its permissions, and is never more open", POSIX, async () => {
  using folder = await folderWithClips("out.y4m");
  const modes = () => folder.names().map((name) => Deno.statSync(folder.file(name)).mode! & 0o777);
  for (const mode of [0o600, 0o666, 0o440]) {
    Deno.chmodSync(folder.file("out.y4m"), mode);
    const onFrame = () => assert.ok(modes().every((found) => (found & 0o077 & ~mode) === 0));
    await videoOf(noise(2)).save(folder.file("out.y4m"), { ...FORCE, onFrame });
    assert.deepEqual(modes(), [mode]);
  }
});

Deno.test("a link that leads to no file yet stays a link", POSIX, async () => {
  using folder = temporaryFolder();
  Deno.symlinkSync("real.y4m", folder.file("link.y4m"));
  await videoOf(noise(1)).save(folder.file("link.y4m"), ON_CPU);
  assert.ok(Deno.lstatSync(folder.file("link.y4m")).isSymlink);
  assert.deepEqual(folder.names(), ["link.y4m", "real.y4m"]);
});

Deno.test("a playlist is refused, and a failed match leaves no grade", async () => {
  using folder = await folderWithClips("in.y4m", "ref.y4m");
  const cases = {
    "convert in.y4m out.m3u8": /hls makes several files/,
    "convert in.y4m out.MPD": /dash makes several files/,
    "match in.y4m out.mkv --reference ref.y4m --save grade.json": /install ffmpeg/,
  };
  for (const [line, message] of Object.entries(cases)) {
    const args = argumentsIn(folder.path, `${line} --backend cpu`);
    const { code, stderr } = await weftInProcess(args, { env: { WEFT_FFMPEG: "/nowhere/ffmpeg" } });
    assert.match(stderr, message);
    assert.deepEqual([code, folder.names()], [1, ["in.y4m", "ref.y4m"]]);
  }
});

Deno.test("a file that grows while it is read gets a warning, even if it ended inside a frame", async () => {
  using folder = await folderWithClips("whole.y4m");
  const whole = Deno.readFileSync(folder.file("whole.y4m"));
  const path = folder.file("in.y4m");
  const frameBytes = "FRAME\n".length + noise(1)[0]!.bytes().length;
  for (const [missing, written, warned] of [[frameBytes, 2, 1], [9, 2, 1], [0, 3, 0]] as const) {
    const end = whole.length - missing;
    Deno.writeFileSync(path, whole.subarray(0, end));
    const log = recordingLog(), { warnings } = log;
    // The recorder catches up once the job has opened the file.
    const recorder: Step = {
      name: "recorder",
      plan: (output) => {
        Deno.writeFileSync(path, whole.subarray(end), { append: true });
        return { output };
      },
    };
    const report = await openVideo(path, { fieldOrder: "tff" }).pipe(recorder).run({
      ...ON_CPU,
      log,
    });
    assert.deepEqual([report.framesWritten, warnings.length], [written, warned]);
    assert.ok(warnings.every((message) => /still growing/.test(message)));
  }
});
