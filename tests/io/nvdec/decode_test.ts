import { SILENT } from "../../../lib/base/log.ts";
import type { Context } from "../../../lib/cuda/context.ts";
import { INTERNAL } from "../../../lib/cuda/internal.ts";
import { DecoderObstacle } from "../../../lib/driver/video.ts";
import { Frame } from "../../../lib/image/frame.ts";
import { openClip } from "../../../lib/io/clip.ts";
import { openGpuClip } from "../../../lib/io/nvdec/clip.ts";
import {
  DamagedInputError,
  deinterlace,
  openVideo,
  type Report,
  trim,
  type Video,
} from "../../../lib/video/mod.ts";
import { u8 } from "../../../mod.ts";
import { assert } from "../../support/assert.ts";
import { gpuTest } from "../../support/devices.ts";
import { temporaryFolder } from "../../support/folder.ts";
import { decoderTest, doubleTest, realDecoder } from "./double.ts";
import { digest, type Expected, fixture } from "./fixtures.ts";

const EXPECTED: Record<string, Expected> = JSON.parse(
  Deno.readTextFileSync(fixture("expected.json")),
);
const framesOf = (name: string) => EXPECTED[name]!.frames.split(" ");
const onGpu = (path: string) => openVideo(path, { decoder: "gpu" });
// Not every card has AV1.
const isDecodable = (name: string) => !name.startsWith("av1") || !!realDecoder?.limits("av1", 8);
const NO_FFMPEG = { ffmpeg: "/nonexistent/ffmpeg" };

async function digests(video: Video, gpu: Context, found: string[] = []): Promise<string[]> {
  for await (const frame of video.frames({ gpu, log: SILENT })) found.push(digest(frame));
  return found;
}

for (const [name, { format }] of Object.entries(EXPECTED)) {
  decoderTest(`${name} has ffmpeg's frames and tags, with no ffprobe`, async (gpu) => {
    assert.deepEqual(await digests(onGpu(fixture(name)), gpu), framesOf(name));
    await using clip = await openClip(fixture(name), {
      ...NO_FFMPEG,
      gpu: () => Promise.resolve(gpu),
    });
    assert.equal(clip.decoder, "gpu");
    // The demuxer cannot tell whether Matroska says "limited" or leaves that to be assumed.
    const assumed = name.endsWith(".mkv") && { range: "limited" };
    assert.deepEqual(clip.format, { ...assumed, ...format, variableRate: true });
    assert.equal(clip.frameCount, framesOf(name).length);
  }, { onGpu: isDecodable(name) });
}

decoderTest("a span starts on its own frame, in an open GOP and in a gap", async (gpu) => {
  for (const [name, first] of [["h264_open.mkv", 28], ["hevc_open.mp4", 19], ["gap.mp4", 10]]) {
    const part = trim({ start: +first! / 10, duration: 0.5 });
    const wanted = framesOf(`${name}`).slice(+first!, +first! + 5);
    assert.deepEqual(await digests(onGpu(fixture(`${name}`)).pipe(part), gpu), wanted, `${name}`);
  }
});

decoderTest(
  "fields arrive woven with their order, and the report names the decoder",
  async (gpu) => {
    const video = onGpu(fixture("h264_bff.mov")).pipe(trim({ duration: 0.2 }));
    const orders: string[] = [];
    await video.run({ gpu, log: SILENT, onFrame: ({ fieldOrder }) => orders.push(fieldOrder) });
    assert.deepEqual(orders, ["bff", "bff"]);
    const report = await video.pipe(deinterlace()).run({ gpu, log: SILENT });
    assert.deepEqual([report.decoder, report.framesWritten], ["gpu", 4]);
  },
);

decoderTest("a cut-off file gives its whole frames, and then the error", async (gpu) => {
  using folder = temporaryFolder();
  for (const name of ["hevc_open.mp4", "vp9.webm", "h264_full.mp4"]) {
    const bytes = Deno.readFileSync(fixture(name));
    Deno.writeFileSync(folder.file(name), bytes.subarray(0, 0.8 * bytes.length));
    const found: string[] = [];
    await assert.rejects(digests(onGpu(folder.file(name)), gpu, found), (error: Error) => {
      return error instanceof DamagedInputError && /is cut off in frame \d+/.test(error.message);
    });
    assert.deepEqual(found.slice(0, 4), framesOf(name).slice(0, 4));
    assert.ok(found.every((frame) => framesOf(name).includes(frame)), name);
  }
});

/** A copy of a fixture with noise over some bytes at a share of its length. */
function spoilt(name: string, share: number, path: string, length = 1500): string {
  const bytes = Deno.readFileSync(fixture(name));
  const at = Math.floor(share * bytes.length);
  for (let i = 0; i < length; i++) bytes[at + i] = i * i * 37 + 129;
  Deno.writeFileSync(path, bytes);
  return path;
}

decoderTest("a corrupt file gives its frames, and then the error", async (gpu) => {
  using folder = temporaryFolder();
  for (const name of ["hevc_open.mp4", "h264_open.mkv"]) {
    const found: string[] = [];
    const video = onGpu(spoilt(name, 0.6, folder.file(name)));
    await assert.rejects(digests(video, gpu, found), DamagedInputError, name);
    assert.deepEqual(found.slice(0, 10), framesOf(name).slice(0, 10));
  }
});

gpuTest("damage anywhere in any codec ends the job, and leaves the decoder sound", async (gpu) => {
  using folder = temporaryFolder();
  for (const name of ["h264.mp4", "hevc10.mkv", "vp9_10.mp4", "av1.webm"].filter(isDecodable)) {
    for (const share of [0.1, 0.45, 0.7]) {
      await digests(onGpu(spoilt(name, share, folder.file(name), 60)), gpu).catch((error) => {
        assert.match(error.message, /is damaged|is cut off|^Cannot (decode|read)/);
      });
    }
    assert.deepEqual(await digests(onGpu(fixture(name)), gpu), framesOf(name));
  }
}, { ignore: !realDecoder, decodes: true });

gpuTest("graphs can be captured while decoders start and stop", async (gpu) => {
  using buffer = gpu.alloc(u8, 1);
  let isOver = false, captures = 0;
  const name = "h264_open.mkv";
  const decoding = digests(onGpu(fixture(name)), gpu).finally(() => isOver = true);
  await using _ = { [Symbol.asyncDispose]: async () => void await Promise.allSettled([decoding]) };
  while (!isOver) {
    using graph = gpu.stream.capture(() => {
      // A capture is open for most of the time, so that it meets whatever the decoders do.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 4);
      buffer.fill(++captures % 256);
    });
    graph.launch();
    await new Promise((resolve) => setTimeout(resolve));
  }
  assert.deepEqual(await decoding, framesOf(name));
  assert.deepEqual([...await buffer.read()], [captures % 256]);
}, { ignore: !realDecoder, decodes: true });

decoderTest("what the GPU cannot decode fails with the reason", async (gpu) => {
  await assert.rejects(
    digests(onGpu(fixture("resized.mp4")), gpu),
    /Cannot decode .* on the GPU: it changes from 160x160 in 8 bits to 150x146/,
  );
  const path = fixture("h264.mp4");
  await assert.rejects(onGpu(path).first({ backend: "cpu" }), /not running on one/);
  const withArguments = openVideo(path, { decoder: "gpu", decoderArgs: ["-threads", "1"] });
  await assert.rejects(withArguments.first({ gpu }), /arguments for ffmpeg/);
});

decoderTest("a loop that is left early frees all that it held", async (gpu) => {
  const { lifetimes } = gpu[INTERNAL].session;
  const video = onGpu(fixture("h264_open.mkv"));
  await video.first({ gpu, log: SILENT });
  await gpu.stream.done();
  const before = lifetimes.size;
  let count = 0;
  for await (const _ of video.deviceFrames({ gpu, log: SILENT })) if (++count === 35) break;
  await gpu.stream.done();
  assert.equal(lifetimes.size, before);
});

doubleTest("one file uses every engine, and decodes each GOP once", async (gpu, usage) => {
  await openVideo(fixture("h264_open.mkv"), { decoder: "gpu", fieldOrder: "progressive" })
    .run({ gpu, log: SILENT });
  assert.deepEqual([usage.mostOpen, usage.open, usage.runs.length], [3, 0, 8]);
  // A run also decodes the next key frame, and the few pictures that are shown just before that.
  assert.ok(usage.runs.every((packets) => packets <= 14), `${usage.runs}`);
});

doubleTest("a small job is left to ffmpeg", async (gpu, usage) => {
  let report: Report | undefined;
  await openVideo(fixture("h264.mp4")).pipe(trim({ duration: 0.1 }))
    .run({ gpu, log: SILENT, onReport: (it) => report = it });
  assert.deepEqual([report!.decoder, usage.mostOpen], ["ffmpeg", 0]);
});

doubleTest(
  "ffmpeg takes over where the GPU cannot go on, at the very frame",
  async (gpu, usage) => {
    const video = await gpu[INTERNAL].session.driver.video!();
    for (const [name, failingRun] of [["hevc_open.mp4", 0], ["gap.mp4", 1], ["resized.mp4", -1]]) {
      const path = fixture(`${name}`);
      const viaFfmpeg = await openClip(path, { decoder: "ffmpeg" });
      await using clip = await openGpuClip(path, { gpu, video, viaFfmpeg, isStrict: true }, {});
      usage.runs = [];
      usage.failures = new Map([[+failingRun!, new DecoderObstacle("no decoder is free for it")]]);
      const [expected, found] = await Promise.all([viaFfmpeg, clip].map(async (each) => {
        const counts = { read: 0, decodingErrors: 0, decoder: each.decoder };
        await using source = await each.open({ start: 0.2 }, { counts, log: SILENT });
        const [frame, frames] = [Frame.alloc(each.format), [] as string[]];
        while (await source.read(frame)) {
          frames.push(
            [frame.facts.time.toFixed(4), frame.facts.duration.toFixed(4), digest(frame)].join(),
          );
        }
        return { frames, decoder: counts.decoder };
      }));
      assert.deepEqual(found, expected);
    }
  },
);
