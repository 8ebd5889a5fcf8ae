import { frameRange, snapSpan, type TimeSpan } from "../../base/span.ts";
import type { FrameFormat } from "../../image/format.ts";
import { ffmpegPixelFormat } from "../exchange_formats.ts";
import { logArgs } from "./log_line.ts";
import type { Media, Origin } from "./media.ts";
import { openSource, seconds, type Seek } from "./source_args.ts";

/** The format of the frames that {@linkcode decoderArgs} produces. */
export function decodedFormat({ media: { format, turn }, turn: putOff }: Origin): FrameFormat {
  if (putOff || !turn?.sideways) return format;
  const { width, height, aspect } = format;
  return {
    ...format,
    width: height,
    height: width,
    ...aspect && { aspect: [aspect[1], aspect[0]] },
  };
}

/** The ffmpeg arguments that write a span's frames to standard output, bare and at a steady rate. */
export function decoderArgs(origin: Origin, seek: Seek, wanted?: TimeSpan): string[] {
  const { media } = origin;
  const { rate, pixelFormat } = media.format;
  const span = wanted && snapSpan(wanted, rate);
  const range = frameRange(wanted, rate);
  const left = Math.max(0, (media.ending.wholeFrames ?? Infinity) - range.first);
  const count = media.still ? 1 : Math.min(range.count, left);
  const source = openSource(origin, 0, seek, span, rate);
  // Where there are no timestamps, ffmpeg makes some up and heeds no offset.
  const zero = media.timestamped
    ? `round(${seconds(source.lead + media.pictureDelay)}/TB)`
    : `STARTPTS-round(${seconds((span?.start ?? 0) - seek.to)}/TB)`;
  const filters = [
    `setpts=PTS-${zero}`,
    // Logs each frame's time, size, aspect and field order as the file has them.
    "showinfo=checksum=0",
    // Repeats and drops frames as the timestamps require, which is what keeps sound in sync.
    ...rate ? [`fps=${rate.join("/")}:start_time=0`] : [],
    scaleFilter(media),
    `format=${ffmpegPixelFormat(pixelFormat)}`,
    ...origin.turn ? [] : media.turn?.filters ?? [],
  ];
  return [
    ...["-nostdin", "-nostats", ...logArgs("info"), "-noautorotate"],
    // Rebuilding the filters when the size changes would send `fps` back to time 0.
    ...["-reinit_filter", "0"],
    // A broken packet is part of a frame where a file is cut off; a broadcast's can be concealed.
    ...media.broadcast || media.still ? [] : ["-fflags", "+discardcorrupt"],
    ...seek.x264Build ? ["-x264_build", seek.x264Build] : [],
    ...origin.decoderArgs,
    ...source.args,
    ...source.clockOutput,
    ...["-map", `0:${media.video.index}`, "-vf", filters.join(",")],
    ...count === Infinity ? [] : ["-frames:v", String(count)],
    ...["-fps_mode", "passthrough", "-f", "rawvideo", "pipe:1"],
  ];
}

/** Leaves most frames untouched. It repacks, and brings a later size back to the first. */
function scaleFilter({ format, stored, colour, still }: Media): string {
  const range = colour.range ?? "tv";
  const levels = still
    ? ""
    : stored.family === "rgb"
    ? ":out_color_matrix=bt709:out_range=tv"
    : `:in_range=${range}:out_range=${range}`;
  const flags = "bicubic+accurate_rnd+full_chroma_int";
  return `scale=${format.width}:${format.height}:interl=-1:flags=${flags}${levels}`;
}
