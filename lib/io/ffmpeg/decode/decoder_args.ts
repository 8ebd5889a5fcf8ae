import { ASSUMED_RATE } from "../../../base/ratio.ts";
import { frameRange, snapSpan, type TimeSpan } from "../../../base/span.ts";
import { type FrameFormat, frameTime } from "../../../image/format.ts";
import { ffmpegPixelFormat } from "../../exchange_formats.ts";
import { onItsSide } from "../../sideways.ts";
import { hideMatrixFilter } from "../colour_tags.ts";
import { logArgs } from "../log_line.ts";
import type { Media, Origin } from "../probe/media.ts";
import { openSource, seconds, type Seek } from "../source_args.ts";
import { forcedRate, withoutOptions } from "../user_args.ts";
import type { Window } from "./frame_log.ts";

// A stream that refreshes its picture bit by bit has no key frames, but is whole by then.
const LONGEST_GOP = 300;

/** The format of the frames that the decoder gives. */
export function decodedFormat({ media, turn: putOff }: Origin): FrameFormat {
  const format = media.still ? media.format : { ...media.format, variableRate: true };
  return putOff || !media.turn?.sideways ? format : onItsSide(format);
}

/** The timestamps of the pictures that belong to the first `count` frames of a span. */
export function windowOf({ format, codesFields }: Media, count: number): Window {
  // A picture belongs to the nearest frame's time, and a field to the nearest field's.
  const early = codesFields ? 0.25 : 0.5;
  const micros = (frames: number): number => Math.floor(1e6 * frameTime(format, frames - early));
  return { start: micros(0) + 1, end: micros(count) };
}

/** The ffmpeg arguments that write a window's pictures, bare, to standard output, and log each. */
export function decoderArgs(
  origin: Origin,
  seek: Seek,
  wanted: TimeSpan | undefined,
  window: Window,
  oneKeyFrame = false,
): string[] {
  const { media } = origin;
  const { rate, pixelFormat } = media.format;
  const span = wanted && snapSpan(wanted, rate);
  const whole = media.still ? 1 : media.ending.wholeFrames ?? Infinity;
  const count = oneKeyFrame ? 1 : Math.max(0, whole - frameRange(wanted, rate).first);
  const source = openSource(origin, 0, seek, span, rate);
  // Where there are no timestamps, ffmpeg makes some up and heeds no offset.
  const zero = media.timestamped
    ? `round(${seconds(source.lead + media.pictureDelay)}/TB)`
    : `STARTPTS-round(${seconds((span?.start ?? 0) - seek.to)}/TB)`;
  const end = window.end === Infinity ? "" : `:end_pts=${window.end}`;
  const [frames, lasting] = rate ?? ASSUMED_RATE;
  const tick = `${lasting}/${frames * (media.codesFields ? 2 : 1)}`;
  const isRetimed = forcedRate(origin.decoderArgs) !== undefined;
  const filters = [
    ...isRetimed ? [`settb=${tick}`, "setpts=N"] : [],
    ...oneKeyFrame ? [`select=key+gte(n\\,${LONGEST_GOP})`] : [],
    // Printing is the only way to learn when the last picture ends, on every version.
    ...["settb=AVTB", `setpts=print(PTS-${zero})`],
    // Logs each picture's time, size, aspect and field order as the file has them.
    "showinfo=checksum=0",
    ...media.still ? [] : [`trim=start_pts=${window.start}${end}`],
    // The log has the times, and ffmpeg would complain of any that do not rise.
    ...[`settb=${tick}`, "setpts=N"],
    ...media.still ? [] : hideMatrixFilter(media.format),
    scaleFilter(media),
    `format=${ffmpegPixelFormat(pixelFormat)}`,
    ...origin.turn ? [] : media.turn?.filters ?? [],
  ];
  return [
    ...["-nostdin", "-nostats", ...logArgs("info"), "-noautorotate"],
    // Rebuilding the filters when the size changes would restart their count of frames.
    ...["-reinit_filter", "0"],
    // A broken packet is part of a frame where a file is cut off; a broadcast's can be concealed.
    ...media.broadcast || media.still ? [] : ["-fflags", "+discardcorrupt"],
    ...seek.x264Build ? ["-x264_build", seek.x264Build] : [],
    ...media.decoder ? ["-c:v", media.decoder] : [],
    // From 7.1 ffmpeg would crop as the container asks, which can swap the fields.
    ...hasContainerCrop(media) ? ["-apply_cropping", "codec"] : [],
    ...isRetimed ? withoutOptions(origin.decoderArgs, /^-r(:v)?$/) : origin.decoderArgs,
    // The frames cannot be read without the log, so the user's arguments must not quieten it.
    ...origin.decoderArgs.length > 0 ? logArgs("info") : [],
    ...source.args,
    ...oneKeyFrame ? [] : source.clockOutput,
    ...["-map", `0:${media.video.index}`, "-vf", filters.join(",")],
    ...count === Infinity ? [] : ["-frames:v", String(count)],
    ...["-fps_mode", "passthrough", "-enc_time_base", tick, "-f", "rawvideo", "pipe:1"],
  ];
}

function hasContainerCrop({ video }: Media): boolean {
  return video.side_data_list?.some((it) => it.side_data_type === "Frame Cropping") ?? false;
}

/** Leaves most frames untouched. It repacks, and brings a later size back to the first. */
export function scaleFilter({ format, stored, colour, still, codesFields }: Media): string {
  const range = colour.range ?? "tv";
  const levels = still
    ? ""
    : stored.family === "rgb"
    ? ":out_color_matrix=bt709:out_range=tv"
    : `:in_range=${range}:out_range=${range}`;
  const flags = "bicubic+accurate_rnd+full_chroma_int";
  const height = codesFields ? format.height / 2 : format.height;
  // A single row has no fields, and the scaler reports errors if it is told to expect them.
  const byField = codesFields || height === 1 ? 0 : -1;
  return `scale=${format.width}:${height}:interl=${byField}:flags=${flags}${levels}`;
}
