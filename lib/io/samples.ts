import { frameRange, rangeSpan, type TimeSpan } from "../base/span.ts";
import { type FrameFormat, framePeriod, frameTime } from "../image/format.ts";
import { Frame } from "../image/frame.ts";
import type { Clip } from "./clip.ts";
import { DamagedInputError } from "./frame_stream.ts";
import { samplePlaces } from "./look_ahead.ts";

// Each place may take a decoder of its own, which is slow to start.
const PLACES_AT_ONCE = 4;
// Up to this many frames between places, reading them all is quicker than starting decoders.
const FRAMES_WORTH_A_SEEK = 25;

/** Up to `count` frames from across `length` frames of a file, which start where `span` does. */
export async function* sampleClip(
  clip: Clip,
  format: FrameFormat,
  { span, length, count }: { span?: TimeSpan; length: number; count: number },
): AsyncGenerator<Frame> {
  const { first } = frameRange(span, format.rate);
  const places = samplePlaces(length, count);

  /** The frames at some places, from one pass that starts at the first of them. */
  async function* readAt(wanted: readonly number[]): AsyncGenerator<Frame> {
    const [from, frame] = [wanted[0]!, Frame.alloc(format)];
    const range = { first: first + from, count: wanted.at(-1)! - from + 1 };
    try {
      await using source = await clip.open(rangeSpan(range, format.rate));
      for (let start = from, end; await source.read(frame); start = end) {
        const { time, duration } = frame.facts;
        end = format.variableRate
          ? from + Math.round((time + duration) / framePeriod(format))
          : start + 1;
        const place = wanted.find((place) => place >= start && place < end!);
        if (place === undefined) continue;
        frame.facts = { ...frame.facts, time: frameTime(format, place) };
        yield frame;
      }
    } catch (error) {
      // The job itself reports damage when it gets there.
      if (!(error instanceof DamagedInputError)) throw error;
    }
  }

  if (clip.origin && length <= FRAMES_WORTH_A_SEEK * places.length) return yield* readAt(places);
  for (let i = 0; i < places.length; i += PLACES_AT_ONCE) {
    const reads = places.slice(i, i + PLACES_AT_ONCE).map((at) => Array.fromAsync(readAt([at])));
    await Promise.allSettled(reads);
    for (const read of reads) yield* await read;
  }
}
