import { frameRange, rangeSpan, type TimeSpan } from "../base/span.ts";
import { type FrameFormat, frameTime } from "../image/format.ts";
import { Frame } from "../image/frame.ts";
import { allOf } from "./all_of.ts";
import type { Clip } from "./clip.ts";
import { DamagedInputError } from "./frame_stream.ts";
import { evenlySpaced, LookAhead, samplePlaces } from "./look_ahead.ts";
import { framesOfOnePass } from "./pick.ts";

// Each place may take a decoder of its own, which is slow to start.
const PLACES_AT_ONCE = 4;
// Up to this many frames between places, reading them all is quicker than starting decoders.
const FRAMES_WORTH_A_SEEK = 25;
// The same where key frames are further apart than that, since each seek then decodes up to its place.
const FRAMES_WORTH_A_SLOW_SEEK = 125;

/**
 * Up to `count` frames from across `length` frames of a file, which start where `span` does. If its
 * length is not known, they are from its opening.
 */
export async function* sampleClip(
  clip: Clip,
  format: FrameFormat,
  { span, length, count }: { span?: TimeSpan; length?: number; count: number },
): AsyncGenerator<Frame> {
  if (!length) {
    await using opening = new LookAhead(await clip.open(span));
    return yield* evenlySpaced(await Array.fromAsync(opening.opening()), format, count);
  }
  const { first } = frameRange(span, format.rate);
  const places = samplePlaces(length, count);
  const spacing = length / places.length;

  /** The frames at some places, from one pass that starts at the first of them. */
  async function* readAt(wanted: readonly number[]): AsyncGenerator<Frame> {
    const frame = Frame.alloc(format);
    try {
      const inFile = wanted.map((place) => first + place);
      for await (const { places } of framesOfOnePass(clip, inFile, () => frame)) {
        frame.facts = { ...frame.facts, time: frameTime(format, places[0]! - first) };
        yield frame;
      }
    } catch (error) {
      passOverDamage(error);
    }
  }

  /** A key frame that is nearer to a place than to any other, if a seek finds one. */
  async function keyFrameNear(place: number): Promise<Frame | undefined> {
    const reach = Math.floor(spacing / 2);
    const { start, duration } = rangeSpan(
      { first: first + place - reach, count: 2 * reach },
      format.rate,
    );
    const frame = Frame.alloc(format);
    try {
      await using source = await clip.openKeyFrame!({ start, duration: duration! });
      if (!await source.read(frame)) return;
    } catch (error) {
      return passOverDamage(error);
    }
    const { facts } = frame;
    if (facts.time === 0 || facts.duration === 0) return;
    frame.facts = { ...facts, time: frameTime(format, place - reach) + facts.time };
    return frame;
  }

  if (clip.origin && spacing <= FRAMES_WORTH_A_SEEK) return yield* readAt(places);
  for (let i = 0; i < places.length; i += PLACES_AT_ONCE) {
    const some = places.slice(i, i + PLACES_AT_ONCE);
    const keys = clip.openKeyFrame ? await allOf(some.map(keyFrameNear)) : [];
    const areFew = keys.filter((key) => !key).length > keys.length / 2;
    if (areFew && spacing <= FRAMES_WORTH_A_SLOW_SEEK) return yield* readAt(places.slice(i));
    const reads = some.map((place, j) => Array.fromAsync(keys[j] ? [keys[j]] : readAt([place])));
    yield* (await allOf(reads)).flat();
  }
}

/** The job itself reports damage when it gets there. */
function passOverDamage(error: unknown): undefined {
  if (!(error instanceof DamagedInputError)) throw error;
}
