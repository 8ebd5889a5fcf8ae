import type { TimeSpan } from "../../../base/span.ts";
import { located } from "../../system/paths.ts";
import { type ToolOptions, toolOutputs } from "../process.ts";
import { seekObstacle } from "../seek.ts";
import { reading, seconds } from "../source_args.ts";
import { forcedRate, forcedTurn } from "../user_args.ts";
import { checkEnding } from "./cut_off.ts";
import { frameRate, isSoftTelecined } from "./frame_rate.ts";
import { unseenInHeif } from "./heif.ts";
import { describeMedia, describePart, type Media, videoStreams } from "./media.ts";
import type { ProbedFrame, ProbedStream, ProbeReport } from "./probe_report.ts";
import { slideRate } from "./slide_rate.ts";
import { describeStill } from "./still_file.ts";
import { type ReadPackets, trueRate } from "./true_rate.ts";
import { withWebmAlpha } from "./webm_alpha.ts";

// Enough packets to show pulldown; then enough to get past a recording's opening part of a GOP.
const PACKET_COUNTS = [12, 60, 600];
const ENOUGH_FRAMES = 6;

const SECTIONS = ["format", "streams", "programs", "chapters", "pixel_formats", "library_versions"];

/** What to ask about. */
export interface ProbeOptions extends ToolOptions {
  readonly stream?: number;
  readonly decoderArgs?: readonly string[];
  /** The part whose pictures to describe, since a recording can change them midway. */
  readonly span?: TimeSpan;
}

/** Asks ffprobe what a file holds, and decodes a few frames, whose flags are the ones to trust. */
export async function probe(path: string, options: ProbeOptions): Promise<Media> {
  const { stream = 0, decoderArgs = [], span } = options;
  const action = `Cannot read ${path}`;
  if (!Number.isInteger(stream) || stream < 0) {
    throw new RangeError(`${action}: a video stream is chosen by a number from 0, not ${stream}`);
  }
  const ask = async (...queries: string[][]): Promise<ProbeReport[]> => {
    const invocations = queries.map((query) =>
      reading("ffprobe", { path, decoderArgs }, ["-of", "json=compact=1", ...query])
    );
    const answers = await toolOutputs(invocations, options);
    return answers.map((answer) => ({ frames: [], ...JSON.parse(answer) }));
  };
  const framesQuery = (from: string, packets: number): string[] => [
    ...["-select_streams", `V:${stream}`, "-read_intervals", `${from}%+#${packets}`],
    ...[
      "-show_frames",
      "-count_packets",
      "-show_data",
      "-show_entries",
      "stream=nb_read_packets,extradata",
    ],
  ];
  /** `first` is the answer for the fewest packets, if that is already known. */
  const enoughFrames = async (from: string, first?: ProbeReport) => {
    let frames: readonly ProbedFrame[] = [];
    for (const packets of PACKET_COUNTS) {
      const answer = first ?? (await ask(framesQuery(from, packets)))[0]!;
      first = undefined;
      frames = answer.frames;
      const hasEnded = Number(answer.streams?.[0]?.nb_read_packets) < packets;
      if (frames.length >= ENOUGH_FRAMES || hasEnded) break;
    }
    return frames;
  };

  const [opening, first] = await ask(
    SECTIONS.map((name) => `-show_${name}`),
    framesQuery("", PACKET_COUNTS[0]!),
  ) as [ProbeReport, ProbeReport];
  const video = chooseVideo(path, opening, stream);
  const isPicture = /^image2|_pipe$/.test(opening.format.format_name);
  const frames = isPicture ? withoutCompanions(first.frames) : await enoughFrames("", first);
  if (frames.length === 0) {
    throw new Error(`${action}: ffmpeg could not decode any of its ${video.codec_name ?? "video"}`);
  }
  const report = { ...opening, frames };
  const readPackets: ReadPackets = async (intervals) => {
    const query = ["-select_streams", `V:${stream}`, "-read_intervals", intervals];
    const [answer] = await ask([
      ...query,
      "-show_entries",
      "packet=pts_time,dts_time,duration_time",
    ]);
    return answer!.packets ?? [];
  };
  const slides = isPicture
    ? undefined
    : await slideRate(report, readPackets).catch(() => undefined);
  const forced = forcedRate(decoderArgs);
  const stated = forced ?? slides ?? frameRate(video, frames);
  const shown = isPicture || forced || slides || isSoftTelecined(frames)
    ? undefined
    // A file that cannot be sampled keeps its word, and the decoder reports what is wrong with it.
    : await trueRate(stated, video, report, readPackets).catch(() => undefined);
  if (shown) {
    options.log?.note(
      `${path} states a rate of ${stated.join("/")}, but its frames come at ${shown.join("/")}`,
    );
  }
  const seen: Media = {
    ...describeMedia(report, video, isPicture && frames.length === 1 ? undefined : shown ?? stated),
    ending: await checkEnding(located(path, options), report, video),
    ...slides && { isSlideShow: true },
    ...forced && { timestamped: false, duration: undefined },
    ...forcedTurn(decoderArgs),
  };
  const extras = [...seen.extras, ...await unseenInHeif(located(path, options), report, seen)];
  if (isPicture && first.frames.length > frames.length) {
    extras.push({ kind: "unread", name: "the further pictures in its file" });
  }
  if (hasSecondLayer(video, first.streams[0]?.extradata) && !seen.stored.alpha) {
    extras.push({ kind: "unread", name: "the second layer (the alpha, or the other eye's view)" });
  }
  const described = { ...seen, extras };
  if (described.still) return await describeStill({ path, media: described, decoderArgs }, options);
  const media = await withWebmAlpha(described, options);
  if (!span?.start || isPicture || media.decoder) return media;
  if (await seekObstacle({ path, media, decoderArgs }, options)) return media;

  const from = seconds(media.clockStart + media.firstFrameTime + span.start);
  // A place that is past the end, or damaged, is the decoder's to report.
  const later = await enoughFrames(from).catch(() => []);
  options.signal?.throwIfAborted();
  return later.length > 0 ? describePart(media, { ...report, frames: later }) : media;
}

/** A photograph can be followed in its file by a preview or a gain map, which make it no video. */
function withoutCompanions(frames: readonly ProbedFrame[]): readonly ProbedFrame[] {
  const [first, second] = frames;
  const isAlone = frames.length <= 3 &&
    (first?.width !== second?.width || first?.pix_fmt !== second?.pix_fmt);
  return isAlone ? frames.slice(0, 1) : frames;
}

/** Whether HEVC's first header, in ffprobe's hexadecimal dump, counts more layers than one. */
function hasSecondLayer({ codec_name }: ProbedStream, dump = ""): boolean {
  const hex = dump.split("\n").map((line) => line.slice(10, 50)).join("").replaceAll(" ", "");
  const fields = /^(?:..)*?4001(....)ffff/.exec(hex)?.[1];
  return codec_name === "hevc" && (parseInt(fields ?? "0", 16) >> 4 & 0x3f) > 0;
}

function chooseVideo(path: string, report: ProbeReport, stream: number): ProbedStream {
  const videos = videoStreams(report);
  if (videos.length === 0) throw new TypeError(`Cannot read ${path}: it has no video`);
  if (videos[stream]) return videos[stream];
  const choices = videos.map(({ codec_name, width, height }, number) =>
    `${number} (${codec_name} ${width}x${height})`
  );
  throw new RangeError(
    `Cannot read video stream ${stream} of ${path}: choose ${choices.join(", ")}`,
  );
}
