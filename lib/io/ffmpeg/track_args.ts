// What the encoder takes from the user's file, which is its second input.
import { ASSUMED_RATE } from "../../base/ratio.ts";
import { AUDIO_FILTER_OPTION, type Encoding, optionValue } from "./encoding.ts";
import type { Media } from "./media.ts";
import { type ProbedStream, tagOf } from "./probe_report.ts";
import { shiftTimecode } from "./timecode.ts";

const LOSSLESS_AUDIO = /^(pcm_|flac$|alac$|truehd$|mlp$|wavpack$|tta$|s302m$)/;
const TEXT_SUBTITLES = /^(subrip|srt|ass|ssa|mov_text|webvtt|text)$/;
const AUDIO_CODEC_OPTION = /^-(acodec|(c|codec)(:a)?)$/;
const AUDIO_SETTING_OPTION = /^-(af|filter:a|ar|ac|ab|aq|(b|q):a)(:|$)/;
// Decoding drops a gap's silence; this puts it back, so that later sound stays in sync. ffmpeg
// would let 0.1 s pass, which is four lost packets and several frames.
const FILL_GAPS = "aresample=async=1:min_hard_comp=0.015:first_pts=0";
// Opus refuses the layout that a DVD's 5.1 has.
const OPUS_LAYOUTS = "aformat=channel_layouts=mono|stereo|3.0|quad|5.0|5.1|6.1|7.1";
const KILOBITS_A_CHANNEL = 96;

/** The output arguments that keep sound, subtitles, chapters, timecode and tags. */
export function trackArgs(encoding: Encoding, media: Media): string[] {
  const { container, target, log } = encoding;
  const lost = [...media.extras];
  if (media.chapters > 0 && !container.chapters) lost.push("the chapters");
  if (media.covers.length > 0 && !container.cover) lost.push("the cover art");
  if (media.attachments.length > 0 && !container.attachments) lost.push("the attachments");
  const args = [
    ...audioArgs(encoding, media, lost),
    ...subtitleArgs(encoding, media, lost),
    ...container.attachments ? media.attachments.flatMap(map) : [],
    ...["-map_metadata", "1", "-map_chapters", container.chapters ? "1" : "-1"],
    ...timecodeArgs(encoding, media, lost),
    ...["language", "title"].flatMap((name) => {
      const value = tagOf(media.video, name);
      return value ? ["-metadata:s:v:0", `${name}=${value}`] : [];
    }),
  ];
  if (lost.length > 0) log.warn(`${target.name} cannot keep ${lost.join(", ")}`);
  return args;
}

/** Keeps cover art. These go after the user's arguments, whose `-c:v` is not meant for it. */
export function coverArgs({ container }: Encoding, media: Media, extracted: string[]): string[] {
  if (container.cover === "stream") {
    return media.covers.flatMap((cover, i) => [
      ...map(cover),
      ...[`-c:v:${i + 1}`, "copy", `-disposition:v:${i + 1}`, "attached_pic"],
    ]);
  }
  return extracted.flatMap((url, i) => {
    const type = media.covers[i]!.codec_name === "mjpeg" ? "jpeg" : media.covers[i]!.codec_name;
    const name = tagOf(media.covers[i]!, "filename") ?? `cover.${type === "jpeg" ? "jpg" : type}`;
    const tag = `-metadata:s:t:${media.attachments.length + i}`;
    return ["-attach", url, tag, `mimetype=image/${type}`, tag, `filename=${name}`];
  });
}

function map({ index }: ProbedStream): string[] {
  return ["-map", `1:${index}`];
}

function audioArgs({ container, userArgs }: Encoding, media: Media, lost: string[]): string[] {
  if (userArgs.includes("-an")) return [];
  const { copies, encoder, losslessEncoder, args = [], mostTracks } = container.audio ??
    { mostTracks: 0 };
  const kept = media.audio.slice(0, mostTracks);
  for (let i = kept.length; i < media.audio.length; i++) lost.push(`sound track ${i + 1}`);
  const named = optionValue(userArgs, AUDIO_CODEC_OPTION);
  const userFilter = optionValue(userArgs, AUDIO_FILTER_OPTION);
  const mustEncode = named !== undefined ||
    optionValue(userArgs, AUDIO_SETTING_OPTION) !== undefined ||
    // Players of MP4 run samples end to end, and so close up the gaps that a broadcast has.
    (media.broadcast && container.quickTime);

  return kept.flatMap((track, i) => {
    const codec = track.codec_name ?? "";
    if (named === "copy" || (!mustEncode && copies?.test(codec))) {
      return [...map(track), `-c:a:${i}`, "copy"];
    }
    const chosen = named ?? (LOSSLESS_AUDIO.test(codec) ? losslessEncoder ?? encoder : encoder);
    const isDeep = Number(track.bits_per_raw_sample) > 16 || /^pcm_[sf](24|32)/.test(codec);
    const kilobits = Math.min(640, KILOBITS_A_CHANNEL * track.channels!);
    const isLossy = /^(aac|ac3|libopus)$/.test(chosen ?? "");
    const filters = [FILL_GAPS, userFilter, chosen === "libopus" && OPUS_LAYOUTS].filter(Boolean);
    return [
      ...map(track),
      ...chosen ? [`-c:a:${i}`, chosen === "pcm" ? `pcm_s${isDeep ? 24 : 16}le` : chosen] : [],
      ...isLossy && !userArgs.includes("-q:a") ? [`-b:a:${i}`, `${kilobits}k`] : [],
      ...[`-filter:a:${i}`, filters.join(",")],
      ...args,
    ];
  });
}

function subtitleArgs({ container, userArgs }: Encoding, media: Media, lost: string[]): string[] {
  if (userArgs.includes("-sn")) return [];
  let kept = 0;
  return media.subtitles.flatMap((track, i) => {
    const codec = track.codec_name ?? "unknown";
    const { copies, encoder } = container.subtitles ?? {};
    const chosen = copies?.test(codec) ? "copy" : TEXT_SUBTITLES.test(codec) ? encoder : undefined;
    if (chosen) return [...map(track), `-c:s:${kept++}`, chosen];
    lost.push(`subtitle track ${i + 1} (${codec})`);
    return [];
  });
}

function timecodeArgs(encoding: Encoding, media: Media, lost: string[]): string[] {
  if (media.timecode === undefined) return [];
  const { container, span, format: { rate = ASSUMED_RATE } } = encoding;
  const timecode = container.timecode &&
    shiftTimecode(media.timecode, span?.start ?? 0, media.format.rate ?? rate, rate);
  if (timecode) return ["-timecode", timecode];
  lost.push("the timecode");
  // The source's own would come along with its other tags, and be stale.
  return ["-metadata", "timecode="];
}
