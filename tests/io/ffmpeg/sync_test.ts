// Sound stays in sync through the real command, measured by flash and beep.
import { openVideo } from "../../../lib/video/mod.ts";
import { assert } from "../../support/assert.ts";
import { ffmpegTest } from "../../support/ffmpeg.ts";
import { hasShared, sharedPath } from "../../support/shared.ts";
import { assertSameClip, ON_CPU } from "../../video/support.ts";
import {
  AS_TFF,
  assertHas,
  assertInSync,
  beeps,
  BROADCAST,
  concatenate,
  deinterlace,
  flashes,
  LOSSLESS,
  videoOf,
  weftWith,
} from "./clips.ts";

for (const extension of ["ts", "mkv"]) {
  ffmpegTest(
    `a picture that starts 0.6 s late in .${extension} is padded`,
    async (ffmpeg, file) => {
      const input = file(`in.${extension}`);
      await ffmpeg.run`${flashes()} ${beeps()} ${BROADCAST} -vf setfield=tff,trim=start=0.6
      -fps_mode passthrough ${input}`;
      assert.match(
        await deinterlace(ffmpeg, input, file("out.mp4")),
        /60 frames read, 15 repeated/,
      );
      await assertInSync(ffmpeg, file("out.mp4"));
    },
  );

  ffmpegTest(`sound that starts 0.6 s late in .${extension} stays late`, async (ffmpeg, file) => {
    const input = file(`in.${extension}`);
    await ffmpeg.run`${flashes()} ${beeps()} ${BROADCAST} -af atrim=start=0.6 ${input}`;
    assert.match(await deinterlace(ffmpeg, input, file("out.mkv")), /60 frames read, 0 repeated/);
    await assertInSync(ffmpeg, file("out.mkv"));
  });
}

ffmpegTest("a recording that starts in the middle of a GOP is in sync", async (ffmpeg, file) => {
  await ffmpeg.run`${flashes()} ${beeps()} ${AS_TFF} -c:v libx264 -g 12 -c:a ac3 -muxrate 600k
    ${file("whole.ts")}`;
  await Deno.writeFile(file("in.ts"), (await Deno.readFile(file("whole.ts"))).subarray(188 * 60));
  await deinterlace(ffmpeg, file("in.ts"), file("out.mp4"));
  await assertInSync(ffmpeg, file("out.mp4"));
});

ffmpegTest("a jump in a spliced recording's timestamps adds no frames", async (ffmpeg, file) => {
  await ffmpeg.run`${flashes()} ${beeps()} ${BROADCAST} -t 1.2 ${file("a.ts")}
    ${BROADCAST} -t 1.2 -output_ts_offset 60 ${file("b.ts")}`;
  await concatenate(file("in.ts"), file("a.ts"), file("b.ts"));
  await deinterlace(ffmpeg, file("in.ts"), file("out.mp4"));
  await assertInSync(ffmpeg, file("out.mp4"));
  const { frames } = await videoOf(ffmpeg, file("out.mp4"));
  assert.ok(Math.abs(frames - 120) <= 2, `${frames} frames`);
});

ffmpegTest("dropped frames are filled in and reported", async (ffmpeg, file) => {
  await ffmpeg.run`${flashes()} ${beeps()} ${LOSSLESS} -fps_mode passthrough
    -vf ${"setfield=tff,select='not(between(n,30,39))'"} ${file("in.mkv")}`;
  const said = await deinterlace(ffmpeg, file("in.mkv"), file("out.mp4"));
  assert.match(said, /lacks 10 frames, the first at 0:00:01\.20/);
  assert.match(said, /60 frames read, 10 repeated, 120 written/);
  await assertInSync(ffmpeg, file("out.mp4"));
});

for (const extension of ["mkv", "mp4"]) {
  ffmpegTest(`a lost field in .${extension} costs no later frame`, async (ffmpeg, file) => {
    const input = file(`in.${extension}`);
    const times = "settb=1/60000,setpts='1001*(2*N+gte(N,30))',setfield=tff";
    await ffmpeg.run`-f lavfi -i ${`testsrc2=s=64x48:r=30000/1001:d=3,${times}`} -c:v libx264 -bf 0
      -flags +ildct -fps_mode passthrough -enc_time_base 1/60000 ${input}`;
    assert.match(await deinterlace(ffmpeg, input, file("out.y4m")), /1 repeated, 182 written/);
    const { stderr } = await weftWith(ffmpeg, "convert", input, file("same.y4m"));
    assert.match(stderr, /1 repeated, 91 written/);

    const clip = openVideo(input, { fieldOrder: "progressive" });
    const all = await Array.fromAsync(clip.frames(ON_CPU));
    assertSameClip(await clip.framesAt(all.map(({ facts }) => facts.time), ON_CPU), all);
  });
}

ffmpegTest("variable-rate video keeps its time", async (ffmpeg, file) => {
  await ffmpeg.run`${flashes()} ${beeps()} ${AS_TFF} -c:v libx264 -fps_mode vfr
    -vf ${"setfield=tff,select='lt(n,25)+not(mod(n,5))'"} ${file("in.mp4")}`;
  await deinterlace(ffmpeg, file("in.mp4"), file("out.mp4"));
  await assertInSync(ffmpeg, file("out.mp4"));
});

ffmpegTest("a gap in the sound becomes silence", async (ffmpeg, file) => {
  await ffmpeg.run`${flashes()} ${beeps()} ${LOSSLESS} -vf setfield=tff
    -af ${"aselect='not(between(t,1.2,1.6))'"} ${file("in.mkv")}`;
  await deinterlace(ffmpeg, file("in.mkv"), file("out.mp4"));
  await assertInSync(ffmpeg, file("out.mp4"));
  const samples = await ffmpeg.run`-i ${file("out.mp4")} -ar 1000 -ac 1 -f u8 -`;
  assert.ok(Math.abs(samples.length - 2400) < 50, `${samples.length} ms of sound`);
});

ffmpegTest(
  "an encoder's padding neither repeats a frame nor alters copied sound",
  async (ffmpeg, file) => {
    await ffmpeg.run`${flashes({ rate: "30000/1001" })} ${beeps({ rate: 44100 })} ${AS_TFF}
    -c:v libx264 -c:a aac ${file("in.mkv")}`;
    assert.match(
      await deinterlace(ffmpeg, file("in.mkv"), file("out.mkv")),
      /72 frames read, 0 rep/,
    );
    await assertInSync(ffmpeg, file("out.mkv"), 60000 / 1001);
    const sound = (name: string) => ffmpeg.run`-i ${file(name)} -map 0:a -c copy -f md5 -`;
    assert.deepEqual(await sound("out.mkv"), await sound("in.mkv"));
  },
);

for (const extension of ["avi", "ts", "webm", "mov"]) {
  ffmpegTest(`the default for .${extension} is in sync`, async (ffmpeg, file) => {
    await ffmpeg.run`${flashes()} ${beeps()} ${LOSSLESS} -vf setfield=tff ${file("in.mkv")}`;
    await deinterlace(ffmpeg, file("in.mkv"), file(`out.${extension}`));
    await assertInSync(ffmpeg, file(`out.${extension}`));
  });
}

ffmpegTest("a few lost packets of sound do not add up to a delay", async (ffmpeg, file) => {
  await ffmpeg.run`${flashes()} ${beeps()} ${LOSSLESS} -vf setfield=tff
    -af ${"aselect='not(eq(n,10)+eq(n,20)+eq(n,60))'"} ${file("in.mkv")}`;
  await deinterlace(ffmpeg, file("in.mkv"), file("out.mp4"));
  await assertInSync(ffmpeg, file("out.mp4"));
});

ffmpegTest("B-frames in AVI do not delay the picture", async (ffmpeg, file) => {
  await ffmpeg.run`${flashes()} ${beeps()} ${AS_TFF} -c:v libx264 -c:a pcm_s16le ${file("in.avi")}`;
  for (const [part, count] of [[[], 2], [["--start", "1.2"], 1]] as const) {
    await deinterlace(ffmpeg, file("in.avi"), file("out.mp4"), "--force", ...part);
    const [flash] = await assertInSync(ffmpeg, file("out.mp4"), 50, count);
    assert.equal(flash, 0.8);
  }
});

ffmpegTest(
  "cockatoo.mp4, interlaced and given sound, goes from .mkv to .mp4 in sync",
  async (ffmpeg, file) => {
    const flash = "drawbox=c=white:t=fill:enable='between(mod(t+0.001,1.2),0.8,1)'";
    await ffmpeg.run`-t 2.4 -i ${sharedPath("data/video/cockatoo.mp4")} ${beeps()} -map 0:v -map 1:a
    -vf scale=160:90,format=yuv420p,lutyuv=y=16+val/8,${flash},interlace=lowpass=off ${LOSSLESS} ${
      file("in.mkv")
    }`;
    await deinterlace(ffmpeg, file("in.mkv"), file("out.mp4"));
    await assertInSync(ffmpeg, file("out.mp4"), 20);
    assertHas(await videoOf(ffmpeg, file("out.mp4")), {
      frames: 48,
      r_frame_rate: "20/1",
      field_order: "progressive",
    });
  },
  { ignore: !hasShared },
);
