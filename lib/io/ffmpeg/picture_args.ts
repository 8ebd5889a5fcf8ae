import { ASSUMED_RATE } from "../../base/ratio.ts";
import { type FrameFormat, isInterlaced } from "../../image/format.ts";
import { type PixelFormat, pixelLayout } from "../../image/pixel_format.ts";
import { closestFormat, losses, pixelTraits } from "../closest_format.ts";
import { ffmpegPixelFormat } from "../exchange_formats.ts";
import { type Codec, CODECS } from "./codecs.ts";
import { tagFilter, tagsFor } from "./colour_tags.ts";
import { type Encoding, keepsTimes, optionValue, VIDEO_FILTER_OPTION } from "./encoding.ts";

const CODEC_OPTION = /^-(vcodec|(c|codec)(:v(:0)?)?)$/;
const QUALITY_OPTION = /^-(crf|qp|vb|(b|q|qscale):v)(:|$)/;
const OWN_TIMES = ["-fps_mode:v:0", "passthrough", "-enc_time_base:v:0", "1/60000"];

/** The arguments for the encoder's first input, which is frames on a pipe. */
export function pictureInputArgs(encoding: Encoding): string[] {
  const { width, height, pixelFormat, rate = ASSUMED_RATE } = encoding.format;
  const degrees = turnTag(encoding);

  return [
    ...keepsTimes(encoding) ? ["-f", "matroska"] : [
      ...["-f", "rawvideo", "-pixel_format", ffmpegPixelFormat(pixelFormat)],
      ...["-video_size", `${width}x${height}`, "-framerate", rate.join("/")],
    ],
    ...degrees ? ["-noautorotate", "-display_rotation", String(degrees)] : [],
    ...["-i", "pipe:0"],
  ];
}

/** The output arguments for the pictures: their tags, any turn or conversion, and the codec. */
export function pictureArgs(encoding: Encoding): string[] {
  const { target, format, origin, userArgs, container, log } = encoding;
  const codec = target.kind === "video" ? chooseCodec(encoding) : undefined;
  const stored = codec && storedFormat(encoding, codec);
  const order = format.fieldOrder === "tff" || format.fieldOrder === "bff"
    ? format.fieldOrder
    : undefined;
  if (format.fieldOrder === "mixed" || (order && codec?.progressiveOnly)) {
    log.warn(`${target.name} cannot keep the field order: deinterlace, or write .y4m`);
  }
  if (origin?.turn && keepsFields(encoding) && !turnTag(encoding)) {
    log.warn(`${target.name} is not turned upright, which would mix its fields: deinterlace it`);
  }

  const userFilter = optionValue(userArgs, VIDEO_FILTER_OPTION);
  const tags = tagsFor(format, origin?.media.colour);
  const range = format.range === "full" && !codec?.limitedOnly ? "pc" : "tv";
  const isSqueezed = format.range === "full" && range === "tv";
  if (isSqueezed) {
    log.note(`${target.name} gets limited range, the only one that ${codec!.label} has`);
  }
  const conversions = [
    ...codec?.needsEvenSize ? paddingFilters(encoding) : [],
    ...stored && (stored !== format.pixelFormat || isSqueezed)
      ? repackFilters(format, stored, isSqueezed)
      : [],
  ];
  const filters = [
    ...tagFilter(tags),
    ...format.aspect ? [`setsar=r=${format.aspect.join("/")}:max=65535`] : [],
    `setfield=${order ?? "prog"}`,
    ...keepsFields(encoding) ? [] : origin?.turn?.filters ?? [],
    ...conversions.length > 0 ? [...conversions, ...tagFilter({ ...tags, range })] : [],
    ...userFilter ? [userFilter] : [],
  ];
  const siting = format.siting && codec && pixelTraits(stored!).subsampleX > 1;
  return [
    ...["-map", "0:v", "-filter:v:0", filters.join(",")],
    ...keepsTimes(encoding) ? OWN_TIMES : [],
    ...codec ? codecArgs(encoding, codec, stored!) : [],
    // Without this, ffmpeg 9 squeezes full-range FFV1 into limited range.
    ...codec && range === "pc" ? ["-color_range:v:0", range] : [],
    ...order && codec?.fieldFlags ? ["-flags:v:0", codec.fieldFlags] : [],
    ...siting ? ["-chroma_sample_location:v:0", format.siting] : [],
    // Apple's players take HEVC only under this tag.
    ...codec === CODECS.hevc && container.quickTime ? ["-tag:v:0", "hvc1"] : [],
  ];
}

function keepsFields({ format, target }: Encoding): boolean {
  return isInterlaced(format) && target.kind !== "png" && target.kind !== "still";
}

/** The angle to leave to the player, for frames that still have fields. */
function turnTag(encoding: Encoding): number | undefined {
  const { origin, container } = encoding;
  // ffmpeg 5 can write the angle only when it copies a stream.
  const canTag = container.quickTime && origin && origin.media.libraryVersion >= 60;
  return canTag && keepsFields(encoding) ? origin.turn?.degrees : undefined;
}

/** Undefined where the user, or ffmpeg, picks an encoder that Weft has no settings for. */
function chooseCodec(
  { format, container, preset, userArgs, target, log }: Encoding,
): Codec | undefined {
  const named = optionValue(userArgs, CODEC_OPTION);
  if (named !== undefined) return Object.values(CODECS).find(({ encoder }) => encoder === named);
  if (preset) return CODECS[preset];
  if (!container.video) {
    if (userArgs.length === 0) {
      log.warn(`${target.name} gets ffmpeg's default codec and quality; --encoder-args sets them`);
    }
    return undefined;
  }
  const [usual, deep] = container.video;
  const { depth } = pixelLayout(format.pixelFormat);
  const isShallow = depth === 8 || /p$/.test(optionValue(userArgs, /^-pix_fmt/) ?? "");
  if (isShallow || !deep || isInterlaced(format)) return CODECS[usual];
  log.note(
    `${target.name} gets ${CODECS[deep].label}, as few players take ${CODECS[usual].label} of ` +
      `more than 8 bits; --preset ${usual} overrides that`,
  );
  return CODECS[deep];
}

/** The pixel format that the codec will store. */
function storedFormat({ format, target, userArgs, log }: Encoding, codec: Codec): PixelFormat {
  // ffmpeg converts to the user's own choice after Weft's filters.
  if (optionValue(userArgs, /^-pix_fmt/) !== undefined) return format.pixelFormat;
  const stored = codec === CODECS.dv
    ? dvFormat(format, target.name)
    : closestFormat(format.pixelFormat, codec.pixelFormats);
  const lost = losses(format.pixelFormat, stored);
  if (lost.length > 0) {
    log.warn(
      `${codec.label} in ${target.name} cannot keep the ${lost.join(" or the ")}: ` +
        "--preset ffv1 in .mkv can",
    );
  } else if (chromaArea(stored) > chromaArea(format.pixelFormat)) {
    log.note(`${target.name} gets ${stored}, with coarser colour; --preset ffv1 keeps it all`);
  }
  return stored;
}

/** The pixels that share a chroma sample. Grey has no colour to lose. */
function chromaArea(name: PixelFormat): number {
  const { family, subsampleX, subsampleY } = pixelTraits(name);
  return family === "gray" ? Infinity : subsampleX * subsampleY;
}

function dvFormat({ width, height, rate = ASSUMED_RATE }: FrameFormat, name: string): PixelFormat {
  const system = `${width}x${height} at ${rate.join("/")}`;
  if (system === "720x480 at 30000/1001") return "yuv411p";
  if (system === "720x576 at 25/1") return "yuv420p";
  throw new RangeError(
    `Cannot write ${system} to ${name}: DV is 720x480 at 30000/1001 or 720x576 at 25/1; ` +
      "--rate frame keeps a tape's rate",
  );
}

function codecArgs({ userArgs }: Encoding, codec: Codec, stored: PixelFormat): string[] {
  const hasOwnQuality = optionValue(userArgs, QUALITY_OPTION) !== undefined;
  const profile = stored.includes("444") ? "4444" : "hq";
  return [
    ...["-c:v:0", codec.encoder],
    ...hasOwnQuality ? [] : codec.quality ?? [],
    ...codec.args ?? [],
    ...codec === CODECS.prores ? ["-profile:v:0", profile] : [],
  ];
}

/** Repeats the last column and rows, up to a size that 4:2:0 can have. */
function paddingFilters(encoding: Encoding): string[] {
  const { format, origin, target, log } = encoding;
  const isTurned = origin?.turn?.sideways && !keepsFields(encoding);
  const [width, height] = isTurned ? [format.height, format.width] : [format.width, format.height];
  const [right, bottom] = [width % 2, -height & (isInterlaced(format) ? 3 : 1)];
  if (right + bottom === 0) return [];
  const [paddedWidth, paddedHeight] = [width + right, height + bottom];
  log.warn(
    `${target.name} is padded from ${width}x${height} to ${paddedWidth}x${paddedHeight}, ` +
      "as its codec needs",
  );
  // On subsampled frames, pad would first cut off the odd column and row.
  const { depth } = pixelLayout(format.pixelFormat);
  const full = `yuv444p${depth === 8 ? "" : depth}` as PixelFormat;
  return [
    ...repackFilters(format, full),
    `pad=${paddedWidth}:${paddedHeight}`,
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
  return [`scale=${settings.join(":")}`, `format=${ffmpegPixelFormat(to)}`];
}
