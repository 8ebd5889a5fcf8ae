// The emulator with a video decoder, for machines that have no GPU. ffmpeg decodes each run's bare
// packets, so a run that lacks a picture which it needs comes out wrong here too.
import { Buffer } from "node:buffer";
import { setImmediate } from "node:timers/promises";
import { Context } from "../../../lib/cuda/context.ts";
import { INTERNAL } from "../../../lib/cuda/internal.ts";
import type { DriverContext } from "../../../lib/driver/driver.ts";
import type {
  CodedPacket,
  DecodedPicture,
  PictureDecoder,
  VideoCodec,
} from "../../../lib/driver/video.ts";
import { emulator } from "../../../lib/emulator/mod.ts";
import { gpuTest, heldOpen } from "../../support/devices.ts";
import { systemFfmpeg } from "../../support/ffmpeg.ts";

/** The GPU's own decoder. Many containers have a GPU without one. */
export const realDecoder = await heldOpen?.[INTERNAL].session.driver.video?.().catch((error) => {
  if (Deno.env.get("WEFT_REQUIRE_GPU")) throw error;
});

/** What a double has been asked to do, and how it should fail. */
export class Usage {
  /** The count of packets in each run. */
  runs: number[] = [];
  open = 0;
  mostOpen = 0;
  /** Thrown in place of decoding the run with this number. */
  failures = new Map<number, Error>();
}

const SHOWN = /fmt:(\w+) .* s:(\d+)x(\d+) i:([PTB])/g;
const ORDERS = { P: "progressive", T: "tff", B: "bff" } as const;
// Tests read the same runs again and again, and starting ffmpeg is most of their time.
const decoded = new Map<string, Promise<Deno.CommandOutput>>();

function ivf(codec: VideoCodec, packets: CodedPacket[]): Buffer {
  const header = Buffer.alloc(32);
  header.write(`DKIF\0\0 \0${codec === "vp9" ? "VP90" : "AV01"}\0\0\0\0\n\0\0\0\x01`, "latin1");
  return Buffer.concat([
    header,
    ...packets.flatMap(({ data }, index) => {
      const start = Buffer.alloc(12);
      start.writeUInt32LE(data.length);
      start.writeUInt32LE(index, 4);
      return [start, data];
    }),
  ]);
}

async function runFfmpeg(format: string, stream: Buffer): Promise<Deno.CommandOutput> {
  const args =
    `-hide_banner -threads 1 -flags2 showall -f ${format} -i - -vf showinfo=checksum=0 -autoscale 0
    -fps_mode passthrough -f rawvideo -`.split(/\s+/);
  const piped = { stdin: "piped", stdout: "piped", stderr: "piped" } as const;
  const child = new Deno.Command("ffmpeg", { args, ...piped }).spawn();
  const output = child.output();
  await ReadableStream.from([stream]).pipeTo(child.stdin);
  return await output;
}

function openDecoder(context: DriverContext, codec: VideoCodec, usage: Usage): PictureDecoder {
  usage.mostOpen = Math.max(usage.mostOpen, ++usage.open);
  return {
    async *decode(source, onLost) {
      const all = await Array.fromAsync(source, (it) => ({ ...it, data: it.data.slice() }));
      const failure = usage.failures.get(usage.runs.push(all.length) - 1);
      if (failure) throw failure;
      const packets = all.filter(({ data }) => data.length > 0);
      const hasUnits = codec === "h264" || codec === "hevc";
      const stream = hasUnits ? Buffer.concat(packets.map((it) => it.data)) : ivf(codec, packets);
      const { stdout, stderr } = await decoded.getOrInsertComputed(
        stream.toString("base64"),
        () => runFfmpeg(hasUnits ? codec : "ivf", stream),
      );
      const shown = new TextDecoder().decode(stderr).matchAll(SHOWN).toArray();
      // HEVC leaves out the pictures that are shown before a run's key frame, and need the last GOP.
      const stamps = packets.map((it) => it.stamp).sort((a, b) => a - b).slice(-shown.length);
      for (const { stamp } of all) if (!stamps.includes(stamp)) onLost(stamp);
      let at = 0;
      for (const [index, [, pixels, across, down, order]] of shown.entries()) {
        const shape = { width: +across!, height: +down!, depth: pixels!.includes("10") ? 10 : 8 };
        const [columns, rows] = [shape.width + 1 >> 1, shape.height + 1 >> 1];
        const [lumas, chromas] = [shape.width * shape.height, columns * rows];
        const Samples = shape.depth > 8 ? Uint16Array : Uint8Array;
        const size = Samples.BYTES_PER_ELEMENT;
        const planar = new Samples(stdout.slice(at, at += size * (lumas + 2 * chromas)).buffer);
        const samples = planar.map((_, i) => {
          const from = i < lumas ? i : lumas + (i - lumas >> 1) + (i - lumas) % 2 * chromas;
          return planar[from]! << 8 * size - shape.depth;
        });
        const copyTo: DecodedPicture["copyTo"] = (luma, chroma, stream) => {
          const planes = [[luma, 0, shape.width, shape.height], [chroma, lumas, 2 * columns, rows]];
          for (const [to, first, width, rows] of planes as [typeof luma, ...number[]][]) {
            const [rowBytes, layerRows] = [size * width!, rows!];
            const bytes = new Uint8Array(samples.buffer, size * first!, rowBytes * layerRows);
            context.copy({
              from: { kind: "host", bytes, pitch: rowBytes, layerRows },
              to: { kind: "device", ...to, layerRows },
              ...{ rowBytes, rows: layerRows, layers: 1 },
            }, stream);
          }
          // A real decoder keeps its reader waiting.
          return setImmediate(true);
        };
        const fieldOrder = ORDERS[order as keyof typeof ORDERS];
        yield { stamp: stamps[index]!, shape, fieldOrder, repeatsField: false, copyTo };
      }
    },
    [Symbol.asyncDispose]: () => Promise.resolve(void usage.open--),
  };
}

/** A context whose decoder has three engines. */
function openDouble(usage: Usage): Context {
  const driver = emulator({ detectRaces: false });
  const limits = () => ({
    engines: 3,
    least: { width: 48, height: 16 },
    most: { width: 4096, height: 4096 },
  });
  const open = (ordinal: number): DriverContext => {
    const context = driver.open(ordinal);
    const video = {
      limits,
      openDecoder: (codec: VideoCodec) => openDecoder(context, codec, usage),
    };
    return Object.assign(context, { video: () => Promise.resolve(video) });
  };
  return Context.open({ driver: { ...driver, open } });
}

/** A test on the double alone. */
export function doubleTest(name: string, body: (gpu: Context, usage: Usage) => Promise<void>) {
  Deno.test(`${name} [double]`, { ignore: !systemFfmpeg }, async () => {
    const usage = new Usage();
    using gpu = openDouble(usage);
    await body(gpu, usage);
  });
}

/** One test, run on the double and on the GPU. */
export function decoderTest(
  name: string,
  body: (gpu: Context) => Promise<void>,
  { onGpu = true } = {},
) {
  doubleTest(name, body);
  gpuTest(name, body, { ignore: !onGpu || !realDecoder, decodes: true });
}
