// MP4 and Matroska give each H.264 or HEVC unit a length, and keep the parameter sets apart.
// The decoder wants them as one stream, with a start code before each.
import { Buffer } from "node:buffer";
import type { Scratch } from "../../base/scratch.ts";

const START_CODE = Uint8Array.of(0, 0, 0, 1);
const AVC_RECORD = { lengthByte: 4, sets: 5 };
const HEVC_RECORD = { lengthByte: 21, sets: 22 };

/** The codecs that are made of such units. */
export type UnitCodec = "h264" | "hevc";

/** What a track's `avcC` or `hvcC` record holds. */
export interface CodecRecord {
  /** The size of the length before each unit. */
  readonly lengthBytes: number;
  readonly parameterSets: readonly Uint8Array[];
}

/** Reads a record. Throws a `RangeError` if it is cut short. */
export function parseRecord(codec: UnitCodec, record: Uint8Array): CodecRecord {
  const bytes = Buffer.from(record);
  const layout = codec === "h264" ? AVC_RECORD : HEVC_RECORD;
  const parameterSets: Uint8Array[] = [];
  let at = layout.sets;
  const number = (size: number): number => bytes.readUIntBE((at += size) - size, size);
  const readSets = (count: number): void => {
    while (count-- > 0) {
      const length = number(2);
      parameterSets.push(bytes.subarray(at, at += length));
    }
  };
  if (codec === "h264") {
    readSets(number(1) & 31);
    readSets(number(1));
  } else {
    for (let lists = number(1); lists > 0; lists--) readSets(number(3) & 0xffff);
  }
  return { lengthBytes: (bytes.readUInt8(layout.lengthByte) & 3) + 1, parameterSets };
}

/** A packet's units. Undefined if their lengths do not fit in it. */
export function unitsOf(packet: Uint8Array, lengthBytes: number): Uint8Array[] | undefined {
  const bytes = Buffer.from(packet.buffer, packet.byteOffset, packet.length);
  const units = [];
  for (let at = 0; at + lengthBytes < bytes.length;) {
    const length = bytes.readUIntBE(at, lengthBytes);
    at += lengthBytes;
    if (at + length > bytes.length) return undefined;
    if (length > 0) units.push(bytes.subarray(at, at += length));
  }
  return units;
}

/** Whether a unit is a sequence parameter set. */
export function isSequenceSet(codec: UnitCodec, unit: Uint8Array): boolean {
  return typeOf(codec, unit) === (codec === "h264" ? 7 : 33);
}

/** Whether it is a parameter set of any kind. */
export function isParameterSet(codec: UnitCodec, unit: Uint8Array): boolean {
  return (codec === "h264" ? [7, 8] : [32, 33, 34]).includes(typeOf(codec, unit));
}

/** The units as one stream. */
export function withStartCodes(units: readonly Uint8Array[], scratch: Scratch): Uint8Array {
  const parts = units.flatMap((unit) => [START_CODE, unit]);
  const stream = scratch.take(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    stream.set(part, at);
    at += part.length;
  }
  return stream;
}

function typeOf(codec: UnitCodec, [header = 0]: Uint8Array): number {
  return codec === "h264" ? header & 31 : header >> 1 & 63;
}
