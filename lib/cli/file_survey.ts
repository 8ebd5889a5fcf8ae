// What `weft info FILE` finds. It is what --json prints, so its names are for ever.
import { ASSUMED_RATE, type Ratio, ratio } from "../base/ratio.ts";
import type { BorderFinding } from "../filters/borders/finding.ts";
import { surveyBorders } from "../filters/borders/survey.ts";
import type { FrameFormat } from "../image/format.ts";
import type { ExtraKind } from "../io/account/contents.ts";
import { allOf } from "../io/all_of.ts";
import { type Clip, openClip } from "../io/clip.ts";
import { type ProbedStream, tagOf } from "../io/ffmpeg/probe/probe_report.ts";
import { turnsToVideo } from "../io/ffmpeg/probe/video_scan.ts";
import type { FieldFinding } from "../io/fields/analysis.ts";
import { surveyFields } from "../io/fields/survey.ts";
import type { InputOptions } from "../io/input.ts";
import { sampleClip } from "../io/samples.ts";
import { FOR_DESCRIBING } from "../video/open_source.ts";

/** One stream of a container. */
export interface Track {
  readonly codec?: string;
  readonly width?: number;
  readonly height?: number;
  /** How the pixels are stored, by ffmpeg's name. */
  readonly pixelFormat?: string;
  readonly sampleRate?: number;
  readonly channels?: number;
  readonly language?: string;
  readonly title?: string;
}

/** What a file says of itself, and what a sample of its pictures shows. */
export interface FileSurvey {
  readonly file: string;
  readonly container: string;
  /** The frames as Weft reads them. */
  readonly format: FrameFormat;
  /** The stream that they come from, in a file that ffmpeg reads. */
  readonly video?: Track;
  readonly displayAspect?: Ratio;
  readonly still: boolean;
  /** An estimate, where there is a `video`. */
  readonly frameCount?: number;
  readonly duration?: number;
  /** What the pictures show of their fields. */
  readonly fields?: FieldFinding;
  readonly telecine?: "soft" | "hard";
  /** Whether it opens with whole pictures and goes on as video. */
  readonly turnsToVideo?: boolean;
  /** Absent for a pipe. */
  readonly borders?: BorderFinding;
  readonly videoStreams: readonly Track[];
  readonly sound: readonly Track[];
  readonly subtitles: readonly Track[];
  readonly covers: readonly Track[];
  /** Degrees anticlockwise. */
  readonly rotation?: number | "mirrored";
  readonly timecode?: string;
  readonly chapters: number;
  /** In words, whatever else it holds besides its frames. */
  readonly extras: readonly string[];
}

const LISTED: readonly ExtraKind[] = [
  "sound",
  "subtitles",
  "cover",
  "other video",
  "timecode",
  "chapters",
];
// Fewer than `--crop auto` takes, since each starts a decoder and no long job follows.
const BORDER_SAMPLES = 8;

/** Looks at a file without processing it. */
export async function surveyFile(path: string, options: InputOptions): Promise<FileSurvey> {
  await using clip = await openClip(path, { ...options, ...FOR_DESCRIBING });
  const { still = false, frameCount, origin } = clip;
  const { variableRate: _, ...format } = clip.format;
  const { width, height, aspect, rate: [frames, seconds] = ASSUMED_RATE } = format;
  const media = origin?.media;
  const [fields, borders] = await allOf([
    still ? {} : lookAtFields(clip, options),
    lookAtBorders(clip),
  ]);
  return {
    file: clip.name,
    container: media?.container ?? ownContainer(still, options),
    format,
    video: media && trackOf(media.video),
    displayAspect: aspect && ratio(width * aspect[0], height * aspect[1]),
    still,
    frameCount,
    duration: still || frameCount === undefined ? undefined : frameCount * seconds / frames,
    ...fields,
    borders,
    videoStreams: media?.videos.map(trackOf) ?? [],
    sound: media?.audio.map(trackOf) ?? [],
    subtitles: media?.subtitles.map(trackOf) ?? [],
    covers: media?.covers.map(trackOf) ?? [],
    rotation: media?.turn && (media.turn.degrees ?? "mirrored"),
    timecode: media?.timecode,
    chapters: media?.chapters ?? 0,
    extras: clip.extras?.filter(({ kind }) => !LISTED.includes(kind)).map(({ name }) => name) ?? [],
  };
}

function ownContainer(still: boolean, { raw, numbered }: InputOptions): string {
  return numbered ? "numbered pictures" : still ? "PNG" : raw ? "raw frames" : "Y4M";
}

async function lookAtFields(clip: Clip, options: InputOptions): Promise<Partial<FileSurvey>> {
  const { origin } = clip;
  const fields = await surveyFields(clip);
  return {
    fields,
    telecine: origin?.media.softTelecine ? "soft" : fields.telecined ? "hard" : undefined,
    turnsToVideo: clip.decoder === "ffmpeg" ? await turnsToVideo(origin!, options) : undefined,
  };
}

async function lookAtBorders(clip: Clip): Promise<BorderFinding | undefined> {
  if (!clip.seekable) return undefined;
  const { format, frameCount: length } = clip;
  return await surveyBorders(format, sampleClip(clip, format, { length, count: BORDER_SAMPLES }));
}

function trackOf(stream: ProbedStream): Track {
  const { codec_name: codec, width, height, pix_fmt: pixelFormat, channels } = stream;
  const language = tagOf(stream, "language");
  return {
    ...{ codec, width, height, pixelFormat, channels },
    sampleRate: Number(stream.sample_rate) || undefined,
    language: language === "und" ? undefined : language,
    title: tagOf(stream, "title"),
  };
}
