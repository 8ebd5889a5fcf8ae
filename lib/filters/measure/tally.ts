// Adds up the frames of a comparison, in memory that does not grow with the clip.
import type { FrameFormat } from "../../image/format.ts";
import { type ChannelShape, channelsOf, meansOf, type Quality, qualityOf } from "./figures.ts";

/**
 * How near one frame is to its fellow in the other clip.
 *
 * @example
 * ```ts
 * import type { FrameQuality } from "@weft/cuda/video";
 *
 * const show = ({ frame, psnr }: FrameQuality) => console.log(frame, psnr.all.toFixed(2));
 * ```
 */
export interface FrameQuality extends Quality {
  /** Its position among the frames compared, from 0. */
  readonly frame: number;
  /** Its time in the first clip, in seconds. */
  readonly time: number;
}

/**
 * How near two clips are.
 *
 * @example
 * ```ts
 * import type { Comparison } from "@weft/cuda/video";
 *
 * const isLossless = ({ psnr, longer }: Comparison) => psnr.all === Infinity && !longer;
 * ```
 */
export interface Comparison extends Quality {
  /** How many pairs of frames were compared. */
  readonly frames: number;
  /** The frames with the lowest `psnr.all`, and the lowest `ssim.all`, the worst first. */
  readonly worst: {
    readonly psnr: readonly FrameQuality[];
    readonly ssim: readonly FrameQuality[];
  };
  /** Which clip had more frames than were compared, if one had. */
  readonly longer?: "first" | "second";
}

/** Takes each frame's sums in turn. */
export class Tally {
  readonly #channels: readonly ChannelShape[];
  readonly #totals: { error: number; alike: number }[];
  readonly #worst: Record<keyof Quality, FrameQuality[]> = { psnr: [], ssim: [] };
  readonly #worstCount: number;
  #frames = 0;

  constructor(format: FrameFormat, worstCount: number) {
    this.#channels = channelsOf(format);
    this.#totals = this.#channels.map(() => ({ error: 0, alike: 0 }));
    this.#worstCount = worstCount;
  }

  add(sums: ArrayLike<number>, time: number): FrameQuality {
    const means = meansOf(this.#channels, sums);
    means.forEach(({ error, alike }, channel) => {
      this.#totals[channel]!.error += error;
      this.#totals[channel]!.alike += alike;
    });
    const quality = { frame: this.#frames++, time, ...qualityOf(this.#channels, means) };
    // A frame with nothing wrong is not one of the worst, however few others there are.
    if (quality.psnr.all < Infinity) this.#rank("psnr", quality);
    if (quality.ssim.all < 1) this.#rank("ssim", quality);
    return quality;
  }

  result(): Comparison {
    const frames = this.#frames;
    const means = this.#totals.map(({ error, alike }) => ({
      error: error / frames,
      alike: alike / frames,
    }));
    return { frames, ...qualityOf(this.#channels, means), worst: this.#worst };
  }

  #rank(by: keyof Quality, quality: FrameQuality): void {
    const list = this.#worst[by];
    list.splice(list.findLastIndex((other) => other[by].all <= quality[by].all) + 1, 0, quality);
    if (list.length > this.#worstCount) list.pop();
  }
}
