// Turns the sums of a frame, or of many, into PSNR and SSIM.
import { type FrameFormat, planeSizes } from "../../image/format.ts";
import { type Channel, pixelLayout } from "../../image/pixel_format.ts";
import { ALIKE, BLOCK, ERROR_SPLIT, SUMS_PER_CHANNEL } from "./arithmetic.ts";

/**
 * A figure for each channel that the frames have (`y`, `u` and `v`, `y` alone, or `r`, `g` and `b`,
 * and perhaps `a`), and `all` for them together, each weighted by its number of samples.
 *
 * @example
 * ```ts
 * import type { Figures } from "@weft/cuda/video";
 *
 * const ofLuma = (figures: Figures) => figures.y ?? figures.all;
 * ```
 */
export type Figures = { readonly all: number } & { readonly [Name in Channel]?: number };

/**
 * How near some frames are to others.
 *
 * @example
 * ```ts
 * import type { Quality } from "@weft/cuda/video";
 *
 * const isClose = ({ psnr, ssim }: Quality) => psnr.all > 40 && ssim.all > 0.98;
 * ```
 */
export interface Quality {
  /** The peak signal-to-noise ratio, in dB. It is `Infinity` where they are the same. */
  readonly psnr: Figures;
  /** The structural similarity, up to 1. It leaves out alpha, and is `NaN` for a plane under 8x8. */
  readonly ssim: Figures;
}

/** One channel's mean squared error, as a share of the peak's square, and its mean SSIM. */
export interface Means {
  readonly error: number;
  readonly alike: number;
}

/** One channel of a format. */
export interface ChannelShape {
  readonly name: Channel;
  readonly samples: number;
  readonly windows: number;
  readonly peak: number;
}

const NAMING_ORDER = "yuvrgba";

/** The channels of a format, in memory order. */
export function channelsOf(format: FrameFormat): ChannelShape[] {
  const { planes, depth } = pixelLayout(format.pixelFormat);
  const along = (side: number): number => Math.max(Math.floor(side / BLOCK) - 1, 0);
  return planeSizes(format).flatMap(({ width, height }, plane) =>
    planes[plane]!.channels.map((name) => (
      { name, samples: width * height, windows: along(width) * along(height), peak: 2 ** depth - 1 }
    ))
  );
}

/** Each channel's means, from a frame's sums. */
export function meansOf(channels: readonly ChannelShape[], sums: ArrayLike<number>): Means[] {
  return channels.map(({ samples, windows, peak }, index) => {
    const at = SUMS_PER_CHANNEL * index;
    return {
      error: (sums[at]! * ERROR_SPLIT + sums[at + 1]!) / samples / peak ** 2,
      alike: sums[at + 2]! / windows / ALIKE,
    };
  });
}

/** The figures for some means. A clip's PSNR is that of its mean error, not a mean of decibels. */
export function qualityOf(channels: readonly ChannelShape[], means: readonly Means[]): Quality {
  const each = channels.map((channel, index) => ({ ...channel, ...means[index]! }))
    .sort((a, b) => NAMING_ORDER.indexOf(a.name) - NAMING_ORDER.indexOf(b.name));
  const figures = (
    of: typeof each,
    mean: keyof Means,
    scale: (mean: number) => number,
  ): Figures => {
    const samples = of.reduce((sum, channel) => sum + channel.samples, 0);
    const all = of.reduce((sum, channel) => sum + channel[mean] * channel.samples, 0) / samples;
    const named = of.map((channel) => [channel.name, scale(channel[mean])]);
    return { ...Object.fromEntries(named), all: scale(all) };
  };
  return {
    psnr: figures(each, "error", (error) => 10 * Math.log10(1 / error)),
    ssim: figures(each.filter(({ name }) => name !== "a"), "alike", (alike) => alike),
  };
}
