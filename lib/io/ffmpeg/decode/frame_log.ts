import { Places } from "../../../base/places.ts";
import type { FrameFacts } from "../../../image/facts.ts";
import type { LogLine } from "../log_line.ts";

/** What the decoder says of one picture. */
export interface LoggedPicture {
  /** Its timestamp in microseconds, from the start of the span. */
  readonly micros: number;
  readonly aspect: string;
  readonly size: string;
  readonly fieldOrder: "progressive" | "tff" | "bff";
}

/** The timestamps of the pictures that a decoder hands over: from `start`, and before `end`. */
export interface Window {
  readonly start: number;
  readonly end: number;
}

/** How to turn timestamps into facts. */
export interface Timing {
  readonly window: Window;
  /** The usual seconds from one picture to the next. */
  readonly period: number;
  /** The seconds that the span lasts. */
  readonly length: number;
  /** The seconds that a field lasts, if the stream may ask for one to be shown again. */
  readonly fieldPeriod?: number;
  /** Whether to move each time to a whole number of periods after the picture before it. */
  readonly snaps: boolean;
}

// Not anchored, since a message from another of ffmpeg's threads can run into the line.
const PICTURE_LINE = /\bn: *\d+ +pts: *(-?\d+) .* sar:(\d+)\/(\d+) s:(\d+x\d+) i:([PTB])/;
const TIMESTAMP_LINE = /^-?\d+\.0+$/;
const ORDERS = { P: "progressive", T: "tff", B: "bff" } as const;

/** The picture that a line from the `showinfo` filter describes, if it is one. */
export function parsePicture({ text }: LogLine): LoggedPicture | undefined {
  const [, micros, across, down, size, order] = PICTURE_LINE.exec(text) ?? [];
  if (!size) return undefined;
  const fieldOrder = ORDERS[order as keyof typeof ORDERS];
  return { micros: Number(micros), aspect: `${across}:${down}`, size, fieldOrder };
}

/**
 * Gives a decoder's bare frames their facts, from its log. A picture lasts until the next one, so
 * its facts are ready one line after its own.
 */
export class FrameLog {
  /** The time that the frames which have been asked about reach. */
  reach = 0;
  readonly #timing: Timing;
  readonly #places: Places;
  /** The half periods that repeated fields have added to every later time. */
  #halves = 0;
  readonly #ready: FrameFacts[] = [];
  /** The last picture in the window, until the next line says how long it lasts. */
  #open?: { picture: LoggedPicture; time: number };
  #before?: LoggedPicture;
  #firstTime?: number;
  #lastTimestamp = -Infinity;
  #followsRepeat = false;
  #hasEnded = false;
  #wake?: () => void;

  constructor(timing: Timing) {
    this.#timing = timing;
    this.#places = new Places(timing.period);
  }

  /** Takes the next picture that was decoded, whether or not it is in the window. */
  hearPicture(picture: LoggedPicture): void {
    const { start, end } = this.#timing.window;
    if (this.#hasEnded) return;
    if (picture.micros < start) {
      if (this.#firstTime === undefined) this.#before = picture;
    } else if (picture.micros >= end) this.#end(picture.micros, picture);
    else {
      this.#open = { picture, time: this.#advance(picture.micros, picture) };
      this.#wake?.();
    }
  }

  /** Takes any other line. `setpts` prints each timestamp, and lastly the one that ends the stream. */
  hear({ text }: LogLine): void {
    if (TIMESTAMP_LINE.test(text)) this.#lastTimestamp = Number(text);
  }

  /** Says that there are no more pictures, and what timestamp follows the last. */
  close(micros: number = this.#lastTimestamp): void {
    if (!this.#hasEnded) this.#end(micros);
  }

  /** The picture from before the window that is still on show when the span starts, if one is. */
  async held(): Promise<{ micros: number; facts: FrameFacts } | undefined> {
    await this.#until(() => this.#firstTime !== undefined);
    const duration = this.#firstTime!;
    if (!this.#before || duration < this.#timing.period / 2) return undefined;
    const { micros, fieldOrder } = this.#before;
    this.reach = duration;
    return { micros, facts: { time: 0, duration, fieldOrder } };
  }

  /** The facts of the next frame. Call it once that frame's bytes have been read. */
  async next(): Promise<FrameFacts | undefined> {
    await this.#until(() => this.#ready.length > 0);
    const facts = this.#ready.shift();
    if (facts) this.reach = facts.time + facts.duration;
    return facts;
  }

  async #until(isSo: () => boolean): Promise<void> {
    while (!isSo() && !this.#hasEnded) await new Promise<void>((wake) => this.#wake = wake);
  }

  #end(micros: number, next?: LoggedPicture): void {
    const last = this.#open?.picture.micros;
    // A stream that does not say how long its last picture lasts still has that picture.
    const isUnsaid = !next && last !== undefined && micros - last < 0.5e6 * this.#timing.period;
    this.#advance(isUnsaid ? last + 1e6 * this.#timing.period : micros, next);
    this.#hasEnded = true;
    this.#wake?.();
  }

  /** Completes the open picture's facts, given the timestamp that follows it, whose time this gives. */
  #advance(micros: number, next?: LoggedPicture): number {
    const { period, length, fieldPeriod = NaN, snaps } = this.#timing;
    const open = this.#open;
    const fields = open ? (micros - open.picture.micros) / 1e6 / fieldPeriod : NaN;
    // ffmpeg does not log the flag, but does time the pictures by it.
    const repeatsField = open?.picture.fieldOrder === "progressive" && Math.abs(fields - 3) < 0.2;

    let time = micros / 1e6;
    if (snaps) {
      if (repeatsField && 2 * fieldPeriod > 0.99 * period) this.#halves++;
      const place = this.#places.next(time - this.#halves * period / 2);
      time = (2 * place + this.#halves) * period / 2;
    }
    time = Math.min(Math.max(time, open?.time ?? 0), length);
    this.#firstTime ??= time;
    if (!open) return time;

    // Many discs mark only the three-field pictures of a film as progressive.
    const isFilm = this.#followsRepeat && (next?.fieldOrder ?? "progressive") === "progressive";
    this.#ready.push({
      time: open.time,
      duration: time - open.time,
      fieldOrder: isFilm ? "progressive" : open.picture.fieldOrder,
      ...repeatsField && { repeatsField },
    });
    this.#followsRepeat = repeatsField;
    return time;
  }
}
