// Any frame as a PNG that a browser shows in the right shape and colours.
import { SILENT } from "../base/log.ts";
import { convert } from "../filters/convert/mod.ts";
import { resize } from "../filters/resize/mod.ts";
import type { Step } from "../filters/step.ts";
import { isHdr, withMatrix } from "../image/assumed_tags.ts";
import { DeviceFrame } from "../image/device_frame.ts";
import { type FrameFormat, hasAlpha, isInterlaced } from "../image/format.ts";
import type { Frame } from "../image/frame.ts";
import { encodePng } from "../io/pictures/png.ts";
import { processPicture } from "../video/picture.ts";
import type { MediaBundle } from "./display.ts";
import { describeFormat } from "./names.ts";

/** A width and a height in pixels. */
export type Size = Pick<FrameFormat, "width" | "height">;

/** A picture that is ready for a page. */
export interface Preview extends Size {
  /** In base 64. */
  readonly png: string;
}

const ALONE: Size = { width: 960, height: 720 };
/** Smaller pictures are enlarged by a whole number, so that their pixels can be seen. */
const SMALLEST_SIDE = 128;

/** The size at which a frame shows: with square pixels, and within `bounds`. */
function shownSize({ width, height, aspect = [1, 1] }: FrameFormat, bounds: Size): Size {
  // The width changes and not the height, which keeps the rows of the two fields apart.
  const wide = aspect[0] > 0 && aspect[1] > 0 ? width * aspect[0] / aspect[1] : width;
  const zoom = Math.max(1, Math.floor(SMALLEST_SIDE / Math.max(wide, height)));
  const scale = Math.min(zoom, bounds.width / wide, bounds.height / height);
  const scaled = (side: number) => Math.max(1, Math.round(side * scale));
  return { width: scaled(wide), height: scaled(height) };
}

/** Changes tags and not pixels. */
const retag = (change: (format: FrameFormat) => FrameFormat): Step => ({
  name: "retag",
  plan: (input) => ({ output: change(input) }),
});

/** SDR keeps its codes, as it does in a player. HDR, log and linear light come down to sRGB. */
function toScreen(format: FrameFormat): Step {
  const { transfer, primaries } = format;
  const relights = isHdr(transfer) || transfer === "linear";
  return convert({
    to: {
      pixelFormat: hasAlpha(format) ? "rgba" : "rgb24",
      range: "full",
      transfer: relights ? "srgb" : undefined,
      primaries: primaries || isHdr(transfer) ? "709" : undefined,
    },
  });
}

/** Draws on the CPU, so that looking at a frame neither needs nor disturbs a GPU. */
export async function preview(source: Frame | DeviceFrame, bounds: Size): Promise<Preview> {
  const frame = source instanceof DeviceFrame ? await source.read() : source;
  // Before any resizing, since a missing matrix is guessed from the size.
  const format = withMatrix(frame.format, SILENT);
  const size = shownSize(format, bounds);
  const colour = toScreen(format);
  const zooms = size.height > frame.height;
  const scale = resize({ ...size, filter: zooms ? "box" : "bicubic" });
  const bare = retag(({ width, height, pixelFormat }) => ({ width, height, pixelFormat }));
  // Reducing first is quicker, but would mix the chroma of fields, or let hidden colour through.
  const reducesFirst = size.height < frame.height && !isInterlaced(format) && !hasAlpha(format);
  const steps = reducesFirst ? [scale, colour, bare] : [colour, bare, scale, bare];
  const shown = await processPicture(frame, [retag(() => format), ...steps], {
    backend: "cpu",
    log: SILENT,
  });
  return { ...size, png: encodePng(shown).toBase64() };
}

/** A frame on its own. */
export async function showFrame(frame: Frame | DeviceFrame): Promise<MediaBundle> {
  const text = describeFormat(frame.format);
  if (frame instanceof DeviceFrame && frame.memory.disposed) {
    return { "text/plain": `${text}, disposed` };
  }
  return { "text/plain": text, "image/png": (await preview(frame, ALONE)).png };
}
