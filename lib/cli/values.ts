// Parsers for the values of flags. What they refuse is wrong usage.
import { type Ratio, ratio } from "../base/ratio.ts";
import { checkSize, type FrameFormat } from "../image/format.ts";
import { type PixelFormat, pixelLayout } from "../image/pixel_format.ts";
import { InvalidArgumentError, Option } from "./commander.ts";

/** Flags that cannot be right, whatever the input holds. The command exits with 2. */
export class UsageError extends Error {}

/** A width and a height. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Makes `parse` a flag's parser: whatever it throws is reported with the flag and its value. */
export function parser<T>(parse: (text: string) => T): (text: string) => T {
  return (text) => {
    try {
      return parse(text.trim());
    } catch (error) {
      throw new InvalidArgumentError((error as Error).message);
    }
  };
}

/** A flag whose value is one of `choices`, typed in any case. */
export function choiceOption(flags: string, summary: string, choices: readonly string[]): Option {
  return new Option(flags, summary).choices(choices).argParser(parser((text) => {
    if (choices.includes(text.toLowerCase())) return text.toLowerCase();
    throw new TypeError(`Choose ${choices.join(", ")}`);
  }));
}

function match(text: string, pattern: RegExp, advice: string): string[] {
  const found = pattern.exec(text);
  if (!found) throw new TypeError(advice);
  return found.slice(1);
}

/** The size that these digits give. Throws if no frame can have it. */
export function checkedSize(width?: string, height?: string): Size {
  checkSize(Number(width), Number(height));
  return { width: Number(width), height: Number(height) };
}

/** The name of a pixel format. */
export const parsePixelFormat: (text: string) => PixelFormat = parser((text) =>
  pixelLayout(text).name
);

/** 1920x1080:nv12, with @50 or @30000/1001 after it for a rate. */
export const parseRaw: (text: string) => FrameFormat = parser((text) => {
  const advice = "Write WIDTHxHEIGHT:FORMAT, such as 1920x1080:nv12 or 720x480:nv12@30000/1001";
  const pattern = /^(\d+)[x:×](\d+):(\w+)(?:@([1-9]\d{0,8})(?:[/:]([1-9]\d{0,8}))?)?$/i;
  const [width, height, name, frames, seconds = "1"] = match(text, pattern, advice);
  const format = { ...checkedSize(width, height), pixelFormat: pixelLayout(name!).name };
  return frames ? { ...format, rate: ratio(Number(frames), Number(seconds)) } : format;
});

/** 704:480:8:0, in FFmpeg's order. */
export const parseCrop: (text: string) => Size & { x: number; y: number } = parser((text) => {
  const advice = "Write WIDTH:HEIGHT:X:Y, such as 704:480:8:0";
  const [width, height, x, y] = match(text, /^(\d+)[x:×](\d+):(\d+):(\d+)$/i, advice);
  return { ...checkedSize(width, height), x: Number(x), y: Number(y) };
});

/** A rectangle, or "auto" in any case. */
export function parseCropOrAuto(text: string): ReturnType<typeof parseCrop> | "auto" {
  if (text.trim().toLowerCase() === "auto") return "auto";
  if (/^\s*\d/.test(text)) return parseCrop(text);
  throw new InvalidArgumentError("Write auto, or WIDTH:HEIGHT:X:Y, such as 704:480:8:0");
}

/** 90.5, 1:30.5 or 0:01:30.5. */
export const parseSeconds: (text: string) => number = parser((text) => {
  match(text, /^(\d+:){0,2}(\d+\.?\d*|\.\d+)$/, "Write seconds or H:MM:SS, such as 90.5 or 1:30.5");
  return text.split(":").reduce((seconds, part) => 60 * seconds + Number(part), 0);
});

/** As `parseSeconds`, and more than 0. */
export const parseDuration: (text: string) => number = parser((text) => {
  const seconds = parseSeconds(text);
  if (seconds === 0) throw new RangeError("Write a time above 0");
  return seconds;
});

/** 16:9, 16/9 or 1.85:1. */
export const parseRatio: (text: string) => Ratio = parser((text) => {
  const advice = "Write two numbers above 0, such as 16:9 or 1.85:1";
  const [across, down] = match(text, /^(\d{1,6}(?:\.\d{1,3})?)[:/](\d{1,6}(?:\.\d{1,3})?)$/, advice)
    .map((term) => Math.round(1000 * Number(term)));
  if (!across || !down) throw new RangeError(advice);
  return ratio(across, down);
});

/** 25, 12.5 or 30000/1001. NTSC's rates may be written as they are said: 23.976, 29.97 and 59.94. */
export const parseFrameRate: (text: string) => Ratio = parser((text) => {
  const advice = "Write frames a second, such as 25, 29.97 or 24000/1001";
  const [frames, seconds] = match(text, /^(\d{1,6}(?:\.\d{1,3})?)(?:[/:](\d{1,6}))?$/, advice);
  const rate = Number(frames) / Number(seconds ?? 1);
  if (!(rate > 0 && rate < Infinity)) throw new RangeError(advice);
  const ntsc = [24, 30, 48, 60, 120].find((whole) => Math.abs(whole / 1.001 - rate) < 0.005);
  if (ntsc && !seconds) return ratio(1000 * ntsc, 1001);
  return ratio(Math.round(1000 * Number(frames)), 1000 * Number(seconds ?? 1));
});

/** mp4 or .mp4, which both give ".mp4". */
export const parseExtension: (text: string) => string = parser((text) =>
  `.${match(text, /^\.?(\w+(?:\.\w+)*)$/, "Write an extension, such as mp4")[0]}`
);

/** 0, 1, 2 and so on. */
export const parseCount: (text: string) => number = parser((text) =>
  Number(match(text, /^(\d{1,9})$/, "Write a whole number from 0")[0])
);

/** Arguments for another program, split at spaces outside quotes. The flag may be repeated. */
export function parseWords(text: string, earlier: readonly string[] = []): string[] {
  const quoted = /"([^"]*)"|'([^']*)'/g;
  if (/["']/.test(text.replace(quoted, ""))) {
    throw new InvalidArgumentError("A quote is not closed");
  }
  const words = text.match(/(?:"[^"]*"|'[^']*'|[^\s"'])+/g) ?? [];
  return [...earlier, ...words.map((word) => word.replace(quoted, "$1$2"))];
}

/** 2, -0.5 or 1e3. */
export const parseNumber: (text: string) => number = parser((text) =>
  Number(
    match(text, /^([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)$/i, "Write a number, such as 1.5")[0],
  )
);

/** What `make` returns. It checks only flags, so whatever it throws is wrong usage. */
export function asUsage<T>(make: () => T): T {
  try {
    return make();
  } catch (error) {
    throw new UsageError((error as Error).message, { cause: error });
  }
}
