import { AS_TFF, deinterlace, moving, tagAsTurned, videoOf } from "../io/ffmpeg/clips.ts";
import { assert } from "../support/assert.ts";
import { ffmpegTest } from "../support/ffmpeg.ts";

ffmpegTest("--size means the upright picture of rotated interlaced video", async (ffmpeg, file) => {
  const [flat, turned] = [file("flat.mp4"), file("turned.mp4")];
  await ffmpeg.run`${moving("tff")} ${AS_TFF} -c:v libx264 ${flat}`;
  await tagAsTurned(ffmpeg, flat, turned);
  await deinterlace(ffmpeg, turned, file("out.mp4"), "--size", "24x32");
  const { width, height } = await videoOf(ffmpeg, file("out.mp4"));
  assert.deepEqual([width, height], [24, 32]);
});
