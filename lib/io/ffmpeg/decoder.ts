import { frameRange, type TimeSpan } from "../../base/span.ts";
import { frameBytes, isInterlaced } from "../../image/format.ts";
import { ByteReader } from "../byte_reader.ts";
import type { Clip, Watch } from "../clip.ts";
import type { FrameSource } from "../frame_stream.ts";
import type { InputOptions } from "../input.ts";
import { PipeSource } from "../pipe_source.ts";
import { hidesAspectChanges, watchAspect } from "./aspect_watch.ts";
import { decodedFormat, decoderArgs } from "./decoder_args.ts";
import { DecoderLog } from "./decoder_log.ts";
import type { Origin } from "./media.ts";
import { probe } from "./probe.ts";
import { ToolProcess } from "./process.ts";
import { exactSeek, roughSeek, x264Build } from "./seek.ts";
import type { Seek } from "./source_args.ts";

/** Any file that the user's ffmpeg can decode. */
export async function openContainerClip(path: string, options: InputOptions): Promise<Clip> {
  const media = await probe(path, options);
  const hasFields = isInterlaced(media.format) ||
    (options.fieldOrder !== undefined && !media.still);
  const origin: Origin = {
    path,
    media,
    decoderArgs: options.decoderArgs ?? [],
    turn: hasFields ? media.turn : undefined,
  };
  const format = decodedFormat(origin);
  const { rate } = format;
  let build: Promise<string | undefined> | undefined;
  const clip: Clip = {
    name: path,
    format,
    seekable: true,
    frameCount: rate ? media.duration && Math.round(media.duration * rate[0] / rate[1]) : 1,
    still: media.still,
    origin,
    async open(span, watch) {
      // A sample need only come from the part that the job reads.
      const isExact = watch || options.span?.start;
      const seek = isExact ? await exactSeek(origin, span, options) : roughSeek(origin, span);
      if (seek.obstacle) watch?.log.note(`${path} is read from its start, as ${seek.obstacle}`);
      if (seek.to > 0) build ??= x264Build(origin, options);
      return decode(clip, span, { ...seek, x264Build: await build }, watch, options);
    },
    async [Symbol.asyncDispose]() {},
  };
  if (media.stored.family === "rgb" && !media.still) {
    options.log?.note(`${path} is RGB video: it is read as BT.709 ${format.pixelFormat}`);
  }
  return clip;
}

function decode(
  { name, format, frameCount, origin }: Clip,
  span: TimeSpan | undefined,
  seek: Seek,
  watch: Watch | undefined,
  options: InputOptions,
): FrameSource {
  const framing = { name, format, frameBytes: frameBytes(format), marked: false };
  const decoderLog = watch && new DecoderLog(origin!, span, watch);
  const decoder = new ToolProcess({
    tool: "ffmpeg",
    args: decoderArgs(origin!, seek, span),
    action: `Cannot read ${name}`,
    stdout: "piped",
    onLine: (line) => decoderLog?.hear(line),
  }, options);
  // ffprobe finds its place by the timestamps, so it is lost wherever the decoder cannot seek.
  const aspectWatch = decoderLog && hidesAspectChanges(origin!.media) && !seek.obstacle
    ? watchAspect(origin!, span, (aspect, time) => decoderLog.hearAspect(aspect, time), options)
    : undefined;
  const reader = ByteReader.ofStream(decoder.child.stdout, options.signal);
  const frames = new PipeSource(reader, framing, frameRange(undefined), async () => {
    await decoder.succeeded();
    await aspectWatch?.done;
    decoderLog?.conclude(Math.floor(reader.position / framing.frameBytes));
  });
  const { first, count } = frameRange(span, format.rate);
  const expected = Math.max(0, Math.min(count, (frameCount ?? Infinity) - first));
  return {
    format,
    frameCount: expected === Infinity ? undefined : expected,
    read: (into) => frames.read(into),
    async [Symbol.asyncDispose]() {
      await Promise.all(
        [decoder, aspectWatch, frames].map((part) => part?.[Symbol.asyncDispose]()),
      );
    },
  };
}
