import { deinterlace, openVideo, trim } from "../../lib/video/mod.ts";
import { assertInSync, beeps, flashes } from "../io/ffmpeg/clips.ts";
import { assert } from "../support/assert.ts";
import { ffmpegTest } from "../support/ffmpeg.ts";
import { ON_CPU } from "./support.ts";

ffmpegTest("trims anywhere in a chain cut the sound to match", async (ffmpeg, file) => {
  await ffmpeg.run`${flashes({ seconds: 6 })} ${beeps({ seconds: 6 })} -vf setfield=tff
    -c:v ffv1 -c:a pcm_s16le ${file("in.mkv")}`;
  await openVideo(file("in.mkv"))
    .pipe(trim({ start: 0.99, duration: 4 }), deinterlace(), trim({ start: 0.5, duration: 2.4 }))
    .save(file("out.mkv"), ON_CPU);

  const [firstFlash] = await assertInSync(ffmpeg, file("out.mkv"));
  assert.ok(Math.abs(firstFlash! - 0.5) < 0.011, `the first flash is at ${firstFlash}`);
  const { format } = await ffmpeg.probe(file("out.mkv"));
  assert.ok(Math.abs(format.duration - 2.4) < 0.1, `it lasts ${format.duration} s`);
}, { only: "system" });
