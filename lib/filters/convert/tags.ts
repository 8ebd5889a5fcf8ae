// Decides what the two ends of a conversion are, guessing as players do where tags are missing.
import type { Log } from "../../base/log.ts";
import {
  guessMatrix,
  guessPrimaries,
  isHdr,
  isSdr,
  rangeOf,
  refuseForeign,
  withMatrix,
} from "../../image/assumed_tags.ts";
import {
  type FrameFormat,
  hasAlpha,
  type Matrix,
  type Primaries,
  withoutUnknowns,
} from "../../image/format.ts";
import { pixelLayout } from "../../image/pixel_format.ts";
import type { Ends } from "../pixels/coding.ts";
import type { CheckedOptions } from "./options.ts";

const MATRIX_OF_PRIMARIES: Record<Primaries, Matrix> = {
  "709": "709",
  "601-525": "601",
  "601-625": "601",
  "2020": "2020",
  "p3": "709",
};

const familyOf = ({ pixelFormat }: FrameFormat) => pixelLayout(pixelFormat).family;

/** The source with what a change of transfer or primaries needs to know of it. */
function withLightTags(source: FrameFormat, needsPrimaries: boolean, log: Log): FrameFormat {
  let { transfer, primaries } = source;
  if (!transfer) {
    refuseForeign(source, "transfer");
    transfer = familyOf(source) === "yuv" ? "bt1886" : "srgb";
    log.note(`The input does not say its transfer function: assuming ${transfer}`);
    if (primaries === "2020" && transfer === "bt1886") {
      log.warn(
        "BT.2020 video with no transfer function may be Apple Log, which files cannot name: " +
          "if so, give apple-log as the input's transfer",
      );
    }
  }
  if (!primaries && (needsPrimaries || isHdr(transfer))) {
    refuseForeign(source, "primaries");
    primaries = guessPrimaries(source);
    log.note(`The input does not say its primaries: assuming ${primaries}`);
  }
  return { ...source, transfer, primaries };
}

/** Whether the conversion goes through linear light. */
export function changesLight({ source, target }: Ends): boolean {
  return source.transfer !== target.transfer || source.primaries !== target.primaries;
}

/** The ends with the matrices that the arithmetic needs. Repacking YCbCr needs none. */
function withMatrices(ends: Ends, asked: Matrix | undefined, log: Log): Ends {
  const [from, to] = [familyOf(ends.source), familyOf(ends.target)];
  const keepsMatrix = to === "gray" || (to === "yuv" && !asked);
  const source = keepsMatrix && !changesLight(ends) ? ends.source : withMatrix(ends.source, log);
  const { target } = ends;

  let matrix = asked ?? (from === "yuv" ? source.matrix : undefined);
  if (to === "rgb") matrix = undefined;
  else if (!asked && source.primaries !== target.primaries) {
    matrix = MATRIX_OF_PRIMARIES[target.primaries!];
    if (to === "yuv" && matrix !== source.matrix) {
      log.note(`Using the BT.${matrix} matrix, to suit the new primaries`);
    }
  } else if (!asked && from === "rgb") {
    const [guess, reason] = guessMatrix(target);
    log.note(`Using the BT.${guess} matrix, which players expect for ${reason}`);
    matrix = guess;
  }
  return { source, target: { ...target, matrix } };
}

function warnOfLosses({ source, target }: Ends, { to }: CheckedOptions, log: Log): void {
  if (hasAlpha(source) && !hasAlpha(target)) {
    log.warn(`Dropping the alpha channel, which ${target.pixelFormat} does not have`);
  }
  if (to.matrix && familyOf(target) === "rgb") {
    log.warn(`Ignoring the output's matrix, since ${target.pixelFormat} has no matrix`);
  }
  if (
    isSdr(to.transfer) && isHdr(source.transfer) && !to.primaries && source.primaries === "2020"
  ) {
    log.warn(
      "The primaries stay BT.2020, which looks pale on many displays: convert them to 709 too",
    );
  }
}

/** Applies the options to an input's format, saying on `log` what had to be assumed. */
export function resolveEnds(input: FrameFormat, options: CheckedOptions, log: Log): Ends {
  const { from, to } = options;
  let source = { ...input, ...from };
  if (to.transfer || to.primaries) source = withLightTags(source, to.primaries !== undefined, log);

  const { pixelFormat = input.pixelFormat } = to;
  for (const [name, range] of [[input.pixelFormat, from.range], [pixelFormat, to.range]] as const) {
    if (range !== "limited" || !pixelLayout(name).float) continue;
    throw new TypeError(`Cannot use limited range with ${name}: floats are always full range`);
  }

  const { family } = pixelLayout(pixelFormat);
  const sameFamily = family === familyOf(source);
  const target = {
    ...source,
    range: sameFamily ? source.range : undefined,
    siting: sameFamily ? source.siting : undefined,
    ...to,
  };
  if (target.range || !sameFamily) target.range = rangeOf(target);
  if (family !== "yuv") target.siting = undefined;

  const ends = withMatrices({ source, target }, to.matrix, log);
  warnOfLosses(ends, options, log);
  return { source: ends.source, target: withoutUnknowns(ends.target) };
}
