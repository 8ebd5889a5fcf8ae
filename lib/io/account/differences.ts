// Every way in which an output can differ from what it was given, and the words for each.
import { guessMatrix, guessPrimaries, isHdr, isSdr, rangeOf } from "../../image/assumed_tags.ts";
import { type FrameFormat, isInterlaced, type Primaries } from "../../image/format.ts";
import { pixelTraits } from "../closest_format.ts";
import type { Contents, ExtraKind } from "./contents.ts";

/** What a difference is about. The user can ask for a change in any of these. */
export type Subject =
  | ExtraKind
  | "pixels"
  | "alpha"
  | "tags"
  | "size"
  | "fields"
  | "channels"
  | "frames";

/** One difference. */
export type Difference =
  & { readonly subject: Subject }
  & (
    /** Something is missing: "OUT cannot keep LOST: REMEDY". */
    | { readonly lost: string; readonly remedy?: string }
    /** Something is otherwise: "OUT CHANGED". It gets a mere `level` if it is routine. */
    | { readonly changed: string; readonly level?: "note" | "debug" }
  );

const USE_FFV1 = "--preset ffv1 in .mkv can";
const REMEDIES: Partial<Record<ExtraKind, string>> = {
  "sound": ".mkv can",
  "subtitles": ".mkv can",
  "chapters": ".mkv can",
  "timecode": ".mkv can",
  "notes": ".mkv can",
  "cover": ".mkv can",
  "attachment": ".mkv can",
  "other video": "--stream chooses one",
  "unreadable track": "this ffmpeg cannot decode it",
  "HDR levels": "--preset hevc can",
  "profile": "its colours may look wrong",
  "bright light": "it is clipped, unless it is tone-mapped; .exr keeps it",
  "exact RGB": "video is stored as YCbCr",
  "turn": "it is not turned upright, which would mix its fields; deinterlace it",
};
// Players do not tell these apart in a file that names none.
const USUAL_PRIMARIES: readonly (Primaries | undefined)[] = ["709", "601-525", "601-625"];

/** How `after` differs from `before`. An extra is kept if `after` has one of its name. */
export function differences(before: Contents, after: Contents): Difference[] {
  const extras = before.extras.flatMap(({ kind, name, channels = 0, becomes }): Difference[] => {
    const kept = after.extras.find((extra) => extra.name === name);
    if (!kept) return [{ subject: kind, lost: name, remedy: REMEDIES[kind] }];
    if (kept.becomes !== becomes) {
      const changed = `gets ${name} as ${kept.becomes}; .mkv keeps it as it is`;
      return [{ subject: kind, changed, level: kind === "sound" ? "note" : undefined }];
    }
    if (!kept.channels || kept.channels >= channels) return [];
    const lost = `the channels of ${name}, whose ${channels} become ${kept.channels}`;
    return [{ subject: "channels", lost, remedy: REMEDIES.sound }];
  });
  const comparisons = [pixelDifferences, tagDifferences, shapeDifferences];
  return [...comparisons.flatMap((compare) => compare(before.format, after.format)), ...extras];
}

function pixelDifferences(before: FrameFormat, after: FrameFormat): Difference[] {
  const [had, has] = [pixelTraits(before.pixelFormat), pixelTraits(after.pixelFormat)];
  const losses = [
    had.family !== "gray" && has.family === "gray" && "the colour",
    has.depth < had.depth && `the depth (${had.depth} bits become ${has.depth})`,
    had.alpha && !has.alpha && "the alpha",
  ].filter((lost) => lost !== false);
  const remedy = has.family === "yuv" ? USE_FFV1 : ".png can";
  if (losses.length > 0) {
    return losses.map((lost) => ({
      subject: lost === "the alpha" ? "alpha" : "pixels",
      lost,
      remedy,
    }));
  }
  const isSame = has.subsampleX === had.subsampleX && has.subsampleY === had.subsampleY;
  if (isSame || had.family === "gray" || has.family !== "yuv") return [];
  const isCoarser = has.subsampleX * has.subsampleY > had.subsampleX * had.subsampleY;
  const harm = isCoarser ? ", with coarser colour; --preset ffv1 keeps it all" : "";
  const changed = `gets ${after.pixelFormat}, not ${before.pixelFormat}${harm}`;
  return [{ subject: "pixels", changed, level: isCoarser ? "note" : "debug" }];
}

/** A tag that is dropped counts only if players, left to guess, would guess another. */
function tagDifferences(before: FrameFormat, after: FrameFormat): Difference[] {
  const [had, has] = [before, after].map(({ pixelFormat }) => pixelTraits(pixelFormat).family);
  const stated = (format: FrameFormat, tag: "matrix" | "transfer" | "primaries") =>
    tag === "matrix" && (had !== "yuv" || has !== "yuv")
      ? undefined
      : format[tag] ?? format.foreignTags?.[tag];
  const isGuessed = {
    matrix: before.matrix === guessMatrix(after)[0],
    transfer: isSdr(before.transfer),
    primaries: USUAL_PRIMARIES.includes(before.primaries) ||
      before.primaries === guessPrimaries(after),
  };
  const tags = (["matrix", "transfer", "primaries"] as const).filter((tag) =>
    stated(before, tag) !== undefined && stated(before, tag) !== stated(after, tag) &&
    (stated(after, tag) !== undefined || !isGuessed[tag])
  );
  const needsLinear = after.transfer === "linear" && before.transfer !== "linear";
  const found: Difference[] = [];
  if (tags.length > 0 || needsLinear) {
    const hasOddLight = before.transfer === "linear" || isHdr(before.transfer);
    const conversions = [
      needsLinear && "--to-transfer linear",
      !needsLinear && tags.includes("transfer") && hasOddLight && "--to-transfer srgb",
      tags.includes("primaries") && before.primaries && "--to-primaries 709",
      tags.includes("matrix") && before.matrix && `--to-matrix ${guessMatrix(after)[0]}`,
    ].filter(Boolean);
    const names = tags.map((tag) => `${tag} ${stated(before, tag)}`).join(", ") || "sRGB";
    found.push({
      subject: "tags",
      lost: `the colour tags (${names})`,
      remedy: "it may look wrong" +
        (conversions.length > 0 ? `; to convert it, use ${conversions.join(" ")}` : ""),
    });
  }
  if (before.range && had === has && before.range !== rangeOf(after) && after.range !== "full") {
    found.push(
      after.range === "limited"
        ? { subject: "tags", changed: "gets limited range, as its codec needs", level: "note" }
        : { subject: "tags", lost: `the mark of ${before.range} range`, remedy: USE_FFV1 },
    );
  }
  return found;
}

function shapeDifferences(before: FrameFormat, after: FrameFormat): Difference[] {
  const found: Difference[] = [];
  const [had, has] = [before, after].map(({ width, height }) => `${width}x${height}`);
  if (had !== has) {
    const isPadded = after.width >= before.width && after.height >= before.height;
    const changed = isPadded ? `is padded from ${had} to ${has}` : `is ${has}, not ${had}`;
    found.push({ subject: "size", changed });
  }
  const shape = ({ aspect: [across, down] = [1, 1] }: FrameFormat) => across / down;
  // Containers round the aspect, and DV has two readings of it, 2.3% apart.
  if (before.aspect && Math.abs(shape(after) / shape(before) - 1) > 0.03) {
    const lost = `the sample aspect (${before.aspect.join(":")})`;
    const remedy = shape(before) === 1 ? undefined : "resize it to square pixels";
    found.push({ subject: "size", lost, remedy });
  }
  if (isInterlaced(before) && before.fieldOrder !== after.fieldOrder) {
    found.push({
      subject: "fields",
      lost: "the field order",
      remedy: "deinterlace, or write .y4m",
    });
  }
  return found;
}
