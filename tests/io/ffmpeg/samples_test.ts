import { SILENT } from "../../../lib/base/log.ts";
import { openClip } from "../../../lib/io/clip.ts";
import { sampleClip } from "../../../lib/io/samples.ts";
import { assert } from "../../support/assert.ts";
import { ffmpegTest } from "../../support/ffmpeg.ts";

ffmpegTest(
  "a long file is sampled at key frames, or exactly where none is near",
  async (ffmpeg, file) => {
    // A frame's brightness is its number.
    const numbered = "color=s=32x32:r=25:d=9.6,geq=lum=N:cb=128:cr=128";
    const mpeg2 = ["-c:v", "mpeg2video", "-q:v", "1", "-sc_threshold", "1000000000"];
    await ffmpeg.run`-f lavfi -i ${numbered} ${mpeg2} -g 25 ${file("dense.ts")}
    ${mpeg2} -g 200 ${file("sparse.mkv")}`;
    for (const [name, expected] of [["dense.ts", [75, 200]], ["sparse.mkv", [60, 180]]] as const) {
      await using clip = await openClip(file(name), { ffmpeg: ffmpeg.path, log: SILENT });
      const samples = await Array.fromAsync(
        sampleClip(clip, clip.format, { length: 240, count: 2 }),
        (frame) => ({ place: Math.round(25 * frame.facts.time), code: frame.bytes()[0]! }),
      );
      assert.deepEqual(samples.map(({ place }) => place), expected, name);
      for (const { place, code } of samples) {
        assert.ok(
          Math.abs(code - place) <= 2,
          `${name}: ${code}`,
        );
      }
    }
  },
);
