// Makes pulldown from pictures, and tells which fields a result is made of.
import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import type { Ratio } from "../../../lib/base/ratio.ts";
import type { Order } from "../../../lib/filters/detelecine/evidence.ts";
import { Frame } from "../../../lib/image/frame.ts";
import type { Random } from "../../support/random.ts";

export const NTSC: Ratio = [30000, 1001];
export const PAL: Ratio = [25, 1];

/** The picture that each field in turn is taken from. */
export type Fields = readonly Frame[];

/** Each picture for as many fields as `lengths` gives it, going round. */
export function pulldown(pictures: readonly Frame[], lengths = [2, 3]): Frame[] {
  return pictures.flatMap((picture, i) => Array(lengths[i % lengths.length]).fill(picture));
}

/** Shots of the given numbers of frames, each cut from the pulldown at a random field. */
export function edited(fields: Fields, shots: readonly number[], random: Random): Frame[] {
  return shots.flatMap((frames) => {
    const length = Math.min(2 * frames, fields.length - 2 & ~1);
    const start = random.int(0, fields.length - length);
    return fields.slice(start, start + length);
  });
}

/** Frames of two fields each, marked with their order. */
export function interlace(fields: Fields, order: Order, rate: Ratio = NTSC): Frame[] {
  return Array.from({ length: fields.length >> 1 }, (_, index) => {
    const frame = Frame.alloc({ ...fields[0]!.format, fieldOrder: order, rate });
    frame.planes.forEach(({ data, stride, height }, plane) => {
      for (let y = 0; y < height; y++) {
        const from = fields[fieldIndex(index, y % 2, order)]!.planes[plane]!.data;
        data.set(from.subarray(y * stride, (y + 1) * stride), y * stride);
      }
    });
    return frame;
  });
}

function fieldIndex(frame: number, firstRow: number, order: Order): number {
  return 2 * frame + (order === "tff" ? firstRow : 1 - firstRow);
}

/** Adds noise of deviation `sigma` to an 8-bit frame's luma. It is the sum of four dice. */
export function addNoise({ planes: [luma] }: Frame, sigma: number, random: Random): void {
  const { data } = luma!;
  const samples = new Uint8ClampedArray(data.buffer, data.byteOffset, data.length);
  for (let i = 0; i < samples.length; i++) {
    const dice = random.u32();
    const sum = (dice & 255) + (dice >> 8 & 255) + (dice >> 16 & 255) + (dice >>> 24);
    samples[i]! += (sum - 510) * sigma / 147.8;
  }
}

/** How a result compares with the film. */
export interface Score {
  /** The film's pictures of which the input has both fields. */
  readonly pictures: number;
  /** Those that came out, woven from their own fields. */
  readonly recovered: number;
  /** Frames that are anything else: mismatched, or deinterlaced. */
  readonly foreign: number;
}

/**
 * Scores `result` by finding each of its fields among those of `input`, which is the interlaced
 * `fields` after any noise or coding. So it needs nothing from the program that made the result.
 */
export async function score(
  fields: Fields,
  order: Order,
  input: readonly Frame[],
  result: AsyncIterable<Frame> | Iterable<Frame>,
): Promise<Score> {
  // A picture is named by the position of its first field.
  const names: number[] = [];
  fields.forEach((picture, i) => names.push(picture === fields[i - 1] ? names[i - 1]! : i));
  const namesByField = new Map<string, number[]>();
  input.forEach((frame, index) =>
    fingerprints(frame).forEach((print, firstRow) => {
      const name = names[fieldIndex(index, firstRow, order)]!;
      namesByField.set(print, [...namesByField.get(print) ?? [], name]);
    })
  );

  const recovered = new Set<number>();
  let foreign = 0;
  for await (const frame of result) {
    const [top, bottom] = fingerprints(frame).map((print) => namesByField.get(print) ?? []);
    const shown = top!.filter((name) => bottom!.includes(name));
    if (shown.length === 0) foreign++;
    else recovered.add(shown.find((name) => !recovered.has(name)) ?? shown[0]!);
  }
  const pictures = new Set(names.filter((name, i) => name !== i && i < 2 * input.length)).size;
  return { pictures, recovered: recovered.size, foreign };
}

/** A hash of all the samples of the top field, and one of the bottom field. */
function fingerprints({ planes }: Frame): string[] {
  return [0, 1].map((firstRow) => {
    const rows = planes.flatMap(({ data, stride, height }) =>
      Array.from({ length: height + 1 - firstRow >> 1 }, (_, row) => {
        const start = (2 * row + firstRow) * stride * data.BYTES_PER_ELEMENT;
        return new Uint8Array(
          data.buffer,
          data.byteOffset + start,
          stride * data.BYTES_PER_ELEMENT,
        );
      })
    );
    return firstRow + createHash("md5").update(Buffer.concat(rows)).digest("hex");
  });
}
