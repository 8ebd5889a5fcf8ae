// What a PNG says of its colours and pixel shape: https://www.w3.org/TR/png-3/#11addnlcolinfo
import { Buffer } from "node:buffer";
import type { Log } from "../../base/log.ts";
import { ratio } from "../../base/ratio.ts";
import {
  type FrameFormat,
  type Primaries,
  type Transfer,
  withoutUnknowns,
} from "../../image/format.ts";
import { bigEndian, type Chunk } from "./chunks.ts";

type Tags = Pick<FrameFormat, "range" | "transfer" | "primaries" | "aspect">;

// The code points of ITU-T H.273. The first of each list is the one to write.
const PRIMARIES_CODES: Record<Primaries, number[]> = {
  "709": [1],
  "601-625": [5],
  "601-525": [6, 7],
  "2020": [9],
  "p3": [12],
};
const TRANSFER_CODES: Partial<Record<Transfer, number[]>> = {
  bt1886: [1, 6, 14, 15],
  linear: [8],
  srgb: [13],
  pq: [16],
  hlg: [18],
};
const UNSPECIFIED = 2;

// x and y of white, red, green and blue, in cHRM's hundred-thousandths.
const CHROMATICITIES: Record<Primaries, number[]> = {
  "709": [31270, 32900, 64000, 33000, 30000, 60000, 15000, 6000],
  "601-625": [31270, 32900, 64000, 33000, 29000, 60000, 15000, 6000],
  "601-525": [31270, 32900, 63000, 34000, 31000, 59500, 15500, 7000],
  "2020": [31270, 32900, 70800, 29200, 17000, 79700, 13100, 4600],
  "p3": [31270, 32900, 68000, 32000, 26500, 69000, 15000, 6000],
};
// gAMA's exponents, in the same unit. Writers of sRGB pictures put 1/2.2.
const GAMMAS: Partial<Record<Transfer, number[]>> = { linear: [100000], srgb: [45455] };
const TOLERANCE = 100;

function keyWhere<K extends string>(
  table: Partial<Record<K, number[]>>,
  test: (values: number[]) => boolean,
): K | undefined {
  return (Object.keys(table) as K[]).find((key) => test(table[key]!));
}

/** The tags that the chunks give, by the precedence that PNG lays down. */
export function readTags(chunks: readonly Chunk[], log: Log): Tags {
  const find = (name: string, length?: number) =>
    chunks.find(({ type, data }) => type === name && data.length === (length ?? data.length))?.data;
  const isNear = (data: Buffer | undefined) => (values: number[]) =>
    !!data && values.every((value, i) => Math.abs(data.readUInt32BE(4 * i) - value) <= TOLERANCE);

  const readColour = (): Tags => {
    const codes = find("cICP", 4);
    if (codes) {
      return {
        primaries: keyWhere(PRIMARIES_CODES, (known) => known.includes(codes[0]!)),
        transfer: keyWhere(TRANSFER_CODES, (known) => known.includes(codes[1]!)),
        range: codes[3] ? "full" : "limited",
      };
    }
    if (find("iCCP")) log.note("the PNG's ICC profile is not applied or carried over");
    if (find("sRGB")) return { primaries: "709", transfer: "srgb", range: "full" };
    return {
      primaries: keyWhere(CHROMATICITIES, isNear(find("cHRM", 32))),
      transfer: keyWhere(GAMMAS, isNear(find("gAMA", 4))),
      range: "full",
    };
  };

  // pHYs counts pixels per unit, so more across means narrower pixels.
  const [across, down] = [0, 4].map((at) => find("pHYs", 9)?.readUInt32BE(at));
  const aspect = across && down ? ratio(down, across) : undefined;
  return withoutUnknowns({ ...readColour(), aspect });
}

/** The chunks that say what `format` knows. */
export function tagChunks({ range, transfer, primaries, aspect }: FrameFormat): Chunk[] {
  const chunks: Chunk[] = [];
  if (transfer === "srgb" && primaries === "709" && range !== "limited") {
    chunks.push({ type: "sRGB", data: Buffer.of(0) });
  } else if (transfer || primaries || range === "limited") {
    const data = Buffer.of(
      primaries ? PRIMARIES_CODES[primaries][0]! : UNSPECIFIED,
      (transfer && TRANSFER_CODES[transfer]?.[0]) ?? UNSPECIFIED,
      0, // no matrix: RGB
      range === "limited" ? 0 : 1,
    );
    chunks.push({ type: "cICP", data });
  }
  if (aspect && aspect[0] !== aspect[1]) {
    const noUnit = Buffer.of(0);
    chunks.push({ type: "pHYs", data: Buffer.concat([bigEndian([aspect[1], aspect[0]]), noUnit]) });
  }
  return chunks;
}
