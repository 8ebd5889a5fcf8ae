import { existsSync } from "node:fs";
import { openOutput } from "../../lib/io/output.ts";
import { videoOf } from "../../lib/video/mod.ts";
import { assert } from "../support/assert.ts";
import { ffmpegTest } from "../support/ffmpeg.ts";
import { temporaryFolder } from "../support/folder.ts";
import { noise, ON_CPU, SMALL } from "../video/support.ts";
import { AS_TFF, assertHas, beeps, moving, tagAsTurned, weftWith } from "./ffmpeg/clips.ts";

const VERIFY = { ...ON_CPU, verify: true };

Deno.test("Weft's own formats are verified, and what cannot be is refused at once", async () => {
  using folder = temporaryFolder();
  for (const name of ["a.y4m", "a.yuv", "a.png"]) {
    assert.ok((await videoOf(noise(3)).save(folder.file(name), VERIFY)).verified);
  }
  assert.ok(!("verified" in await videoOf(noise(1)).save(folder.file("b.y4m"), ON_CPU)));
  for (const path of ["-", folder.file("a.mp4"), folder.file("a.jpg")]) {
    await assert.rejects(videoOf(noise(1)).save(path, VERIFY), /read back|not lossless|terminal/);
  }
});

Deno.test("one changed byte fails the verification, and the old file stays", async () => {
  using folder = temporaryFolder();
  const path = folder.file("out.y4m");
  Deno.writeTextFileSync(path, "precious");
  const frames = noise(3);
  {
    await using sink = await openOutput(path, SMALL, { verify: true, force: true });
    for (const frame of frames) await sink.write(frame);
    const hidden = folder.file(folder.names()[0]!);
    const bytes = Deno.readFileSync(hidden);
    bytes[bytes.length - frames[0]!.bytes().length - 20]! ^= 1;
    Deno.writeFileSync(hidden, bytes);
    await assert.rejects(sink.finish(), /Cannot verify .* frame 2 /);
  }
  assert.deepEqual([folder.names(), Deno.readTextFileSync(path)], [["out.y4m"], "precious"]);
});

ffmpegTest(
  "--verify passes FFV1, also turned, and fails an encoder that alters",
  async (ffmpeg, file) => {
    const [flat, turned] = [file("flat.mp4"), file("turned.mp4")];
    await ffmpeg.run`${moving("tff")} ${beeps({ seconds: 0.4 })} ${AS_TFF} -c:v libx264 ${flat}`;
    await tagAsTurned(ffmpeg, flat, turned);
    const archive = ["--verify", "--json", "--preset", "ffv1"];
    const good = await weftWith(ffmpeg, "deinterlace", turned, file("good.mkv"), ...archive);
    assertHas(JSON.parse(good.stdout), { status: "done", verified: true, framesWritten: 20 });

    const faults = {
      "-vf drawbox=enable=eq(n\\,3)": /frame 4 /,
      "-frames:v 7": /7 frames.* given 10/,
    };
    for (const [args, message] of Object.entries(faults)) {
      const flags = [...archive, "--encoder-args", args];
      const { code, stderr } = await weftWith(ffmpeg, "convert", flat, file("bad.mkv"), ...flags);
      assert.match(stderr, message);
      assert.deepEqual([code, existsSync(file("bad.mkv"))], [1, false]);
    }
  },
);
