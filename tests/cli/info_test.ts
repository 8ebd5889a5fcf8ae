import { AS_TFF, beeps, moving } from "../io/ffmpeg/clips.ts";
import { assert } from "../support/assert.ts";
import { weft, weftInProcess } from "../support/cli.ts";
import { ffmpegTest } from "../support/ffmpeg.ts";

Deno.test("info without a file says what is here, and what to do about what is not", async () => {
  const { code, stdout } = await weft(["info"], { env: { WEFT_FFMPEG: "/nowhere/ffmpeg" } });
  assert.equal(code, 0);
  assert.match(stdout, /^Driver +(CUDA \d+\.\d|none\. \w)/m);
  assert.match(stdout, /^NVRTC +(\d+\.\d|none\. \w)/m);
  assert.match(stdout, /^ffmpeg +none\..*install ffmpeg/m);
});

Deno.test("info describes Y4M on a pipe", async () => {
  const stdin = new TextEncoder().encode("YUV4MPEG2 W2 H2 F30000:1001 Ib A2:1\nFRAME\nabcdef");
  const { stdout } = await weft(["info", "-"], { stdin });
  assert.match(stdout, /^Picture +2x2 yuv420p$/m);
  assert.match(stdout, /^Rate +29\.97 frames\/s \(30000\/1001\)$/m);
  assert.match(stdout, /^Field flag +bottom field first$/m);
});

ffmpegTest(
  "info lists the tracks, and says when the pictures contradict the flag",
  async (ffmpeg, file) => {
    await ffmpeg.run`${moving("bff")} ${beeps({ seconds: 0.4 })} ${AS_TFF} -c:v ffv1 -c:a flac
    -metadata:s:a language=deu ${file("in.mkv")}`;
    const { stdout } = await weftInProcess(["info", file("in.mkv")], {
      env: { WEFT_FFMPEG: ffmpeg.path },
    });
    assert.match(stdout, /^Field flag +top field first$/m);
    assert.match(stdout, /^Pictures +bottom field first \(sure.*contradicts the flag$/m);
    assert.match(stdout, /^Sound 1 +flac, 48000 Hz, mono, deu$/m);
  },
);
