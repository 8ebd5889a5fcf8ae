import { extname } from "node:path";
import { logArgs } from "../log_line.ts";
import { openSource, seconds } from "../source_args.ts";
import { AUDIO_FILTER_OPTION, VIDEO_FILTER_OPTION, withoutOptions } from "../user_args.ts";
import type { Encoding } from "./encoding.ts";
import { pictureArgs, pictureInputArgs } from "./picture_args.ts";
import { coverArgs, phoneTagArgs, trackArgs } from "./track_args.ts";

/**
 * The ffmpeg arguments that take bare frames on standard input and write them to `url`, with all
 * that can be kept of their origin. `covers` are files that hold its cover art.
 */
export function encoderArgs(encoding: Encoding, url: string, covers: string[]): string[] {
  const { target, span, seek, userArgs } = encoding;
  const origin = target.kind === "video" && !encoding.origin?.media.still
    ? encoding.origin
    : undefined;
  const source = origin && openSource(origin, 1, seek, span, encoding.format.rate);
  return [
    ...["-nostdin", "-nostats", ...logArgs("info"), "-y"],
    ...source?.lead ? ["-itsoffset", seconds(source.lead)] : [],
    ...pictureInputArgs(encoding),
    ...source ? [...source.args, ...source.clockOutput] : [],
    ...pictureArgs(encoding),
    ...origin ? trackArgs(encoding, origin.media) : [],
    ...source?.lead ? ["-ss", seconds(source.lead)] : [],
    ...origin && span?.duration ? ["-t", seconds(span.duration)] : [],
    ...muxerArgs(encoding),
    ...origin ? phoneTagArgs(encoding, origin.media) : [],
    ...withoutOptions(userArgs, VIDEO_FILTER_OPTION, AUDIO_FILTER_OPTION),
    ...origin ? coverArgs(encoding, origin.media, covers) : [],
    url,
  ];
}

function muxerArgs({ target, container }: Encoding): readonly string[] {
  if (target.kind === "video") return container.args ?? [];
  if (target.kind === "y4m") return ["-strict", "-1", "-f", "yuv4mpegpipe"];
  if (target.kind === "raw") return ["-f", "rawvideo"];
  const extension = extname(target.path).toLowerCase();
  // "-update" stops a % in the path from being read as a pattern.
  const muxer = ["-f", "image2", ...target.numbering ? [] : ["-update", "1"]];
  if (extension === ".webp") {
    return ["-quality", "95", ...target.numbering ? ["-c:v", "libwebp", ...muxer] : []];
  }
  return /^\.jpe?g$/.test(extension) ? ["-q:v", "2", ...muxer] : muxer;
}
