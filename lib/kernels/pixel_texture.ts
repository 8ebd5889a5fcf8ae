import { declareOptions, oneOf } from "../base/options.ts";
import type { Module } from "../cuda/code/module.ts";
import type { Texture } from "../cuda/textures/texture.ts";
import type { SamplingOptions, TexelBuffer } from "../cuda/textures/texture_source.ts";
import { f16, f32, u16, u8 } from "../cuda/types/parameters.ts";
import type { SampleType } from "../image/pixel_format.ts";
import type { KernelPlane } from "./plane.ts";

/** How a classic kernel reads its four-channel source. */
export interface PixelTextureOptions {
  /** What each channel is. Integers read as 0 to 1. The default is "f32". */
  readonly sample?: SampleType;
  /** The default is "point". */
  readonly filter?: "point" | "linear";
}

const TYPES = { u8, u16, f16, f32 };

const checkTextureOptions = declareOptions<PixelTextureOptions>({
  sample: oneOf(Object.keys(TYPES)),
  filter: oneOf(["point", "linear"]),
});

// What each texture was made from, since a texture reference is bound to memory and not to an object.
const origins = new WeakMap<Texture, { data: TexelBuffer; sampling: SamplingOptions }>();

/** A texture that {@linkcode bindSource} can also give to a module with a texture reference. */
export function createPixelTexture(
  { context }: Module,
  { data: memory, pitch, width, height }: KernelPlane,
  options: PixelTextureOptions = {},
  normalizedCoordinates = false,
): Texture {
  const { sample = "f32", filter } = checkTextureOptions("create a texture", options);
  const data = { data: memory, pitch, width, height, type: TYPES[sample], channels: 4 } as const;
  const sampling = { filter, normalizedCoordinates, normalizedValues: sample.startsWith("u") };
  const texture = context.createTexture(data, sampling);
  origins.set(texture, { data, sampling });
  return texture;
}

/** Checks that `source` is sampled as the kernel expects, and binds `reference` if the module has it. */
export function bindSource(
  action: string,
  module: Module,
  reference: string,
  source: Texture,
  normalizedCoordinates = false,
): void {
  const origin = origins.get(source);
  if (origin?.sampling.normalizedCoordinates !== normalizedCoordinates) {
    throw new TypeError(`Cannot ${action}: source must come from this kernel's createTexture`);
  }
  if (module.textureReferenceNames.includes(reference)) {
    module.bindTexture(reference, origin.data, origin.sampling);
  }
}
