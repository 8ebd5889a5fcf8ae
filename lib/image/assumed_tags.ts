// What frames are taken to be where their tags are missing.
import type { Log } from "../base/log.ts";
import type { FrameFormat, Matrix, Primaries, Range, Transfer } from "./format.ts";
import { pixelLayout } from "./pixel_format.ts";

/** Whether a transfer function is one of SDR's. Linear light is neither SDR nor HDR. */
export const isSdr = (transfer?: Transfer): boolean => transfer === "bt1886" || transfer === "srgb";

/** Whether a transfer function holds light beyond SDR white. */
export const isHdr = (transfer?: Transfer): boolean =>
  transfer === "pq" || transfer === "hlg" || transfer === "apple-log";

/** The format's range: limited for YCbCr and full for the rest, unless it says otherwise. */
export function rangeOf(format: FrameFormat): Range {
  const { float, family } = pixelLayout(format.pixelFormat);
  return float ? "full" : format.range ?? (family === "yuv" ? "limited" : "full");
}

/** The matrix that players take for such frames, and what they go by. */
export function guessMatrix({ width, height, primaries, transfer }: FrameFormat): [Matrix, string] {
  if (primaries === "2020") return ["2020", "BT.2020 primaries"];
  if (!primaries && isHdr(transfer)) return ["2020", transfer!];
  return [width >= 1280 || height > 576 ? "709" : "601", `${width}x${height}`];
}

/** The primaries that such frames most likely have. */
export function guessPrimaries(format: FrameFormat): Primaries {
  if (format.matrix === "2020" || isHdr(format.transfer)) return "2020";
  if (
    pixelLayout(format.pixelFormat).family !== "yuv" || format.matrix === "709" ||
    format.width >= 1280
  ) return "709";
  if (format.height === 576) return "601-625";
  return format.height === 480 || format.height === 486 ? "601-525" : "709";
}

/** The format with its matrix, which is guessed, with a note, if YCbCr does not say. */
export function withMatrix(format: FrameFormat, log: Log, name = "input"): FrameFormat {
  if (pixelLayout(format.pixelFormat).family !== "yuv" || format.matrix) return format;
  refuseForeign(format, "matrix");
  const [matrix, reason] = guessMatrix(format);
  log.note(
    `The ${name} does not say its matrix: assuming BT.${matrix}, as players do for ${reason}`,
  );
  return { ...format, matrix };
}

/**
 * The format at another size. A missing matrix is guessed from the size, so where the new one
 * would change the guess, and with it the colours, the old guess is written down.
 */
export function withSize(
  format: FrameFormat,
  width: number,
  height: number,
  log: Log,
): FrameFormat {
  const resized = { ...format, width, height };
  const keepsGuess = guessMatrix(resized)[0] === guessMatrix(format)[0];
  return keepsGuess || format.foreignTags?.matrix
    ? resized
    : { ...withMatrix(format, log), width, height };
}

/** Throws if a tag that is about to be guessed is absent only because Weft does not know its value. */
export function refuseForeign(format: FrameFormat, tag: "matrix" | "transfer" | "primaries"): void {
  const name = format.foreignTags?.[tag];
  if (name === undefined) return;
  throw new RangeError(
    `Cannot compute with the ${tag} ${name}, which Weft does not have: convert the file with ` +
      `ffmpeg's zscale first, or give another as the input's ${tag}`,
  );
}
