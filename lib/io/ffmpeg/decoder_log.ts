import { counted, type Log } from "../../base/log.ts";
import { ASSUMED_RATE } from "../../base/ratio.ts";
import { formatTime, frameRange, snapSpan, type TimeSpan } from "../../base/span.ts";
import type { Watch } from "../clip.ts";
import { ORDER_NAMES } from "../fields/analysis.ts";
import { DamagedInputError } from "../frame_stream.ts";
import type { InputCounts } from "../input.ts";
import { hidesAspectChanges } from "./aspect_watch.ts";
import { SHORTER_THAN_PROMISED } from "./cut_off.ts";
import type { LogLine } from "./log_line.ts";
import type { Origin } from "./media.ts";

const FRAME_LINE = /^n: *\d+ +pts: *(-?\d+) .* sar:(\d+\/\d+) s:(\d+x\d+) i:([PTB])/;
const TIME_BASE_LINE = /^config in time_base: (\d+)\/(\d+)/;
// ffmpeg exits with 0 after these.
const CUT_OFF = /File ended prematurely|partial file|Truncating packet|Error during demuxing/;
const CORRUPT = /corrupt (decoded frame|input packet)|^Packet corrupt/;
// Outside a broadcast, a packet is corrupt only when the file ends inside it.
const SHORT_PACKET = /^Packet corrupt/;
const LATE_TRACK = /^New (audio|subtitle) stream/;
// A capture can end in dropped frames, which its header counts and the decoder never sees.
const MOST_SECONDS_MISSING = 1;
const ORDERS: Record<string, string> = { P: "progressive", T: ORDER_NAMES.tff, B: ORDER_NAMES.bff };
const MOST_WARNINGS = 5;

const CONSEQUENCES = {
  "size": "later frames are scaled to the first size",
  "sample aspect": "the output keeps the first",
  "field order": "the output is made as if it had not",
};
type Property = keyof typeof CONSEQUENCES;

/** Follows a decoder's log, to count and report what the bare frames cannot show. */
export class DecoderLog {
  readonly #origin: Origin;
  readonly #counts: InputCounts;
  readonly #log: Log;
  readonly #start: number;
  readonly #frameCount: number;
  readonly #rate: number;
  readonly #seen = new Map<Property, { value: string; changes: number }>();
  readonly #lateTracks = new Set<string>();
  #timeBase = 0;
  /** Where the last decoded frame falls among those delivered; negative before the span. */
  #slot?: number;
  #firstGap?: number;
  #firstDrop?: number;
  #firstError?: { slot: number; text: string };
  #firstCorruption?: number;
  #cutOff?: string;
  #hasOpeningErrors = false;

  constructor(origin: Origin, span: TimeSpan | undefined, { counts, log }: Watch) {
    const { width, height, fieldOrder = "unknown", rate = ASSUMED_RATE } = origin.media.format;
    this.#origin = origin;
    this.#counts = counts;
    this.#log = log;
    this.#start = span ? snapSpan(span, rate).start : 0;
    this.#frameCount = frameRange(span, rate).count;
    this.#rate = rate[0] / rate[1];
    this.#compare("size", `${width}x${height}`, 0);
    if (!origin.media.softTelecine) this.#compare("field order", ORDER_NAMES[fieldOrder], 0);
    if (origin.media.hasLateSound) this.#lateTracks.add("sound");
  }

  /** Takes the next line. */
  hear({ source, level, text }: LogLine): void {
    if (source.includes("showinfo")) {
      const frame = FRAME_LINE.exec(text);
      const timeBase = frame ? null : TIME_BASE_LINE.exec(text);
      if (frame) this.#frame(Number(frame[1]), frame[2]!, frame[3]!, ORDERS[frame[4]!]!);
      if (timeBase) this.#timeBase = Number(timeBase[1]) / Number(timeBase[2]);
    } else if (level === "error" || level === "warning") {
      this.#trouble(source, level, text);
    }
  }

  /** Takes the aspect from a second source, at `time` seconds into the span. */
  hearAspect(aspect: string, time: number): void {
    const slot = Math.round(time * this.#rate);
    if (slot < this.#frameCount) this.#compare("sample aspect", aspect, slot);
  }

  #frame(timestamp: number, aspect: string, size: string, order: string): void {
    const slot = Math.round(timestamp * this.#timeBase * this.#rate);
    const last = this.#slot ?? -Infinity;
    this.#slot = Math.max(slot, last);
    // A frame held from before the span is shown once in its own right.
    const firstEmpty = last === -Infinity ? 0 : Math.max(last, 0) + 1;
    const repeats = Math.min(slot, this.#frameCount) - firstEmpty;
    if (repeats > 0) {
      this.#counts.repeated += repeats;
      this.#firstGap ??= firstEmpty;
    }
    if (slot < 0 || slot >= this.#frameCount) return;
    if (slot <= last) {
      this.#counts.dropped++;
      this.#firstDrop ??= slot;
    }
    this.#compare("size", size, slot);
    if (!hidesAspectChanges(this.#origin.media)) {
      this.#compare("sample aspect", aspect.replace("/", ":"), slot);
    }
    // Pulldown flags swap the order from frame to frame.
    const isFilm = this.#origin.media.softTelecine;
    this.#compare("field order", isFilm && order !== ORDERS.P ? "interlaced" : order, slot);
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
    const { repeated, dropped, decodingErrors } = this.#counts;
    const warn = (message: string) => this.#log.warn(`${path} ${message}`);
    for (const [property, { changes }] of this.#seen) {
      if (changes > MOST_WARNINGS) warn(`changes ${property} ${changes} times in all`);
    }
    if (this.#firstGap !== undefined) {
      warn(
        `lacks ${counted(repeated, "frame")}, the first at ${this.#time(this.#firstGap)}: others ` +
          "were repeated to keep time, and a repeated frame can stay combed",
      );
    }
    if (this.#firstDrop !== undefined) {
      warn(
        `has ${counted(dropped, "frame")} more than its rate allows, the first at ` +
          `${this.#time(this.#firstDrop)}: left out to keep time`,
      );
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
