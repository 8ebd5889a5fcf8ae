/**
 * Weft in Deno's Jupyter kernel. Once this is imported, a cell that ends in a frame shows a
 * picture, a clip shows a strip of frames, and a tensor, buffer, context, module, kernel or report
 * shows a table. `show` and `plot` draw numbers, and long jobs show their progress. Outside a
 * notebook, importing it changes nothing that a script would notice.
 *
 * ```ts
 * import { Frame } from "@weft/cuda/image";
 * import { compare } from "@weft/cuda/notebook";
 * import { convolve, processPicture } from "@weft/cuda/video";
 *
 * const before = Frame.alloc({ width: 64, height: 64, pixelFormat: "gray" });
 * before.bytes().fill(255, 64 * 32);
 * const after = await processPicture(before, [convolve({ taps: "blur-heavy" })]);
 * compare(before, after);
 * ```
 *
 * @module
 */
import { install } from "./install.ts";

export { plot, type PlotOptions } from "./charts/plot.ts";
export type { PlotValues, Series } from "./charts/series.ts";
export { show, type ShowOptions } from "./charts/show.ts";
export { compare, type Picture } from "./compare.ts";
export type { Display, MediaBundle } from "./display.ts";
export { strip, type StripOptions } from "./strip.ts";
export { time, type TimeOptions, type Timing } from "./timing.ts";

install();
