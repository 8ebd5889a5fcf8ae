import { ASSUMED_RATE } from "../../../base/ratio.ts";
import { type FrameFormat, isInterlaced } from "../../../image/format.ts";
import { type PixelFormat, pixelLayout } from "../../../image/pixel_format.ts";
import { pixelTraits } from "../../closest_format.ts";
import { ffmpegPixelFormat } from "../../exchange_formats.ts";
import { canTurn, onItsSide } from "../../sideways.ts";
import { type ColourTags, hideMatrixFilter, tagFilter, tagsFor } from "../colour_tags.ts";
import { hdrParameters } from "../hdr_metadata.ts";
import type { Turn } from "../turn.ts";
import { optionValue, setsColour, VIDEO_FILTER_OPTION } from "../user_args.ts";
import { type Codec, CODECS } from "./codecs.ts";
import { type Encoding, keepsTimes } from "./encoding.ts";

const QUALITY_OPTION = /^-(crf|qp|vb|(b|q|qscale):v)(:|$)/;
const OWN_TIMES = ["-fps_mode:v:0", "passthrough", "-enc_time_base:v:0", "1/60000"];

/** The arguments for the encoder's first input, which is frames on a pipe. */
export function pictureInputArgs(encoding: Encoding): string[] {
  const { width, height, pixelFormat, rate = ASSUMED_RATE } = encoding.format;
  const bare = [
    ...["-f", "rawvideo", "-pixel_format", ffmpegPixelFormat(pixelFormat)],
    ...["-video_size", `${width}x${height}`, "-framerate", rate.join("/")],
  ];
  const wrapper = encoding.profile ? "png_pipe" : keepsTimes(encoding) && "matroska";
  return [...wrapper ? ["-f", wrapper] : bare, "-i", "pipe:0"];
}

/** The output arguments for the pictures: their tags, any turn or conversion, and the codec. */
export function pictureArgs(encoding: Encoding): string[] {
  const { format, origin, userArgs, container, codec, planned } = encoding;
  const stored = planned.format;
  const order = format.fieldOrder === "tff" || format.fieldOrder === "bff"
    ? format.fieldOrder
    : undefined;
  const userFilter = optionValue(userArgs, VIDEO_FILTER_OPTION);
  const tags = tagsFor(format, origin?.media.colour);
  const range = stored.range === "full" ? "pc" : "tv";
  const isSqueezed = format.range === "full" && stored.range === "limited";
  const conversions = [
    ...paddingFilters(encoding),
    ...stored.pixelFormat !== format.pixelFormat || isSqueezed
      ? repackFilters(format, stored.pixelFormat, isSqueezed)
      : [],
  ];
  const storedTags = conversions.length > 0 ? { ...tags, range } : tags;
  const filters = [
    ...tagFilter(tags),
    ...encoding.isPremultiplied ? ["setparams=alpha_mode=premultiplied"] : [],
    ...format.aspect ? [`setsar=r=${format.aspect.join("/")}:max=65535`] : [],
    `setfield=${order ?? "prog"}`,
    ...turnNow(encoding)?.filters ?? [],
    ...conversions.length > 0 ? [...conversions, ...tagFilter(storedTags)] : [],
    ...userFilter ? [userFilter, ...restoringFilters(encoding, storedTags)] : [],
  ];
  const siting = format.siting && codec && pixelTraits(stored.pixelFormat).subsampleX > 1;
  return [
    ...["-map", "0:v", "-filter:v:0", filters.join(",")],
    ...keepsTimes(encoding) ? OWN_TIMES : [],
    ...codec ? codecArgs(encoding, codec) : [],
    // Without this, ffmpeg 9 squeezes full-range FFV1 into limited range.
    ...codec && range === "pc" ? ["-color_range:v:0", range] : [],
    ...order && codec?.fieldFlags ? ["-flags:v:0", codec.fieldFlags] : [],
    ...siting ? ["-chroma_sample_location:v:0", format.siting] : [],
    // Apple's players take HEVC only under this tag.
    ...codec === CODECS.hevc && container.quickTime ? ["-tag:v:0", "hvc1"] : [],
  ];
}

/** The turn that the decoder put off, if it can be made now. */
function turnNow({ format, target, origin }: Encoding): Turn | undefined {
  return canTurn(format, target) ? origin?.turn : undefined;
}

function codecArgs(encoding: Encoding, codec: Codec): string[] {
  const hasOwnQuality = optionValue(encoding.userArgs, QUALITY_OPTION) !== undefined;
  const profile = encoding.planned.format.pixelFormat.includes("444") ? "4444" : "hq";
  // x265 3.5 corrupts its memory when it looks ahead in very narrow frames.
  const narrow = encoding.planned.format.width < 64 ? ["cutree=0"] : [];
  const x265 = ["log-level=error", ...narrow, ...hdrParameters(encoding)];
  return [
    ...["-c:v:0", codec.encoder],
    ...hasOwnQuality ? [] : codec.quality ?? [],
    ...codec.args ?? [],
    ...codec === CODECS.prores ? ["-profile:v:0", profile] : [],
    ...codec === CODECS.hevc ? ["-x265-params", x265.join(":")] : [],
  ];
}

/** A filter that works in RGB, as `lut3d` does, would leave the encoder 4:4:4 with no tags. */
function restoringFilters(encoding: Encoding, tags: ColourTags): string[] {
  const { target, planned, userArgs } = encoding;
  if (target.kind !== "video" || setsColour(encoding)) return [];
  const { pixelFormat, matrix, range } = planned.format;
  const settings = [
    "flags=bicubic+accurate_rnd:interl=-1",
    ...matrix ? [`out_color_matrix=bt${matrix}`] : [],
    ...range && pixelLayout(pixelFormat).family === "yuv" ? [`out_range=${range}`] : [],
  ];
  const hasOwnFormat = optionValue(userArgs, /^-pix_fmt/) !== undefined;
  return [
    ...hideMatrixFilter(planned.format),
    `scale=${settings.join(":")}`,
    ...hasOwnFormat ? [] : [`format=${ffmpegPixelFormat(pixelFormat)}`],
    ...tagFilter(tags),
  ];
}

/** Repeats the last column and rows, up to the size that is planned. */
function paddingFilters(encoding: Encoding): string[] {
  const { format, planned: { format: padded } } = encoding;
  const { width, height } = turnNow(encoding)?.sideways ? onItsSide(format) : format;
  const [right, bottom] = [padded.width - width, padded.height - height];
  if (right + bottom === 0) return [];
  // On subsampled frames, pad would first cut off the odd column and row.
  const { depth } = pixelLayout(format.pixelFormat);
  const full = `yuv444p${depth === 8 ? "" : depth}` as PixelFormat;
  return [
    ...repackFilters(format, full),
    `pad=${padded.width}:${padded.height}`,
    `fillborders=right=${right}:bottom=${bottom}:mode=smear`,
    ...repackFilters(format, format.pixelFormat),
  ];
}

/** Changes depth and subsampling, field by field if need be. Levels stay, unless `squeeze` is set. */
function repackFilters(format: FrameFormat, to: PixelFormat, squeeze = false): string[] {
  // The scaler takes grey for full range whatever it is told.
  const isGray = pixelLayout(format.pixelFormat).family === "gray";
  const range = format.range === "full" || isGray ? "pc" : "tv";
  const settings = [
    "flags=bicubic+accurate_rnd",
    `interl=${isInterlaced(format) ? 1 : 0}`,
    `in_range=${range}:out_range=${squeeze ? "tv" : range}`,
    // Unless told, the scaler takes chroma to be centred.
    ...format.siting === "center" ? [] : ["in_h_chr_pos=0:out_h_chr_pos=0"],
  ];
  return [
    ...hideMatrixFilter(format),
    `scale=${settings.join(":")}`,
    `format=${ffmpegPixelFormat(to)}`,
  ];
}
