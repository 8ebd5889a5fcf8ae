// Pictures keep their fields, levels, depth and tags on the way in and out.
import { assert } from "../../support/assert.ts";
import { type Ffmpeg, ffmpegTest } from "../../support/ffmpeg.ts";
import { assertSameFrame } from "../../support/frames.ts";
import { bytesOf, copy, readAll } from "../support.ts";
import {
  addPulldown,
  AS_TFF,
  assertHas,
  assertInSync,
  beeps,
  concatenate,
  deinterlace,
  flashes,
  moving,
  tagAsTurned,
  videoOf,
  weftWith,
} from "./clips.ts";

async function firstFrameOf(ffmpeg: Ffmpeg, file: string) {
  const query = ["-show_frames", "-select_streams", "V:0", "-read_intervals", "%+#1"];
  return (await ffmpeg.probe(file, ...query)).frames[0];
}

ffmpegTest("the field order is the frames' own, not the stream's", async (ffmpeg, file) => {
  await ffmpeg.run`${moving("tff")} ${AS_TFF} -vf setfield=bff -c:v libx264 ${file("bff.ts")}
    ${AS_TFF} -c:v prores_ks ${file("tff.mov")} -vf setfield=tff -c:v ffv1 ${file("tff.mkv")}`;
  for (const name of ["bff.ts", "tff.mov", "tff.mkv"]) {
    const { format, frames } = await readAll(file(name), { ffmpeg: ffmpeg.path });
    assertHas(format, { fieldOrder: name.slice(0, 3), rate: [25, 1] });
    assert.equal(frames.length, 10);
  }
});

ffmpegTest("NTSC DV keeps its rate, shape and sync, and becomes 4:2:0", async (ffmpeg, file) => {
  await ffmpeg.run`${flashes({ seconds: 1.1, rate: "30000/1001", size: "720x480" })}
    ${beeps({ seconds: 1.2 })} -vf setfield=bff -pix_fmt yuv411p -aspect 16:9 -ac 2 ${
    file("in.dv")
  }`;
  await deinterlace(ffmpeg, file("in.dv"), file("out.mp4"), "--size", "96x64", "--filter", "box");
  assertHas(await videoOf(ffmpeg, file("out.mp4")), {
    pix_fmt: "yuv420p",
    r_frame_rate: "60000/1001",
    display_aspect_ratio: "16:9",
    frames: 66,
  });
  await assertInSync(ffmpeg, file("out.mp4"), 60000 / 1001, 1);

  const span = { start: 0, duration: 0.1 };
  const { input } = await copy(file("in.dv"), file("out.dv"), { ffmpeg: ffmpeg.path, span });
  assertHas(input.format, { fieldOrder: "bff", pixelFormat: "yuv411p" });
  assertHas(await firstFrameOf(ffmpeg, file("out.dv")), {
    pix_fmt: "yuv411p",
    interlaced_frame: 1,
    top_field_first: 0,
    sample_aspect_ratio: "32:27",
  });
});

ffmpegTest(
  "unflagged HuffYUV and UYVY captures are read losslessly, bottom first",
  async (ffmpeg, file) => {
    const unflagged = ["-vf", "format=yuv422p,setfield=prog"];
    await ffmpeg.run`${moving("bff")} ${unflagged} -c:v huffyuv ${file("huffyuv.avi")}
    ${unflagged} -c:v rawvideo -pix_fmt uyvy422 ${file("uyvy.avi")} ${unflagged} ${file("in.y4m")}`;
    const expected = await readAll(file("in.y4m"));
    for (const name of ["huffyuv.avi", "uyvy.avi"]) {
      const got = await readAll(file(name), { ffmpeg: ffmpeg.path, fieldOrder: "auto" });
      assert.equal(got.format.fieldOrder, "bff");
      assert.match(got.notes.join(), /bottom field first \(sure: 9 of 9/);
      expected.frames.forEach((frame, i) => assertSameFrame(got.frames[i]!, frame));
    }
  },
);

ffmpegTest(
  "a change of field order, aspect or size is reported with its time",
  async (ffmpeg, file) => {
    const mpeg2 = ["-c:v", "mpeg2video", "-flags:v", "+ilme+ildct", "-g", "4"];
    const parts = [0, 1, 2, 3].map((i) => file(`${i}.ts`));
    await ffmpeg.run`${moving("tff")} ${mpeg2} -vf setfield=tff -aspect 4:3 ${parts[0]!}
    ${mpeg2} -vf setfield=bff -aspect 4:3 -output_ts_offset 0.44 ${parts[1]!}
    ${mpeg2} -vf setfield=bff -aspect 16:9 -output_ts_offset 0.84 ${parts[2]!}
    ${mpeg2} -vf setfield=bff,scale=128:96 -aspect 16:9 -output_ts_offset 1.24 ${parts[3]!}`;
    await concatenate(file("in.ts"), ...parts);
    const said = await deinterlace(ffmpeg, file("in.ts"), file("out.mp4"));
    assert.doesNotMatch(said, /changes field order/);
    const { warnings } = await readAll(file("in.ts"), { ffmpeg: ffmpeg.path });
    assert.match(
      warnings.join(),
      /order from top field first to bottom field first at 0:00:00\.40/,
    );
    assert.match(said, /sample aspect from 1:1 to 4:3 at 0:00:00\.80/);
    assert.match(said, /size from 64x48 to 128x96 at 0:00:01\.20/);
    assertHas(await videoOf(ffmpeg, file("out.mp4")), { width: 64, height: 48, frames: 80 });

    // As the warnings advise.
    const span = { start: 1.2 };
    const last = await readAll(file("in.ts"), { ffmpeg: ffmpeg.path, span });
    assertHas(last.format, { width: 128, fieldOrder: "bff", aspect: [4, 3] });
    assert.equal(last.frames.length, 10);
    assert.doesNotMatch(last.warnings.join(), /changes|lacks/);
  },
);

ffmpegTest("soft-telecined film keeps its own frames and rate", async (ffmpeg, file) => {
  const film = await ffmpeg
    .run`-f lavfi -i testsrc2=s=64x64:r=24000/1001:d=3,noise=alls=40:allf=t -q:v 2
    -c:v mpeg2video -f mpeg2video -`;
  await Deno.writeFile(file("in.m2v"), addPulldown(film));
  await ffmpeg.run`-fflags +genpts -i ${file("in.m2v")} ${beeps({ seconds: 3 })} -c:v copy -c:a ac3
    ${file("in.vob")}`;
  const said = await deinterlace(ffmpeg, file("in.vob"), file("out.mkv"), "--preset", "ffv1");
  assert.match(said, /soft-telecined/);
  assert.match(said, /72 frames read, 0 repeated, 72 written/);
  assertHas(await videoOf(ffmpeg, file("out.mkv")), { r_frame_rate: "24000/1001" });
  assert.equal(await ffmpeg.md5(file("out.mkv")), await ffmpeg.md5(file("in.m2v")));
  assert.match((await weftWith(ffmpeg, "info", file("in.vob"))).stdout, /Telecine +soft/);
});

ffmpegTest(
  "film that follows video on a disc is reported, and can be taken alone",
  async (ffmpeg, file) => {
    const pattern = (rate: string, seconds: number) =>
      `testsrc2=s=64x64:r=${rate}:d=${seconds},noise=alls=40:allf=t`;
    const mpeg2 = ["-q:v", "2", "-c:v", "mpeg2video", "-f", "mpeg2video", "-"];
    const logo = await ffmpeg.run`-f lavfi -i ${pattern("30000/1001", 0.9)} ${AS_TFF} ${mpeg2}`;
    const film = addPulldown(await ffmpeg.run`-f lavfi -i ${pattern("24000/1001", 3)} ${mpeg2}`);
    await Deno.writeFile(file("in.m2v"), bytesOf(logo, film));
    await ffmpeg.run`-fflags +genpts -i ${file("in.m2v")} -c:v copy ${file("in.vob")}`;
    const whole = await readAll(file("in.vob"), { ffmpeg: ffmpeg.path });
    assert.match(whole.warnings.join(), /from top field first to progressive at 0:00:00\.90/);
    const said = await deinterlace(
      ffmpeg,
      file("in.vob"),
      file("out.y4m"),
      "--start",
      "1.5",
      "--duration",
      "2",
    );
    assert.match(said, /soft-telecined[^]*48 frames read, 0 repeated, 48 written/);
  },
);

ffmpegTest("a container's aspect overrules the codec's", async (ffmpeg, file) => {
  await ffmpeg.run`${moving()} -c:v libx264 ${file("square.mp4")}`;
  await ffmpeg.run`-i ${file("square.mp4")} -c copy -aspect 16:9 ${file("in.mkv")}`;
  for (const span of [undefined, { start: 0.2 }]) {
    assert.deepEqual((await readAll(file("in.mkv"), { ffmpeg: ffmpeg.path, span })).format.aspect, [
      4,
      3,
    ]);
  }
});

ffmpegTest("59.94 in Matroska is exactly 60000/1001", async (ffmpeg, file) => {
  await ffmpeg.run`${flashes({ seconds: 1, rate: "60000/1001" })} -c:v ffv1 ${file("in.mkv")}`;
  const { input, frames } = await readAll(file("in.mkv"), { ffmpeg: ffmpeg.path });
  assert.deepEqual([input.format.rate, frames.length], [[60000, 1001], 60]);
  assert.ok(frames.every(({ facts }, i) => Math.abs(facts.time - i * 1001 / 60000) < 0.001));
});

const TAGGED = [
  ["hlg.mp4", "libx265 yuv420p10le", "bt2020nc bt2020 arib-std-b67 tv"],
  ["pal.vob", "mpeg2video yuv420p", "bt470bg bt470bg bt470bg tv"],
  ["full.mp4", "libx264 yuvj420p", "bt709 bt709 iec61966-2-1 pc"],
  ["prores.mov", "prores_ks yuv422p10le", "smpte170m smpte170m bt709 tv"],
] as const;
for (const [name, coding, tags] of TAGGED) {
  ffmpegTest(`${name} keeps its colour tags and its exact pixels`, async (ffmpeg, file) => {
    const [encoder, pixels] = coding.split(" ") as [string, string];
    const [matrix, primaries, transfer, range] = tags.split(" ") as [
      string,
      string,
      string,
      string,
    ];
    await ffmpeg.run`${moving(undefined, { seconds: 0.12, size: "64x64" })} -c:v ${encoder} -vf
      format=${pixels},setparams=colorspace=${matrix}:color_primaries=${primaries}:color_trc=${transfer}:range=${range}
      ${file(name)}`;
    await copy(file(name), file("out.mkv"), { ffmpeg: ffmpeg.path, preset: "ffv1" });
    assert.equal(await ffmpeg.md5(file("out.mkv")), await ffmpeg.md5(file(name)));
    await copy(file(name), file("out.mp4"), { ffmpeg: ffmpeg.path });
    for (const output of ["out.mkv", "out.mp4"]) {
      const video = await videoOf(ffmpeg, file(output));
      const { color_space, color_primaries, color_transfer, color_range, pix_fmt } = video;
      assert.equal([color_space, color_primaries, color_transfer, color_range].join(" "), tags);
      assert.equal(pix_fmt.includes("10"), pixels.includes("10"));
    }
  });
}

ffmpegTest(
  "10-bit ProRes keeps its depth, and its timecode follows the cut and the rate",
  async (ffmpeg, file) => {
    await ffmpeg.run`${moving("tff")} ${AS_TFF} -c:v prores_ks -pix_fmt yuv422p10le
    -timecode 01:02:03:04 ${file("in.mov")}`;
    await deinterlace(
      ffmpeg,
      file("in.mov"),
      file("out.mov"),
      "--preset",
      "prores",
      "--start",
      "0.2",
    );
    const video = await videoOf(ffmpeg, file("out.mov"));
    assertHas(video, { codec_name: "prores", pix_fmt: "yuv422p10le", frames: 10 });
    assert.equal(video.tags.timecode, "01:02:03:18");

    const { warnings } = await copy(file("in.mov"), file("out.avi"), { ffmpeg: ffmpeg.path });
    assert.match(warnings.join("\n"), /cannot keep the depth \(10 bits become 8\)/);
    assert.match(warnings.join("\n"), /cannot keep the timecode/);
  },
);

ffmpegTest("output that is left interlaced says so", async (ffmpeg, file) => {
  await ffmpeg.run`${moving("bff")} -vf setfield=bff ${file("bff.y4m")} -vf setfield=tff ${
    file("tff.y4m")
  }`;
  const cases = [["bff", "mp4"], ["tff", "ts"], ["bff", "mkv", "ffv1"], [
    "tff",
    "mov",
    "prores",
  ]] as const;
  for (const [order, extension, preset] of cases) {
    await copy(file(`${order}.y4m`), file(`out.${extension}`), { ffmpeg: ffmpeg.path, preset });
    assertHas(await firstFrameOf(ffmpeg, file(`out.${extension}`)), {
      interlaced_frame: 1,
      top_field_first: order === "tff" ? 1 : 0,
    });
  }
});

ffmpegTest(
  "rotated video is turned upright, but only after deinterlacing",
  async (ffmpeg, file) => {
    await ffmpeg.run`${moving("tff")} ${AS_TFF} -c:v libx264 ${file("flat.mp4")}
    -vf setfield=prog -c:v libx264 ${file("flat_whole.mp4")}`;
    for (const name of ["", "_whole"]) {
      const [from, to] = [file(`flat${name}.mp4`), file(`turned${name}.mp4`)];
      await tagAsTurned(ffmpeg, from, to);
    }
    await deinterlace(ffmpeg, file("flat.mp4"), file("flat.y4m"));
    await ffmpeg.run`-i ${file("flat.y4m")} -vf transpose=cclock ${file("expected.y4m")}`;
    await deinterlace(ffmpeg, file("turned.mp4"), file("out.y4m"));
    assert.equal(await ffmpeg.md5(file("out.y4m")), await ffmpeg.md5(file("expected.y4m")));

    const { warnings } = await copy(file("turned.mp4"), file("woven.mp4"), { ffmpeg: ffmpeg.path });
    const woven = await videoOf(ffmpeg, file("woven.mp4"));
    assert.deepEqual([woven.width, woven.side_data_list[0].rotation, warnings], [64, 90, []]);

    await copy(file("turned_whole.mp4"), file("whole.y4m"), { ffmpeg: ffmpeg.path });
    assert.equal(await ffmpeg.md5(file("whole.y4m")), await ffmpeg.md5(file("turned_whole.mp4")));
  },
);

ffmpegTest("RGB video becomes BT.709 and is tagged so", async (ffmpeg, file) => {
  await ffmpeg.run`-f lavfi -i color=red:s=64x48:d=0.08,format=rgb24 -c:v qtrle ${file("in.mov")}`;
  await copy(file("in.mov"), file("out.mkv"), { ffmpeg: ffmpeg.path, preset: "ffv1" });
  const { format, frames } = await readAll(file("out.mkv"), { ffmpeg: ffmpeg.path });
  assertHas(format, { pixelFormat: "yuv444p", matrix: "709", range: "limited" });
  assert.deepEqual(frames[0]!.planes.map(({ data }) => data[0]), [63, 102, 240]);
});

ffmpegTest("321x241 is read whole at 10 bits, and padded for H.264", async (ffmpeg, file) => {
  await ffmpeg.run`-f lavfi -i testsrc=s=321x241:d=0.08 -pix_fmt yuv420p10le -c:v ffv1 ${
    file("in.mkv")
  }`;
  await copy(file("in.mkv"), file("out.mkv"), { ffmpeg: ffmpeg.path, preset: "ffv1" });
  assert.equal(await ffmpeg.md5(file("out.mkv")), await ffmpeg.md5(file("in.mkv")));

  const options = { ffmpeg: ffmpeg.path, preset: "h264", encoderArgs: ["-qp", "0"] } as const;
  const { warnings } = await copy(file("in.mkv"), file("out.mp4"), options);
  assert.match(warnings.join(), /padded from 321x241 to 322x242/);
  const [before, after] = await Promise.all(
    ["in.mkv", "out.mp4"].map(async (name) =>
      (await readAll(file(name), { ffmpeg: ffmpeg.path })).frames[0]!.planes[0]!
    ),
  );
  const row = ({ data, stride }: NonNullable<typeof before>, y: number) =>
    Array.from(data.subarray(y * stride, (y + 1) * stride));
  const last = row(before!, 240);
  assert.deepEqual([row(after!, 240), row(after!, 241)], Array(2).fill([...last, last.at(-1)]));
});

ffmpegTest("levels below black and above white are not clipped", async (ffmpeg, file) => {
  const cases = [["422", "h264", 1], ["mono", "h264", 1], ["420", "prores", 4], [
    "411",
    "hevc",
    1,
  ]] as const;
  for (const [sampling, preset, scale] of cases) {
    const luma = Uint8Array.from({ length: 64 * 64 }, (_, i) => i % 64 < 32 ? 4 : 250);
    const chroma = new Uint8Array({ 422: 4096, mono: 0, 420: 2048, 411: 2048 }[sampling]).fill(128);
    await Deno.writeFile(
      file("in.y4m"),
      bytesOf(`YUV4MPEG2 W64 H64 C${sampling}\nFRAME\n`, luma, chroma),
    );
    const { notes } = await copy(file("in.y4m"), file("out.mov"), {
      ffmpeg: ffmpeg.path,
      preset,
      force: true,
    });
    assert.equal(/coarser colour/.test(notes.join()), sampling === "422");
    const { data } = (await readAll(file("out.mov"), { ffmpeg: ffmpeg.path })).frames[0]!
      .planes[0]!;
    const levels = [data[8]! / scale, data[56]! / scale];
    assert.ok(
      Math.abs(levels[0]! - 4) <= 1 && Math.abs(levels[1]! - 250) <= 1,
      `${sampling}: ${levels}`,
    );
  }
});

ffmpegTest("stills go through ffmpeg as RGB, whatever their names", async (ffmpeg, file) => {
  await ffmpeg.run`-f lavfi -i testsrc=s=33x21 -frames:v 1 -pix_fmt rgb48le ${file("in.tif")}`;
  await copy(file("in.tif"), file("50%d: é.TIFF"), { ffmpeg: ffmpeg.path });
  await copy(file("50%d: é.TIFF"), file("out.png"), { ffmpeg: ffmpeg.path });
  const exact = await ffmpeg.run`-i ${file("in.tif")} -f rawvideo -`;
  assert.deepEqual((await readAll(file("out.png"))).frames[0]!.bytes(), exact);

  await ffmpeg.run`-f lavfi -i color=0xc03060:s=33x21,format=rgb24 -frames:v 1 ${file("flat.png")}`;
  await copy(file("flat.png"), file("%03d.jpg"), { ffmpeg: ffmpeg.path });
  const { input, frames } = await readAll(file("%03d.jpg"), { ffmpeg: ffmpeg.path });
  assert.deepEqual([input.still, frames.length], [true, 1]);
  assertSameFrame(frames[0]!, (await readAll(file("flat.png"))).frames[0]!, 2);
});

ffmpegTest("OpenEXR is linear light", async (ffmpeg, file) => {
  await ffmpeg.run`-f lavfi -i testsrc=s=16x16 -frames:v 1 ${file("in.exr")}`;
  assert.equal((await readAll(file("in.exr"), { ffmpeg: ffmpeg.path })).format.transfer, "linear");
});

ffmpegTest("full range is made limited for a codec that cannot mark it", async (ffmpeg, file) => {
  const header = "YUV4MPEG2 W16 H16 C422 XCOLORRANGE=FULL\nFRAME\n";
  await Deno.writeFile(file("in.y4m"), bytesOf(header, "\xff".repeat(256), "\x80".repeat(256)));
  await copy(file("in.y4m"), file("out.mov"), { ffmpeg: ffmpeg.path, preset: "prores" });
  const { data } = (await readAll(file("out.mov"), { ffmpeg: ffmpeg.path })).frames[0]!.planes[0]!;
  assert.ok(Math.abs(data[0]! - 940) <= 4, `white is ${data[0]}`);
});
