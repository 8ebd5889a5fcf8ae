// A comparison as text, and as JSON.
import { counted } from "../base/log.ts";
import { formatTime } from "../base/span.ts";
import type { Quality } from "../filters/measure/figures.ts";
import type { Comparison, FrameQuality } from "../filters/measure/tally.ts";

const COLUMN = 10;
const LABEL = 14;

const decibels = (psnr: number): string => psnr === Infinity ? "inf" : psnr.toFixed(3);
const likeness = (ssim: number): string => Number.isNaN(ssim) ? "none" : ssim.toFixed(6);
const columns = (cells: readonly string[]): string =>
  cells.map((cell) => cell.padStart(COLUMN)).join("");

/** The clips' figures, and the lists of their worst frames. */
export function describeComparison({ frames, psnr, ssim, worst }: Comparison): string {
  const likenesses = Object.keys(psnr).map((name) => ssim[name as keyof typeof ssim]);
  const list = (title: string, qualities: readonly FrameQuality[]): string[] =>
    qualities.length === 0 || frames === 1 ? [] : [
      "",
      title.padEnd(LABEL) + columns(["frame", "PSNR", "SSIM"]),
      ...qualities.map(({ frame, time, psnr, ssim }) =>
        formatTime(time).padEnd(LABEL) +
        columns([`${frame}`, decibels(psnr.all), likeness(ssim.all)])
      ),
    ];
  return [
    counted(frames, "frame").padEnd(LABEL) + columns(Object.keys(psnr)),
    "PSNR (dB)".padEnd(LABEL) + columns(Object.values(psnr).map(decibels)),
    "SSIM".padEnd(LABEL) + columns(likenesses.map((it) => it === undefined ? "" : likeness(it))),
    ...psnr.all === Infinity ? ["", "The frames that were compared are identical."] : [],
    ...list("Worst by PSNR", worst.psnr),
    ...list("Worst by SSIM", worst.ssim),
  ].join("\n");
}

/** The names of {@linkcode frameRow}'s columns. */
export function frameHeading({ psnr, ssim }: Quality): string {
  const named = Object.entries({ psnr, ssim })
    .flatMap(([measure, figures]) => Object.keys(figures).map((name) => `${measure}_${name}`));
  return columns(["frame", "seconds", ...named]);
}

/** One frame's figures. */
export function frameRow({ frame, time, psnr, ssim }: FrameQuality): string {
  const figures = [...Object.values(psnr).map(decibels), ...Object.values(ssim).map(likeness)];
  return columns([`${frame}`, time.toFixed(3), ...figures]);
}

/** JSON has no infinity, and would write `null`, which reads as "not measured" and compares as 0. */
export function comparisonJson(comparison: Comparison & { perFrame?: FrameQuality[] }): string {
  return JSON.stringify(comparison, (_, value) => value === Infinity ? "Infinity" : value);
}
