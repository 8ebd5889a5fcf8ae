import { ASSUMED_RATE, type Ratio } from "../base/ratio.ts";
import { type PixelFormat, pixelLayout } from "./pixel_format.ts";

/** The longest side of a frame, in pixels. */
export const MAX_SIDE = 32768;

/** Which field was shot first. In a "mixed" clip each frame says for itself. */
export type FieldOrder = "progressive" | "tff" | "bff" | "mixed" | "unknown";

/** Where a subsampled chroma sample lies among the pixels that it covers. */
export type ChromaSiting = "left" | "center" | "topleft";

/** The matrix between RGB and YCbCr. */
export type Matrix = "601" | "709" | "2020";

/** Whether black and white are codes 16 and 235 (scaled to the depth) or the ends of the scale. */
export type Range = "limited" | "full";

/** The curve between light and signal. */
export type Transfer = "bt1886" | "srgb" | "pq" | "hlg" | "apple-log" | "linear";

/** The colours of red, green and blue. "p3" is Display P3. */
export type Primaries = "709" | "601-525" | "601-625" | "2020" | "p3";

/** What the frames of a clip or picture are. A property that is absent is not known. */
export interface FrameFormat {
  /** Pixels across. */
  readonly width: number;
  /** Pixels down. */
  readonly height: number;
  /** How pixels are stored. */
  readonly pixelFormat: PixelFormat;
  /** Whether and how the frames are interlaced. */
  readonly fieldOrder?: FieldOrder;
  /** Frames a second. */
  readonly rate?: Ratio;
  /** Whether each frame comes at a time of its own, so that `rate` is only the usual one. */
  readonly variableRate?: boolean;
  /** The sample aspect: one pixel's width over its height. */
  readonly aspect?: Ratio;
  /** Where chroma lies. Taken as "left", as in MPEG-2 and H.264, when absent. */
  readonly siting?: ChromaSiting;
  /** The YCbCr matrix. */
  readonly matrix?: Matrix;
  /** The span of codes. */
  readonly range?: Range;
  /** The transfer function. */
  readonly transfer?: Transfer;
  /** The colour primaries. */
  readonly primaries?: Primaries;
  /**
   * Colour tags that a file states and Weft cannot compute with, in ffmpeg's names, such as "ycgco".
   * They are passed on. A step that needs one refuses, unless the tag above is given in its place.
   */
  readonly foreignTags?: { readonly [Tag in "matrix" | "transfer" | "primaries"]?: string };
}

/** The size of one plane of a frame. */
export interface PlaneSize {
  /** Elements across. */
  readonly width: number;
  /** Rows. */
  readonly height: number;
  /** Samples in an element: 2 for NV12's chroma, 4 for RGBA. */
  readonly channels: number;
  /** Bytes in a row, without padding. */
  readonly rowBytes: number;
}

/** Throws unless both sides are whole numbers from 1 to {@linkcode MAX_SIDE}. */
export function checkSize(width: number, height: number): void {
  if (![width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_SIDE)) {
    throw new RangeError(
      `Cannot use a size of ${width}x${height}: each side must be a whole number from 1 to ${MAX_SIDE}`,
    );
  }
}

/**
 * The size of each plane. Subsampled sizes round up.
 *
 * @example
 * ```ts
 * import { planeSizes } from "@weft/cuda/image";
 *
 * const [, chroma] = planeSizes({ width: 5, height: 4, pixelFormat: "nv12" });
 * console.log(chroma); // { width: 3, height: 2, channels: 2, rowBytes: 6 }
 * ```
 *
 * @throws {TypeError | RangeError} If the pixel format is unknown, or a side is out of range.
 */
export function planeSizes(format: FrameFormat): PlaneSize[] {
  checkSize(format.width, format.height);
  const { planes, sampleBytes } = pixelLayout(format.pixelFormat);
  return planes.map(({ channels: { length: channels }, subsampleX, subsampleY }) => {
    const width = Math.ceil(format.width / subsampleX);
    const height = Math.ceil(format.height / subsampleY);
    return { width, height, channels, rowBytes: width * channels * sampleBytes };
  });
}

/**
 * Bytes in a frame with no padding.
 *
 * @example
 * ```ts
 * import { frameBytes } from "@weft/cuda/image";
 *
 * console.log(frameBytes({ width: 4, height: 4, pixelFormat: "yuv420p" })); // 24
 * ```
 *
 * @throws {TypeError | RangeError} If the pixel format is unknown, or a side is out of range.
 */
export function frameBytes(format: FrameFormat): number {
  return planeSizes(format).reduce((sum, { rowBytes, height }) => sum + rowBytes * height, 0);
}

/** Whether the format says that its frames hold two fields. */
export function isInterlaced({ fieldOrder }: Pick<FrameFormat, "fieldOrder">): boolean {
  return fieldOrder === "tff" || fieldOrder === "bff" || fieldOrder === "mixed";
}

/** Whether the pixels have alpha, in a plane of its own or beside their colours. */
export function hasAlpha({ pixelFormat }: Pick<FrameFormat, "pixelFormat">): boolean {
  return pixelLayout(pixelFormat).planes.some(({ channels }) => channels.includes("a"));
}

/** The seconds from one frame to the next, at the clip's rate. */
export function framePeriod({ rate = ASSUMED_RATE }: FrameFormat): number {
  return rate[1] / rate[0];
}

/** When frame `index` of a steady clip is shown. */
export function frameTime({ rate = ASSUMED_RATE }: FrameFormat, index: number): number {
  return index * rate[1] / rate[0];
}

/** The format, at a steady rate. */
export function steadyFormat(format: FrameFormat): FrameFormat {
  const { variableRate, ...steady } = format;
  return variableRate ? steady : format;
}

/** Throws unless two formats store their pixels alike. */
export function checkSameShape(action: string, actual: FrameFormat, expected: FrameFormat): void {
  if (
    actual.width !== expected.width || actual.height !== expected.height ||
    actual.pixelFormat !== expected.pixelFormat
  ) {
    throw new TypeError(
      `Cannot ${action}: the frame is ${describeShape(actual)}, not ${describeShape(expected)}`,
    );
  }
}

/** Throws if the samples are floats. */
export function refuseFloats(action: string, { pixelFormat }: FrameFormat): void {
  if (!pixelLayout(pixelFormat).float) return;
  throw new TypeError(`Cannot ${action} ${pixelFormat}: convert it to an integer format first`);
}

/** Such as "1920x1080 yuv420p". */
export function describeShape({ width, height, pixelFormat }: FrameFormat): string {
  return `${width}x${height} ${pixelFormat}`;
}

/** The tags without those that are undefined, which would hide others when they are spread. */
export function withoutUnknowns<T extends Partial<FrameFormat>>(tags: T): T {
  return Object.fromEntries(Object.entries(tags).filter(([, value]) => value !== undefined)) as T;
}
