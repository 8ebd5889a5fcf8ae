// Lets a TypeScript kernel read a run of pixels in a few wide loads, whatever the pixel format.
import type { DeviceBuffer } from "../cuda/memory/buffer.ts";
import { type ArrayType, f16, f32, u32, vector } from "../cuda/types/parameters.ts";
import type { DeviceFrame } from "../image/device_frame.ts";
import type { PixelLayout } from "../image/pixel_format.ts";

/** The run of one row that a thread reads. Its members are constants to the compiler. */
export interface Strip {
  /** Elements across, each of `channels` samples. */
  readonly elements: number;
  readonly channels: number;
  /** How many loads fetch it. */
  readonly loads: number;
  readonly wordsPerLoad: number;
  /** A word is 32 bits of whole-number samples, or one float. */
  readonly samplesPerWord: number;
  readonly bytesPerLoad: number;
}

/** What one load fetches. */
export type Words = readonly number[];

const WIDEST_LOAD = 16;

/** The shortest strip that is whole loads, and a multiple of `elements` across. */
export function stripOf(layout: PixelLayout, channels: number, elements: number): Strip {
  const { float, sampleBytes } = layout;
  const wordBytes = float ? sampleBytes : 4;
  // Three channels need three loads, which are narrower so that the strip fits in registers.
  const bytesPerLoad = Math.min(4 * wordBytes, channels === 3 ? WIDEST_LOAD / 2 : WIDEST_LOAD);
  let bytes = elements * channels * sampleBytes;
  while (bytes % bytesPerLoad !== 0) bytes *= 2;
  return {
    elements: bytes / (channels * sampleBytes),
    channels,
    loads: bytes / bytesPerLoad,
    wordsPerLoad: bytesPerLoad / wordBytes,
    samplesPerWord: wordBytes / sampleBytes,
    bytesPerLoad,
  };
}

function wordType({ sample }: PixelLayout): typeof u32 {
  // A kernel sees a number in each case.
  return (sample === "f32" ? f32 : sample === "f16" ? f16 : u32) as typeof u32;
}

/** The type of one load, for the parameter that takes {@linkcode wordsOf} a frame. */
export function loadType(layout: PixelLayout, strip: Strip): ArrayType<typeof u32> {
  return vector(wordType(layout), strip.wordsPerLoad as 2 | 4);
}

/** All of a frame's planes as one argument, since a kernel cannot choose between arrays. */
export function wordsOf(frame: DeviceFrame): DeviceBuffer<typeof u32> {
  return frame.memory.as(wordType(frame.layout));
}

/** Where a plane starts in {@linkcode wordsOf} its frame, and its pitch, both counted in loads. */
export function placeOf(
  frame: DeviceFrame,
  plane: number,
  { bytesPerLoad }: Strip,
): { start: number; pitch: number } {
  const { data, pitch } = frame.planes[plane]!;
  const start = Number(data.address - frame.memory.address);
  return { start: start / bytesPerLoad, pitch: pitch / bytesPerLoad };
}

/**
 * In a kernel: the words of a row's strip. Past the row's `last` load, that one is read again: a
 * branch would make each load wait for the one before.
 */
export function loadStrip(
  strip: Strip,
  memory: ArrayLike<Words>,
  rowStart: number,
  column: number,
  last: number,
): Words[] {
  return Array.from(
    { length: strip.loads },
    (_, load) => memory[rowStart + Math.min(column * strip.loads + load, last)]!,
  );
}

/** The last load that holds any of a row. */
export function lastLoad(strip: Strip, width: number): number {
  return Math.floor((width * strip.channels - 1) / (strip.wordsPerLoad * strip.samplesPerWord));
}

/** In a kernel: a sample of a strip, as it is stored. */
export function sampleAt(strip: Strip, words: readonly Words[], sample: number): number {
  const { samplesPerWord, wordsPerLoad } = strip;
  const index = Math.floor(sample / samplesPerWord), bits = 32 / samplesPerWord;
  const word = words[Math.floor(index / wordsPerLoad)]![index % wordsPerLoad]!;
  return samplesPerWord === 1 ? word : word >>> bits * (sample % samplesPerWord) & (1 << bits) - 1;
}
