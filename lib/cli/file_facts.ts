import { ASSUMED_RATE, type Ratio, ratio } from "../base/ratio.ts";
import { formatTime } from "../base/span.ts";
import { describeShape, type FrameFormat, isInterlaced } from "../image/format.ts";
import { type Clip, openClip } from "../io/clip.ts";
import type { Media } from "../io/ffmpeg/media.ts";
import { type ProbedStream, tagOf } from "../io/ffmpeg/probe_report.ts";
import { turnsToVideo } from "../io/ffmpeg/video_scan.ts";
import { describeFinding, ORDER_NAMES } from "../io/fields/analysis.ts";
import { surveyFields } from "../io/fields/survey.ts";
import type { InputOptions } from "../io/input.ts";
import { borderFact } from "./border_facts.ts";
import type { Fact } from "./info.ts";

/** What a file says of itself, and what a sample of its pictures shows. */
export async function fileFacts(path: string, options: InputOptions): Promise<Fact[]> {
  await using clip = await openClip(path, options);
  const { format, still } = clip;
  const media = clip.origin?.media;
  const kind = media?.container ?? (still ? "PNG" : options.raw ? "raw frames" : "Y4M");
  const stored = media ? `, from ${media.video.codec_name} ${media.video.pix_fmt}` : "";
  const looks = [still ? [] : fieldFacts(clip, options), borderFact(clip)] as const;
  await Promise.allSettled(looks); // A failure must not leave the other's decoder running.
  const [fields, borders] = await Promise.all(looks);
  return [
    ["File", `${clip.name} (${kind})`],
    ["Picture", describeShape(format) + stored],
    ["Aspect", describeAspect(format)],
    ["Colour", describeColour(format)],
    ...still ? [] : timeFacts(clip),
    ...fields,
    borders,
    ...media ? trackFacts(media) : [],
  ];
}

function describeAspect({ width, height, aspect }: FrameFormat): string {
  if (!aspect) return "not stated";
  const shape = ratio(width * aspect[0], height * aspect[1]);
  return `${shape.join(":")}, with samples of ${aspect.join(":")}`;
}

function describeColour({ matrix, range, transfer, primaries, siting }: FrameFormat): string {
  const stated = Object.entries({ matrix, range, transfer, primaries, "chroma siting": siting })
    .filter(([, value]) => value !== undefined);
  return stated.map((entry) => entry.join(" ")).join(", ") || "not stated";
}

function timeFacts({ format: { rate }, frameCount, origin }: Clip): Fact[] {
  const [frames, seconds] = rate ?? ASSUMED_RATE;
  const length = frameCount === undefined
    ? "not known"
    : `${origin ? "about " : ""}${frameCount} frames, ${formatTime(frameCount * seconds / frames)}`;
  return [
    ["Rate", rate ? describeRate(rate) : `not stated; taken as ${frames}`],
    ["Length", length],
  ];
}

function describeRate([frames, seconds]: Ratio): string {
  const exact = seconds === 1 ? "" : ` (${frames}/${seconds})`;
  return `${Number((frames / seconds).toFixed(3))} frames/s${exact}`;
}

async function fieldFacts(clip: Clip, options: InputOptions): Promise<Fact[]> {
  const { format } = clip;
  const { fieldOrder = "unknown" } = format;
  const finding = await surveyFields(clip);
  const contradicts = finding.sure && isInterlaced(format) && fieldOrder !== "mixed" &&
    finding.order !== fieldOrder;
  const changes = clip.origin && await turnsToVideo(clip.origin, options);
  const telecine = clip.origin?.media.softTelecine
    ? changes ? "soft, at the start" : "soft: the film's own frames and rate are kept"
    : finding.telecined &&
      "the pictures look telecined (film with 3:2 pulldown): see weft detelecine";
  return [
    ["Field flag", isInterlaced(format) ? ORDER_NAMES[fieldOrder] : "not marked interlaced"],
    ["Pictures", describeFinding(finding) + (contradicts ? ", which contradicts the flag" : "")],
    ...telecine ? [["Telecine", telecine] as const] : [],
    ...changes ? [["Changes", "to video later on, which deinterlace follows"] as const] : [],
  ];
}

function trackFacts(media: Media): Fact[] {
  const list = (label: string, streams: readonly ProbedStream[], first = 1): Fact[] =>
    streams.map((stream, i) => [`${label} ${first + i}`, describeStream(stream)]);
  const { turn, videos, timecode, chapters } = media;
  const optional: [string, string | undefined][] = [
    ["Rotation", turn && (turn.degrees ? `${turn.degrees} degrees anticlockwise` : "mirrored")],
    ["Timecode", timecode],
    ["Chapters", chapters > 0 ? String(chapters) : undefined],
  ];
  return [
    ...videos.length > 1 ? list("Video stream", videos, 0) : [],
    ...list("Sound", media.audio),
    ...list("Subtitles", media.subtitles),
    ...list("Cover art", media.covers),
    ...optional.filter((fact): fact is [string, string] => fact[1] !== undefined),
  ];
}

function describeStream(stream: ProbedStream): string {
  const { codec_name, width, height, sample_rate, channels } = stream;
  return [
    codec_name ?? "unknown codec",
    width && `${width}x${height}`,
    sample_rate && `${sample_rate} Hz`,
    channels && (channels === 1 ? "mono" : `${channels} channels`),
    tagOf(stream, "language")?.replace(/^und$/, ""),
    tagOf(stream, "title"),
  ].filter(Boolean).join(", ");
}
