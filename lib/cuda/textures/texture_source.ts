// Checks what a texture is made from, and how it is to be read.
import { checkChoice, checkInteger, describe } from "../../base/checks.ts";
import {
  checkedLater,
  declareOptions,
  flag,
  numeric,
  oneOf,
  rule,
  type Rules,
} from "../../base/options.ts";
import type { AddressMode, Sampling, TexelFormat, TextureSource } from "../../driver/texture.ts";
import { INTERNAL } from "../internal.ts";
import type { Session } from "../lifetimes/session.ts";
import { DeviceBuffer, type Region } from "../memory/buffer.ts";
import type { ScalarType } from "../types/scalars.ts";
import { CudaArray } from "./array.ts";

/** A buffer seen as texels: rows of them with `pitch`, or else one line for `tex1Dfetch`. */
export interface TexelBuffer {
  /** The memory. */
  readonly data: DeviceBuffer;
  /** The type of each channel. The default is that of `data`. */
  readonly type?: ScalarType;
  /** Channels in a texel. The default is 1. */
  readonly channels?: 1 | 2 | 4;
  /** Bytes from one row to the next. */
  readonly pitch?: number;
  /** Texels in each row. Needed with `pitch`. */
  readonly width?: number;
  /** Rows. Needed with `pitch`. */
  readonly height?: number;
}

/** What a texture can read. A `PitchedBuffer` is a {@linkcode TexelBuffer}. */
export type TextureData = DeviceBuffer | TexelBuffer | CudaArray;

/** How a texture is read. */
export interface SamplingOptions {
  /** The nearest texel (the default), or a blend of its neighbours, which gives floats. */
  readonly filter?: "point" | "linear";
  /** One mode, or one for each axis. The default is "clamp". */
  readonly address?: AddressMode | readonly AddressMode[];
  /** Whether coordinates span 0 to 1. "wrap" and "mirror" need it. The default is false. */
  readonly normalizedCoordinates?: boolean;
  /** Whether 8- and 16-bit integers read as floats from 0 (or -1) to 1. The default is false. */
  readonly normalizedValues?: boolean;
  /** What the "border" mode gives. The default is zeros. */
  readonly borderColor?: readonly [number, number, number, number];
}

const TEXEL_TYPES = ["u8", "u16", "u32", "i8", "i16", "i32", "f16", "f32"];
const addressMode = oneOf(["clamp", "border", "wrap", "mirror"] satisfies AddressMode[]);

const SAMPLING: Rules<SamplingOptions> = {
  filter: oneOf(["point", "linear"]),
  address(action, name, value) {
    if (!Array.isArray(value) || value.length > 3) return addressMode(action, name, value);
    for (const mode of value) addressMode(action, name, mode ?? "clamp");
  },
  normalizedCoordinates: flag,
  normalizedValues: flag,
  borderColor: rule("four numbers", (value) => {
    const list = value as unknown[] | null;
    return list?.length === 4 && Array.from(list).every((item) => typeof item === "number");
  }),
};
const TEXEL_BUFFER: Rules<TexelBuffer> = {
  data: checkedLater,
  type: rule("a type such as f32", (value) => typeof Object(value).size === "number"),
  channels: oneOf([1, 2, 4]),
  pitch: numeric,
  width: numeric,
  height: numeric,
};

const checkSampling = declareOptions<SamplingOptions>(SAMPLING);
const checkTexelLine = declareOptions<TexelBuffer>(TEXEL_BUFFER);
// With a pitch it may be a PitchedBuffer or a frame's plane, which have other members.
const checkTexelRows = declareOptions<TexelBuffer>(TEXEL_BUFFER, { open: true });

/** The format of texels of `type`. Throws if textures cannot hold that type. */
export function texelFormat(action: string, type: ScalarType, channels: 1 | 2 | 4): TexelFormat {
  return {
    type: checkChoice(action, "the type", type?.name, TEXEL_TYPES) as TexelFormat["type"],
    channels,
  };
}

/** What the driver needs to make or bind a texture, and the memory that it will read. */
export function resolveTexture(
  action: string,
  session: Session,
  data: TextureData,
  options: SamplingOptions = {},
): { source: TextureSource; sampling: Sampling; memory: Region } {
  const { source, memory } = data instanceof CudaArray
    ? arraySource(data)
    : bufferSource(action, session, data instanceof DeviceBuffer ? { data } : data);
  memory.lifetime.check(action, session);
  return { source, memory, sampling: resolveSampling(action, source, options) };
}

interface Located {
  source: TextureSource;
  memory: Region;
}

function arraySource(array: CudaArray): Located {
  const { handle, texel, memory } = array[INTERNAL];
  return { source: { kind: "array", array: handle, texel }, memory };
}

function bufferSource(action: string, session: Session, buffer: TexelBuffer): Located {
  if (!(buffer?.data instanceof DeviceBuffer)) {
    throw new TypeError(
      `Cannot ${action}: the data must be in device memory, not ${
        describe(buffer?.data ?? buffer)
      }`,
    );
  }
  const misplaced = Object.keys(SAMPLING).find((name) => name in buffer);
  if (misplaced) {
    throw new TypeError(`Cannot ${action}: give ${misplaced} in an object after the data`);
  }
  const check = "pitch" in buffer ? checkTexelRows : checkTexelLine;
  const { data, type = data.type, channels = 1, pitch, width, height } = check(action, buffer);
  const { textureAlignment, texturePitchAlignment } = session.driver.device;
  const texel = texelFormat(action, type, channels);
  const texelBytes = type.size * channels;
  const memory = data[INTERNAL];
  const { address } = memory;
  if (memory.lowBits % textureAlignment !== 0) {
    throw new RangeError(
      `Cannot ${action}: the data must start on a multiple of ${textureAlignment} bytes, ` +
        `and this view starts at byte ${memory.start}. Copy it with slice() first`,
    );
  }
  if (pitch === undefined && width === undefined && height === undefined) {
    const texels = checkInteger(action, "the count of texels", data.byteLength / texelBytes, 1);
    return { source: { kind: "linear", address, bytes: texels * texelBytes, texel }, memory };
  }
  const rows = {
    width: checkInteger(action, "width", width!, 1),
    height: checkInteger(action, "height", height!, 1),
    pitch: checkInteger(action, "the pitch in bytes", pitch!, width! * texelBytes),
  };
  if (rows.pitch % texturePitchAlignment !== 0) {
    throw new RangeError(
      `Cannot ${action}: the pitch must be a multiple of ${texturePitchAlignment} bytes, ` +
        `not ${pitch}. gpu.allocPitched gives such rows`,
    );
  }
  const needed = (rows.height - 1) * rows.pitch + rows.width * texelBytes;
  if (needed > data.byteLength) {
    throw new RangeError(
      `Cannot ${action}: ${width}x${height} texels need ${needed} bytes, ` +
        `and the buffer has ${data.byteLength}`,
    );
  }
  return { source: { kind: "pitched", address, texel, ...rows }, memory };
}

/** Refuses the combinations that the hardware would silently read in some other way. */
function resolveSampling(
  action: string,
  source: TextureSource,
  options: SamplingOptions,
): Sampling {
  checkSampling(action, options);
  const { filter = "point", address, borderColor = [0, 0, 0, 0] } = options;
  const { normalizedCoordinates = false, normalizedValues = false } = options;
  const modeOf = (axis: number): AddressMode =>
    (typeof address === "string" ? address : address?.[axis]) ?? "clamp";
  const [x, y, z] = [modeOf(0), modeOf(1), modeOf(2)];
  const { type } = source.texel;
  const refuse = (problem: string) => new TypeError(`Cannot ${action}: ${problem}`);
  const repeating = [x, y, z].find((mode) => mode === "wrap" || mode === "mirror");
  if (repeating && !normalizedCoordinates) {
    throw refuse(`"${repeating}" needs normalizedCoordinates`);
  }
  if (normalizedValues && !/^[iu](8|16)$/.test(type)) {
    throw refuse(`normalizedValues is for 8- and 16-bit integers, not ${type}`);
  }
  if (filter === "linear" && !type.startsWith("f") && !normalizedValues) {
    throw refuse(
      `the "linear" filter needs floats or normalizedValues, and the texels are ${type}`,
    );
  }
  if (source.kind === "linear" && (filter === "linear" || normalizedCoordinates)) {
    throw refuse("a plain buffer is fetched by index. Give a pitch, or use gpu.allocArray");
  }
  if (!type.startsWith("f") && !normalizedValues) {
    const count = 2 ** Number(type.slice(1));
    const min = type.startsWith("i") ? -count / 2 : 0;
    for (const value of borderColor) {
      checkInteger(action, "borderColor", value, min, min + count - 1);
    }
  }
  return {
    filter,
    address: [x, y, z],
    normalizedCoordinates,
    normalizedValues,
    borderColor,
  };
}
