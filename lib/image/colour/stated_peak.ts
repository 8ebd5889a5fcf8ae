import type { Log } from "../../base/log.ts";
import { isSdr } from "../assumed_tags.ts";
import type { FrameFormat } from "../format.ts";
import type { StatedLight } from "../stated_light.ts";
import { HLG_PEAK } from "./transfer.ts";

// Some phones write their mastering display's 1,000 cd/m² in the wrong unit, as 0.1.
const isPlausible = (level: number): boolean => level >= 100 && level <= 10000;

/**
 * The peak for a conversion's tone curve, in cd/m². "auto" stands for the file's brightest pixel, or
 * else its mastering display's peak. Undefined means the transfer function's usual peak.
 */
export function peakOf(
  asked: number | "auto" | undefined,
  { source: { transfer }, target }: { source: FrameFormat; target: FrameFormat },
  { maxCll, masteringPeak }: StatedLight = {},
  log: Log,
): number | undefined {
  if (asked !== "auto") return asked;
  const mayNeedCurve = transfer !== target.transfer && !isSdr(transfer) &&
    (isSdr(target.transfer) || target.transfer === "hlg");
  if (!mayNeedCurve) return undefined;
  const levels = [["MaxCLL", maxCll], ["mastering display's peak", masteringPeak]] as const;
  for (const [name, level] of levels) {
    if (level === undefined) continue;
    if (!isPlausible(level)) {
      log.note(`Ignoring the input's ${name} of ${level} cd/m², which cannot be right for HDR`);
      continue;
    }
    // HLG is rendered for its reference display, whichever one it was mastered on.
    const peak = transfer === "hlg" ? Math.min(level, HLG_PEAK) : level;
    log.note(`The input's ${name} is ${level} cd/m²: using a peak of ${peak}`);
    return peak;
  }
  log.note(`The input does not say its brightest light: using the usual peak for ${transfer}`);
  return undefined;
}
