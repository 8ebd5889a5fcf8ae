import { counted, type Log } from "../../base/log.ts";
import { ASSUMED_RATE } from "../../base/ratio.ts";
import { formatTime, frameRange, snapSpan, type TimeSpan } from "../../base/span.ts";
import type { Watch } from "../clip.ts";
import { ORDER_NAMES } from "../fields/analysis.ts";
import { DamagedInputError } from "../frame_stream.ts";
import type { InputCounts } from "../input.ts";
import { hidesAspectChanges } from "./aspect_watch.ts";
import { SHORTER_THAN_PROMISED } from "./cut_off.ts";
import type { LoggedPicture } from "./frame_log.ts";
import type { LogLine } from "./log_line.ts";
import type { Origin } from "./media.ts";

// ffmpeg exits with 0 after these.
const CUT_OFF = /File ended prematurely|partial file|Truncating packet|Error during demuxing/;
const CORRUPT = /corrupt (decoded frame|input packet)|^Packet corrupt/;
// Outside a broadcast, a packet is corrupt only when the file ends inside it.
const SHORT_PACKET = /^Packet corrupt/;
const LATE_TRACK = /^New (audio|subtitle) stream/;
// A capture can end in dropped frames, which its header counts and the decoder never sees.
const MOST_SECONDS_MISSING = 1;
const MOST_WARNINGS = 5;

const CONSEQUENCES = {
  "size": "later frames are scaled to the first size",
  "sample aspect": "the output keeps the first",
  "field order": "the output is made as if it had not",
};
type Property = keyof typeof CONSEQUENCES;

/** Follows a decoder's log, to report what the bare frames cannot show. */
export class DecoderLog {
  readonly #origin: Origin;
  readonly #counts: InputCounts;
  readonly #log: Log;
  readonly #start: number;
  readonly #frameCount: number;
  readonly #rate: number;
  readonly #seen = new Map<Property, { value: string; changes: number }>();
  readonly #lateTracks = new Set<string>();
  readonly #watchesOrder: boolean;
  /** Where the last decoded frame falls among those delivered; negative before the span. */
  #slot?: number;
  #firstError?: { slot: number; text: string };
  #firstCorruption?: number;
  #cutOff?: string;
  #hasOpeningErrors = false;

  /** A job that `follows` each frame's own field order needs no warning when that changes. */
  constructor(
    origin: Origin,
    span: TimeSpan | undefined,
    { counts, log }: Watch,
    { follows }: { follows: boolean },
  ) {
    const { codesFields } = origin.media;
    const { width, height, fieldOrder = "unknown", rate = ASSUMED_RATE } = origin.media.format;
    this.#origin = origin;
    this.#counts = counts;
    this.#log = log;
    this.#start = span ? snapSpan(span, rate).start : 0;
    this.#frameCount = frameRange(span, rate).count;
    this.#rate = rate[0] / rate[1];
    this.#watchesOrder = !follows && !codesFields;
    this.#compare("size", `${width}x${codesFields ? height / 2 : height}`, 0);
    if (!origin.media.softTelecine) this.#compare("field order", ORDER_NAMES[fieldOrder], 0);
    if (origin.media.hasLateSound) this.#lateTracks.add("sound");
  }

  /** Takes a line that is not about a picture. */
  hear({ source, level, text }: LogLine): void {
    if (source.includes("showinfo")) return;
    if (level === "error" || level === "warning") this.#trouble(source, level, text);
  }

  /** Takes the aspect from a second source, at `time` seconds into the span. */
  hearAspect(aspect: string, time: number): void {
    const slot = Math.round(time * this.#rate);
    if (slot < this.#frameCount) this.#compare("sample aspect", aspect, slot);
  }

  /** Takes the next picture that was decoded. */
  hearPicture({ micros, aspect, size, fieldOrder }: LoggedPicture): void {
    const slot = Math.round(micros / 1e6 * this.#rate);
    this.#slot = Math.max(slot, this.#slot ?? -Infinity);
    if (slot < 0 || slot >= this.#frameCount) return;
    const { media } = this.#origin;
    this.#compare("size", size, slot);
    if (!hidesAspectChanges(media)) this.#compare("sample aspect", aspect, slot);
    if (!this.#watchesOrder) return;
    // Pulldown flags swap the order from frame to frame.
    const isVague = media.softTelecine && fieldOrder !== "progressive";
    this.#compare("field order", isVague ? "interlaced" : ORDER_NAMES[fieldOrder], slot);
  }

  #compare(property: Property, value: string, slot: number): void {
    const seen = this.#seen.get(property) ?? { value, changes: 0 };
    this.#seen.set(property, seen);
    if (seen.value === value) return;
    if (++seen.changes <= MOST_WARNINGS) {
      this.#log.warn(
        `${this.#origin.path} changes ${property} from ${seen.value} to ${value} at ` +
          `${this.#time(slot)}: ${CONSEQUENCES[property]}; --start and --duration can take each ` +
          "part alone",
      );
    }
    seen.value = value;
  }

  #trouble(source: string, level: LogLine["level"], text: string): void {
    const slot = this.#slot ?? -Infinity;
    // The discarding output complains of timestamps that nobody will use.
    if (/\bnull\b/.test(source)) return;
    this.#log.debug(`ffmpeg: ${text}`);
    // The decoder reads ahead, so damage that it reports this early or late is not in the span.
    const isOutside = slot >= this.#frameCount || (this.#start > 0 && slot < -this.#rate);
    const { media } = this.#origin;
    const lateTrack = LATE_TRACK.exec(text)?.[1];
    if (CUT_OFF.test(text) || (!media.broadcast && SHORT_PACKET.test(text))) {
      this.#cutOff ??= `ffmpeg says ${JSON.stringify(text)}`;
    } else if (lateTrack && slot < this.#frameCount) {
      this.#lateTracks.add(lateTrack === "audio" ? "sound" : lateTrack);
    } else if (isOutside) return;
    else if (level === "warning") this.#firstCorruption ??= CORRUPT.test(text) ? slot : undefined;
    else if (this.#slot === undefined && media.broadcast) {
      this.#hasOpeningErrors = true;
    } else {
      this.#counts.decodingErrors++;
      this.#firstError ??= { slot, text };
    }
  }

  /** Sums up when the decoder has ended, after `delivered` frames. Throws if there was damage. */
  conclude(delivered: number): void {
    const { path } = this.#origin;
    const { decodingErrors } = this.#counts;
    const warn = (message: string) => this.#log.warn(`${path} ${message}`);
    for (const [property, { changes }] of this.#seen) {
      if (changes > MOST_WARNINGS) warn(`changes ${property} ${changes} times in all`);
    }
    for (const kind of this.#lateTracks) {
      warn(
        `has a ${kind} track that starts late or never, and is left out; ` +
          '--decoder-args "-probesize 2G -analyzeduration 2G" looks further',
      );
    }
    if (this.#hasOpeningErrors) {
      warn("starts with pictures that cannot be decoded, as a cut recording does");
    }

    const cutOff = this.#whyCutOff(delivered);
    if (cutOff) {
      const frame = Math.round(this.#start * this.#rate) + delivered + 1;
      throw new DamagedInputError(
        `${path} is cut off in frame ${frame}, at ${this.#time(delivered)}: ${cutOff}`,
      );
    }
    if (this.#firstError) {
      const { slot, text } = this.#firstError;
      throw new DamagedInputError(
        `${path} is damaged: ${counted(decodingErrors, "decoding error")}, the first near ` +
          `${this.#time(slot)}: ffmpeg says ${JSON.stringify(text)}`,
      );
    }
    if (this.#firstCorruption !== undefined) {
      warn(`has broken or missing data near ${this.#time(this.#firstCorruption)}`);
    }
  }

  #whyCutOff(delivered: number): string | undefined {
    const { media: { ending }, decoderArgs } = this.#origin;
    if (delivered >= this.#frameCount || (delivered === 0 && this.#start > 0)) return undefined;
    const missing = (ending.promised ?? 0) - this.#start - delivered / this.#rate;
    // The user's own arguments can stop the decoder early.
    const isShort = missing > MOST_SECONDS_MISSING && decoderArgs.length === 0;
    return this.#cutOff ?? ending.cutOff ?? (isShort ? SHORTER_THAN_PROMISED : undefined);
  }

  #time(slot: number): string {
    return formatTime(this.#start + Math.max(slot, 0) / this.#rate);
  }
}
