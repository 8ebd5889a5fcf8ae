import { Buffer } from "node:buffer";
import { type Log, SILENT } from "../base/log.ts";
import { checkSize } from "../image/format.ts";
import { Frame } from "../image/frame.ts";
import { STILL_PIXEL_FORMATS } from "./exchange_formats.ts";
import { damaged, readChunks, writeChunks } from "./png/chunks.ts";
import { encode } from "./png/codec.ts";
import { type Header, readHeader, readSamples } from "./png/samples.ts";
import { readTags, tagChunks } from "./png/tags.ts";

/** The most pixels in a PNG that Weft reads: 134 million, such as 16384x8192. */
const MAX_PNG_PIXELS = 2 ** 27;

const PALETTE = 3;

type Samples = Uint8Array | Uint16Array;

/** The bytes of a file up to the end of its header. */
export const PNG_HEADER_BYTES = 33;

/** Throws if the header, which is all that `bytes` need hold, is bad or past a limit. */
export function checkPngHeader(bytes: Uint8Array): Header {
  const header = readHeader(readChunks(bytes).next().value);
  const { width, height } = header;
  if (width * height > MAX_PNG_PIXELS) {
    throw new RangeError(
      `Cannot read a PNG of ${width}x${height}: the limit is ${MAX_PNG_PIXELS} pixels`,
    );
  }
  checkSize(width, height);
  return header;
}

/**
 * Reads a PNG file. Palettes become RGB, fewer than 8 bits become 8, and any transparency makes
 * the frame RGBA. `log` hears of what the file has and the frame cannot keep.
 */
export function decodePng(bytes: Uint8Array, log: Log = SILENT): Frame {
  const header = checkPngHeader(bytes);
  const { width, height } = header;
  const chunks = [...readChunks(bytes)];
  const all = (name: string) => chunks.filter(({ type }) => type === name).map(({ data }) => data);
  if (all("acTL").length > 0) log.warn("the PNG is animated, and only its first picture is read");
  const stored = readSamples(header, Buffer.concat(all("IDAT")));
  const data = header.colourType === PALETTE
    ? lookUpColours(stored, all("PLTE")[0], all("tRNS")[0])
    : toGreyOrRgb(header, stored, all("tRNS")[0]);

  const channels = data.length / (width * height);
  const formats = { 1: ["gray", "gray16"], 3: ["rgb24", "rgb48"], 4: ["rgba", "rgba64"] } as const;
  const pixelFormat = formats[channels as 1 | 3 | 4][data.BYTES_PER_ELEMENT - 1]!;
  return Frame.fromBytes(
    { width, height, pixelFormat, fieldOrder: "progressive", ...readTags(chunks, log) },
    new Uint8Array(data.buffer, data.byteOffset, data.byteLength),
  );
}

/** Writes a frame of 8- or 16-bit grey, RGB or RGBA as a PNG file, with its colour tags. */
export function encodePng(frame: Frame): Uint8Array {
  const { width, height, layout } = frame;
  if (!STILL_PIXEL_FORMATS.includes(layout.name)) {
    throw new TypeError(
      `Cannot write ${layout.name} as PNG: convert it to one of ${STILL_PIXEL_FORMATS.join(", ")}`,
    );
  }
  const { data, channels } = frame.clone().planes[0]!;
  const file = encode({
    width,
    height,
    channels,
    depth: layout.depth as 8 | 16,
    data: data as Samples,
  });
  const [header, ...rest] = readChunks(file);
  return writeChunks([header!, ...tagChunks(frame.format), ...rest]);
}

function lookUpColours(indices: Samples, palette?: Uint8Array, alphas?: Uint8Array): Uint8Array {
  if (!palette) throw damaged("no palette");
  const channels = alphas ? 4 : 3;
  const pixels = new Uint8Array(indices.length * channels);
  for (let i = 0; i < indices.length; i++) {
    const index = indices[i]!;
    if (3 * index + 3 > palette.length) throw damaged(`colour ${index} is not in the palette`);
    for (let c = 0; c < 3; c++) pixels[i * channels + c] = palette[3 * index + c]!;
    if (alphas) pixels[i * channels + 3] = alphas[index] ?? 255;
  }
  return pixels;
}

// `key` is the one colour that tRNS makes transparent.
function toGreyOrRgb({ depth, channels }: Header, stored: Samples, key?: Buffer): Samples {
  if (channels === 4) return stored;
  const opaque = depth === 16 ? 0xffff : 0xff;
  const scale = opaque / (2 ** depth - 1);
  const keyed = channels !== 2 && key?.length === 2 * channels;
  if (channels !== 2 && !keyed) return scale === 1 ? stored : stored.map((grey) => grey * scale);

  const count = stored.length / channels;
  const pixels = depth === 16 ? new Uint16Array(4 * count) : new Uint8Array(4 * count);
  for (let i = 0; i < count; i++) {
    let isKey = keyed;
    for (let c = 0; c < 3; c++) {
      const channel = channels === 3 ? c : 0;
      const sample = stored[i * channels + channel]!;
      pixels[4 * i + c] = sample * scale;
      isKey &&= sample === key!.readUInt16BE(2 * channel);
    }
    pixels[4 * i + 3] = channels === 2 ? stored[2 * i + 1]! : isKey ? 0 : opaque;
  }
  return pixels;
}
