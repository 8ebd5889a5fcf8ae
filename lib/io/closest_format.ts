import { hasAlpha } from "../image/format.ts";
import { type PixelFormat, type PixelLayout, pixelLayout } from "../image/pixel_format.ts";

/** What a pixel format can hold, however it lies in memory. */
export interface PixelTraits {
  readonly family: PixelLayout["family"];
  readonly depth: number;
  readonly alpha: boolean;
  /** Pixels that a chroma sample covers across. */
  readonly subsampleX: number;
  /** Pixels that a chroma sample covers down. */
  readonly subsampleY: number;
}

/** The traits of one of Weft's formats. Floats count as 16 bits, the deepest that files take. */
export function pixelTraits(name: PixelFormat): PixelTraits {
  const { family, depth, planes } = pixelLayout(name);
  const { subsampleX, subsampleY } = planes[1] ?? planes[0]!;
  const alpha = hasAlpha({ pixelFormat: name });
  return { family, depth: Math.min(depth, 16), alpha, subsampleX, subsampleY };
}

/** The first of `choices` that loses least of `source`, and then wastes least. */
export function closestFormat(
  source: PixelFormat | PixelTraits,
  choices: readonly PixelFormat[],
): PixelFormat {
  if (typeof source === "string" && choices.includes(source)) return source;
  const from = typeof source === "string" ? pixelTraits(source) : source;
  const costs = choices.map((choice) => cost(from, pixelTraits(choice)));
  return choices[costs.indexOf(Math.min(...costs))]!;
}

function cost(from: PixelTraits, to: PixelTraits): number {
  const hasColour = from.family !== "gray";
  const coarser = Math.max(to.subsampleX / from.subsampleX, to.subsampleY / from.subsampleY);
  const worstFirst = [
    hasColour && to.family === "gray",
    Math.max(0, from.depth - to.depth),
    from.alpha && !to.alpha,
    hasColour && Math.max(1, coarser),
    from.family !== to.family,
    to.alpha && !from.alpha,
    Math.max(0, to.depth - from.depth),
    4 / (to.subsampleX * to.subsampleY),
  ];
  return worstFirst.reduce<number>((sum, term) => sum * 16 + Number(term), 0);
}
