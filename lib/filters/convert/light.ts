// Changes of transfer function and primaries, through linear light.
import { isSdr } from "../../image/assumed_tags.ts";
import { diagonal, type Matrix3, multiply, type Vector3 } from "../../image/colour/matrix3.ts";
import { primariesMatrix, rgbToXyz } from "../../image/colour/primaries.ts";
import { toneGain } from "../../image/colour/tone_curve.ts";
import * as curves from "../../image/colour/transfer.ts";
import type { Transfer } from "../../image/format.ts";
import { pixelLayout } from "../../image/pixel_format.ts";
import type { Ends } from "../pixels/coding.ts";
import { tabulate } from "./curve_table.ts";
import { HEADROOM_STOPS, POLYNOMIAL_SHARE } from "./hlg_polynomial.ts";
import type { CheckedOptions } from "./options.ts";

/** The stages in order. Those between `primaries` and `encode` scale R, G and B alike. */
export interface LightChange {
  /** From signal to light, unless the source is linear: a table, or `hlgByPolynomial`. */
  readonly decode?: Float32Array | "hlg";
  readonly primaries: Matrix3;
  /** The weights of luminance in the new primaries. */
  readonly luminance: Vector3;
  /** Whether scene light is rendered for a display, by HLG's OOTF. */
  readonly render: boolean;
  /** Brings light to the scale that `encode` takes, unless `tone` does. */
  readonly scale: number;
  /** That scale times the tone curve's gain, by the largest of R, G and B times `toneScale`. */
  readonly tone?: Float32Array;
  readonly toneScale: number;
  /** Whether display light goes back to scene light. */
  readonly unrender: boolean;
  /** A transfer function, or `bt1886FromLowered`. */
  readonly encode: Transfer | "lowered";
  /** BT.1886's black, as a share of white. */
  readonly black: number;
}

/** The levels, once an "auto" peak has been looked up. */
type KnownLevels = CheckedOptions["light"] & { readonly peak?: number };

const DECODERS: Record<Transfer, (signal: number, black: number) => number> = {
  "bt1886": curves.bt1886Decode,
  "srgb": curves.srgbDecode,
  "pq": curves.pqDecode,
  "hlg": curves.hlgDecode,
  "apple-log": curves.appleLogDecode,
  "linear": (signal) => signal,
};

const USUAL_PQ_PEAK = 1000;
// No real signal is higher, and above it the exponential curves overflow a float.
const HIGHEST_HDR_SIGNAL = 2;
// Deeper outputs could show that it is less exact than a table.
const MOST_BITS_FROM_POLYNOMIAL = 10;

/** Whether `transfer` holds scene light that must be rendered to meet `other`. */
function needsRendering(transfer: Transfer, other: Transfer): boolean {
  return transfer !== other &&
    (transfer === "hlg" || (transfer === "apple-log" && other !== "linear"));
}

/** The peaks between which the tone curve works, in cd/m², if the output cannot hold the input. */
function tonePeaks(
  from: Transfer,
  to: Transfer,
  { white, peak }: KnownLevels,
): [source: number, target: number] | undefined {
  const source = {
    "bt1886": 0,
    "srgb": 0,
    "pq": peak ?? USUAL_PQ_PEAK,
    "hlg": peak ?? curves.HLG_PEAK,
    "apple-log": peak ??
      Math.min(white * curves.appleLogDecode(1) ** curves.HLG_SYSTEM_GAMMA, 10000),
    "linear": peak ?? 0,
  }[from];
  const target = isSdr(to) ? white : to === "hlg" ? curves.HLG_PEAK : Infinity;
  return from !== to && source > target ? [source, target] : undefined;
}

/** The stages between two ends whose transfer functions are known. */
export function planLight({ source, target }: Ends, levels: KnownLevels): LightChange {
  const [from, to] = [source.transfer!, target.transfer!];
  const { white, toneMap = "bt2390" } = levels;
  const black = levels.black / white;
  const unit = (transfer: Transfer) =>
    transfer === "pq" ? 1 / white : transfer === "hlg" ? curves.HLG_PEAK / white : 1;
  const highest = from === "hlg" || from === "apple-log" ? HIGHEST_HDR_SIGNAL : Infinity;
  const decode = (signal: number) => DECODERS[from](Math.min(signal, highest), black);
  const peaks = tonePeaks(from, to, levels);
  const byPolynomial = from === "hlg" &&
    pixelLayout(target.pixelFormat).depth <= MOST_BITS_FROM_POLYNOMIAL;
  const makeUp = byPolynomial ? 1 / POLYNOMIAL_SHARE : 1;
  const isLowered = byPolynomial && peaks !== undefined && to === "bt1886" && black === 0;
  const scale = unit(from) / unit(to) / (isLowered ? 2 ** HEADROOM_STOPS : 1);
  const usualPrimaries = to === "hlg" || to === "apple-log" ? "2020" : "709";
  const primaries = target.primaries ?? usualPrimaries;
  return {
    decode: from === "linear" ? undefined : byPolynomial ? from : tabulate(decode),
    primaries: multiply(
      primariesMatrix(source.primaries ?? primaries, primaries),
      diagonal([makeUp, makeUp, makeUp]),
    ),
    luminance: rgbToXyz(primaries)[1],
    render: needsRendering(from, to),
    scale,
    tone: peaks && tabulate((share) => scale * toneGain(toneMap, share * peaks[0], ...peaks)),
    toneScale: peaks ? unit(from) * white / peaks[0] : 1,
    unrender: needsRendering(to, from),
    encode: isLowered ? "lowered" : to,
    black,
  };
}
