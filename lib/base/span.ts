import { ASSUMED_RATE, type Ratio } from "./ratio.ts";

/** A part of a clip, in seconds. */
export interface TimeSpan {
  /** Where it starts. */
  readonly start: number;
  /** How long it lasts. To the end, when absent. */
  readonly duration?: number;
}

/** Consecutive frames of a clip. */
export interface FrameRange {
  /** The first, from 0. */
  readonly first: number;
  /** How many. Infinity for all the rest. */
  readonly count: number;
}

/** The frames whose times are at or after the span's start and before its end. */
export function frameRange(span: TimeSpan | undefined, rate: Ratio = ASSUMED_RATE): FrameRange {
  const { start = 0, duration = Infinity } = span ?? {};
  // The allowance keeps 0.28 s at 25 a second (7.000000000000001) from becoming frame 8.
  const frameAt = (time: number) => Math.max(0, Math.ceil(time * rate[0] / rate[1] - 1e-6));
  const first = frameAt(start);
  return { first, count: frameAt(start + duration) - first };
}

/** The time that some frames cover. */
export function rangeSpan({ first, count }: FrameRange, rate: Ratio = ASSUMED_RATE): TimeSpan {
  const start = first * rate[1] / rate[0];
  return count === Infinity ? { start } : { start, duration: count * rate[1] / rate[0] };
}

/** The time that a span's frames really cover, which is where their sound must be cut. */
export function snapSpan(span: TimeSpan, rate?: Ratio): TimeSpan {
  return rangeSpan(frameRange(span, rate), rate);
}

/** Such as "1:02:03.50". */
export function formatTime(seconds: number): string {
  const hundredths = Math.max(0, Math.round(seconds * 100));
  const minutes = Math.floor(hundredths / 6000);
  const rest = (hundredths % 6000 / 100).toFixed(2).padStart(5, "0");
  return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, "0")}:${rest}`;
}
