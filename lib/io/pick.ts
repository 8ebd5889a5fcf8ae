// Reads a file's frames at chosen places, which count frames at its steady rate.
import { Places } from "../base/places.ts";
import { rangeSpan } from "../base/span.ts";
import { INTERNAL } from "../cuda/internal.ts";
import { DeviceFrame } from "../image/device_frame.ts";
import { type FrameFormat, framePeriod, frameTime } from "../image/format.ts";
import { Frame } from "../image/frame.ts";
import type { Clip, Watch } from "./clip.ts";
import { type FrameSource, inTurn } from "./frame_stream.ts";

/** A frame, and those of the wanted places at which it is on show. */
interface Found<F> {
  readonly frame: F;
  readonly places: readonly number[];
}

// Each pass may be an ffmpeg of its own.
const PASSES_AT_ONCE = 4;
// Frames that a pass may read before its turn.
const MOST_AHEAD = 4;

/**
 * The frames at some rising places, from one pass that starts at the first of them. Each is read
 * into a frame from `allocate`, which is asked for another only once that one has been yielded.
 */
export async function* framesOfOnePass<F extends Frame | DeviceFrame>(
  clip: Clip,
  wanted: readonly number[],
  allocate: (source: FrameSource) => F,
  watch?: Watch,
): AsyncGenerator<Found<F>> {
  const { format } = clip;
  const first = wanted[0]!;
  const span = rangeSpan(
    { first, count: Math.max(wanted.at(-1)!, firstPlace(clip)) - first + 1 },
    format.rate,
  );
  await using source = await clip.open(span, watch);
  let frame = allocate(source);
  const steady = new Places(framePeriod(format));
  let [start, end, taken] = [NaN, first, 0];
  while (await source.read(frame)) {
    const { time, duration } = frame.facts;
    start = end;
    end = format.variableRate ? first + steady.next(time + duration) : end + 1;
    const places = [];
    while (wanted[taken]! < end) places.push(wanted[taken++]!);
    if (places.length === 0) continue;
    yield { frame, places };
    frame = allocate(source);
  }
  // The last picture has a place of its own, however short it is.
  if (start === end && wanted[taken] === end) yield { frame, places: [end] };
}

/** The place of the first picture, which also fills those before it where sound starts sooner. */
function firstPlace({ origin, format }: Clip): number {
  const { firstPictureTime = 0, firstFrameTime = 0 } = origin?.media ?? {};
  return Math.max(0, Math.round((firstPictureTime - firstFrameTime) / framePeriod(format)));
}

/**
 * A source of the frames at some rising places, which count from the clip's frame `first`. It ends
 * early at a place that the clip does not reach. No GOP is decoded twice.
 */
export function pickFrames(
  clip: Clip,
  format: FrameFormat,
  { first, places, watch }: { first: number; places: readonly number[]; watch: Watch },
  device: FrameSource["device"],
): FrameSource {
  const unread = new Set<DeviceFrame>();
  function allocate(): Frame | DeviceFrame {
    if (!device) return Frame.alloc(clip.format);
    const frame = DeviceFrame.alloc(device, clip.format, { [INTERNAL]: device.stream });
    unread.add(frame);
    return frame;
  }

  async function* picked(): AsyncGenerator<Frame | DeviceFrame> {
    const groups = await passesFor(clip, places.map((place) => first + place));
    const begun: ReturnType<typeof readAhead<Found<Frame | DeviceFrame>>>[] = [];
    try {
      for (const [index, group] of groups.entries()) {
        const reach = index + (clip.passesAtOnce ?? PASSES_AT_ONCE);
        for (const later of groups.slice(index + begun.length, reach)) {
          begun.push(readAhead(framesOfOnePass(clip, later, allocate, watch)));
        }
        let count = 0;
        for (let found; (found = await begun[0]!.next());) {
          const { frame } = found;
          for (const place of found.places) {
            const time = frameTime(format, place - first);
            const fieldOrder = format.fieldOrder === "mixed"
              ? frame.fieldOrder
              : format.fieldOrder ?? "unknown";
            frame.facts = { ...frame.facts, time, duration: framePeriod(format), fieldOrder };
            count++;
            yield frame;
          }
          if (frame instanceof DeviceFrame && unread.delete(frame)) frame[Symbol.dispose]();
        }
        begun.shift();
        if (count < group.length) return;
      }
    } finally {
      await Promise.all(begun.map((pass) => pass.stop()));
      for (const frame of unread) frame[Symbol.dispose]();
    }
  }

  const frames = picked();
  const reads = inTurn(async (into) => {
    const { value, done } = await frames.next();
    // Only a source with a device is given device frames to fill, and only it makes any.
    if (!done) into.copyFrom(value as Frame);
    return !done;
  });
  return {
    format,
    frameCount: places.length,
    device,
    read: reads.read,
    async [Symbol.asyncDispose](): Promise<void> {
      await frames.return(undefined);
    },
  };
}

/** Parts the places where a new pass would start after all that the one before it decodes. */
async function passesFor(clip: Clip, places: readonly number[]): Promise<number[][]> {
  const times = places.map((place) => frameTime(clip.format, Math.max(place, firstPlace(clip))));
  const entries = await clip.entryTimes?.(times) ?? times;
  const passes: number[][] = [];
  places.forEach((place, i) => {
    if (i === 0 || entries[i]! > times[i - 1]! + framePeriod(clip.format) / 2) passes.push([]);
    passes.at(-1)!.push(place);
  });
  return passes;
}

/** Keeps a generator working a few items ahead of its reader. */
function readAhead<T>(
  items: AsyncGenerator<T>,
): { next(): Promise<T | undefined>; stop(): Promise<unknown> } {
  const ask = (): Promise<IteratorResult<T>> => {
    const asked = items.next();
    asked.catch(() => {}); // It is reported in its turn, if the reader gets that far.
    return asked;
  };
  const pending = Array.from({ length: MOST_AHEAD }, ask);
  return {
    async next() {
      pending.push(ask());
      return (await pending.shift()!).value;
    },
    stop: () => items.return(undefined).catch(() => {}),
  };
}
