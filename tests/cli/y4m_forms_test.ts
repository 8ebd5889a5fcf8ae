// However a Y4M file is written, the result is the clean file's.
import type { FrameFormat } from "../../lib/image/format.ts";
import type { Frame } from "../../lib/image/frame.ts";
import type { PixelFormat } from "../../lib/image/pixel_format.ts";
import { deinterlace, openVideo } from "../../lib/video/mod.ts";
import { bytesOf } from "../io/support.ts";
import { assert } from "../support/assert.ts";
import { spawnWeft, weft } from "../support/cli.ts";
import { deviceTest } from "../support/devices.ts";
import { temporaryFolder } from "../support/folder.ts";
import { assertLaunches } from "../support/launches.ts";
import { assertSameClip, noise, ON_CPU, stepByStep } from "../video/support.ts";

const FORMAT: FrameFormat = { width: 7, height: 9, pixelFormat: "yuv420p", fieldOrder: "bff" };
const CLEAN = "W7 H9 F25:1 Ib A1:1 C420jpeg";

function y4m(header: string, frames: Frame[], line = (_: number) => "FRAME\n"): Uint8Array {
  return bytesOf(`YUV4MPEG2 ${header}\n`, ...frames.flatMap((f, i) => [line(i), f.bytes()]));
}

/** Deinterlaces a file to another, and gives that one's header and frames. */
async function processed(bytes: Uint8Array, options: object = ON_CPU) {
  using folder = temporaryFolder();
  const [input, output] = [folder.file("in.y4m"), folder.file("out.y4m")];
  await Deno.writeFile(input, bytes);
  await openVideo(input).pipe(deinterlace()).save(output, { log: ON_CPU.log, ...options });
  const [header] = (await Deno.readTextFile(output)).split("\n");
  return { header: header!, frames: await Array.fromAsync(openVideo(output).frames(ON_CPU)) };
}

Deno.test("every way to write a header or a FRAME line gives the clean file's output", async () => {
  const clip = noise(3, FORMAT);
  const clean = await processed(y4m(CLEAN, clip));
  assertSameClip(clean.frames, await stepByStep(clip, [deinterlace()]));
  const forms: [header: string, line?: string][] = [
    ["C420jpeg A1:1 Ib F25:1 H9 W7"],
    ["W7  H9   F25:1 Ib A1:1 C420jpeg "],
    [`${CLEAN}\r`, "FRAME\r\n"],
    ["W7 H9 F25:1 Ib A1:1"],
    ["W7 H9 F25:1 Ib A1:1 C420"],
    ["W7 H9 F50:2 Ib A8:8 XYSCSS=420JPEG"],
    [`${CLEAN} XLENGTH=3`, "FRAME Xtake=2\n"],
    ["W7 H9 F25:1 Im A1:1", "FRAME Ibii\n"],
    ["W7 H9 F25:1 Im A1:1", "FRAME IBi?\n"],
  ];
  for (const [header, line = "FRAME\n"] of forms) {
    const result = await processed(y4m(header, clip, () => line));
    assert.equal(result.header, clean.header, header);
    assertSameClip(result.frames, clean.frames);
  }
});

Deno.test("what a header leaves unknown changes no pixel, and other tags are passed on", async () => {
  const clip = noise(3, FORMAT);
  const { frames } = await processed(y4m(CLEAN, clip));
  const written = {
    "W7 H9 Ib": /F50:1 Ip A0:0/,
    "W7 H9 Ib F0:0 A0:0": /F50:1 Ip A0:0/,
    "W7 H9 Ib C420mpeg2 XCOLORRANGE=LIMITED": / C420mpeg2 XCOLORRANGE=LIMITED$/,
    "W7 H9 Ib C420paldv XCOLORRANGE=FULL Xmine": / C420paldv XCOLORRANGE=FULL Xmine$/,
  };
  for (const [header, expected] of Object.entries(written)) {
    const result = await processed(y4m(header, clip));
    assert.match(result.header, expected);
    assertSameClip(result.frames, frames);
  }
});

Deno.test("every sampling is deinterlaced as what it is, and written back the same", async () => {
  const samplings = [
    ...["411", "422", "444"].map((tag) => [tag, `yuv${tag}p`]),
    ["444alpha", "yuva444p"],
    ...["", 9, 10, 12, 16].map((depth) => [`mono${depth}`, `gray${depth}`]),
    ...[420, 422, 444].flatMap((scheme) =>
      [9, 10, 12, 14, 16].map((depth) => [`${scheme}p${depth}`, `yuv${scheme}p${depth}`])
    ),
  ] as [string, PixelFormat][];
  for (const [tag, pixelFormat] of samplings) {
    const clip = noise(2, { ...FORMAT, pixelFormat });
    for (const form of [`C${tag}`, `XYSCSS=${tag.toUpperCase()}`]) {
      const { header, frames } = await processed(y4m(`W7 H9 Ib ${form}`, clip));
      assert.ok(header.endsWith(` C${tag}`), header);
      assertSameClip(frames, await stepByStep(clip, [deinterlace()]));
    }
  }
});

const MIXED = ["t", "b", "B", "T", "1", "b"];

/** A clip whose order changes, and each frame's pictures as a clip of that one order has them. */
async function mixedClip() {
  const clip = noise(MIXED.length, FORMAT);
  const top = await stepByStep(clip, [deinterlace({ fieldOrder: "tff" })]);
  const bottom = await stepByStep(clip, [deinterlace({ fieldOrder: "bff" })]);
  return {
    bytes: y4m("W7 H9 Im", clip, (i) => `FRAME I${MIXED[i]}ii\n`),
    expected: top.map((frame, i) => /b/i.test(MIXED[i >> 1]!) ? bottom[i]! : frame),
  };
}

deviceTest("each frame of a mixed file is deinterlaced in its own order", async (gpu) => {
  const { bytes, expected } = await mixedClip();
  const { frames } = await assertLaunches("deinterlace", () => processed(bytes, { gpu }));
  assertSameClip(frames, expected);
});

Deno.test("the command takes mixed field order on a pipe", async () => {
  using folder = temporaryFolder();
  const { bytes, expected } = await mixedClip();
  const output = folder.file("out.y4m");
  const { code, stderr } = await weft(["deinterlace", "-", output, "--quiet"], { stdin: bytes });
  assert.deepEqual([code, stderr], [0, ""]);
  assertSameClip(await Array.fromAsync(openVideo(output).frames(ON_CPU)), expected);
});

Deno.test("a header past a limit is refused while its pipe is still open", async () => {
  const refusals = {
    "W32769 H2\n": /32769x2.*32768/,
    "W2 H99999999999999999999\n": /32768/,
    [`W2 H2 X${"a".repeat(65536)}`]: /64 KiB/,
  };
  for (const [header, message] of Object.entries(refusals)) {
    const child = spawnWeft(["deinterlace", "-", "-", "--backend", "cpu"]);
    const stdin = child.stdin.getWriter();
    stdin.write(bytesOf(`YUV4MPEG2 ${header}`)).catch(() => {});
    const { code, stdout, stderr } = await child.output();
    await stdin.abort().catch(() => {});
    assert.deepEqual([code, stdout.length], [1, 0]);
    assert.match(new TextDecoder().decode(stderr), message);
  }
});
