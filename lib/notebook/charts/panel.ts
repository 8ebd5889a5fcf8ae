// A rectangle of marks, with ticks outside it.
import { parseHTML, Plot } from "./library.ts";
import { widthOf } from "./svg.ts";

export type Span = readonly [low: number, high: number];

export interface Axis {
  /** From the left, or from the bottom. */
  readonly span: Span;
  readonly isLog?: boolean;
  /** Whether ticks must be whole numbers. */
  readonly isWhole?: boolean;
  /** Whether it is lengthened to round numbers, and has a grid. */
  readonly isRuled?: boolean;
  /** Pixels to spare at each end. */
  readonly inset?: number;
}

/** Something drawn from the origin, right and down. */
export interface Drawing {
  readonly markup: string;
  readonly width: number;
  readonly height: number;
}

export interface Panel extends Drawing {
  /** How far the labels of the y axis reach beyond it, and those of the x axis at either end. */
  readonly yLabelsWidth: number;
  readonly overhang: number;
}

/** What is used of an element. Deno has no types for the DOM. */
interface Element {
  readonly tagName: string;
  readonly outerHTML: string;
  readonly children: Iterable<Element>;
}

const TICK_LENGTH = 9;

const { document } = parseHTML("<html></html>") as unknown as Pick<Plot.PlotOptions, "document">;

/** What Plot draws, without the `<svg>` and the style sheet that it puts around that. */
function drawMarks(options: Plot.PlotOptions): string {
  const { children } = Plot.plot({ ...options, document }) as unknown as Element;
  return [...children].filter(({ tagName }) => tagName.toLowerCase() !== "style")
    .map(({ outerHTML }) => outerHTML).join("");
}

/** A number in few characters, to at most `digits`. */
export function formatNumber(value: number, digits = 15): string {
  const rounded = Number(value.toPrecision(digits));
  const short = Number.isFinite(rounded) ? rounded : value;
  const [plain, scientific] = [String(short), short.toExponential().replace("+", "")];
  const isOrdinary = Math.abs(short) >= 1e-4 && Math.abs(short) < 1e7;
  return isOrdinary || plain.length < scientific.length ? plain : scientific;
}

/** From the least finite value to the greatest, widened if that is no span at all. */
export function spanOf(lists: readonly Iterable<number>[], isLog = false): Span {
  let [low, high] = [Infinity, -Infinity];
  for (const list of lists) {
    for (const value of list) {
      if (Number.isFinite(value)) [low, high] = [Math.min(low, value), Math.max(high, value)];
    }
  }
  if (low > high) return isLog ? [1, 10] : [0, 1];
  if (low < high) return [low, high];
  const margin = Math.abs(low) / 2 || (isLog ? low : 1);
  const lowest = isLog ? Number.MIN_VALUE : -Number.MAX_VALUE;
  return [Math.max(low - margin, lowest), Math.min(high + margin, Number.MAX_VALUE)];
}

function scaleOf(axis: Axis, count: number, labels: string[]): Plot.ScaleOptions {
  const { span: [low, high], isLog, isWhole, isRuled, inset } = axis;
  // Plot's own arithmetic would overflow at the largest floats, and at the smallest.
  const size = Math.max(Math.abs(low), Math.abs(high));
  const unit = size > 1e300 && !isLog ? 1e100 : size < 1e-280 ? 1e-100 : 1;
  return {
    type: isLog ? "log" : "linear",
    domain: [low / unit, high / unit],
    transform: (value: number) => value / unit,
    ticks: Math.max(
      1,
      Math.floor(isWhole && !isLog ? Math.min(count, Math.abs(high - low)) : count),
    ),
    nice: isRuled && unit === 1 && !isLog && Math.floor(count),
    grid: isRuled,
    inset,
    label: null,
    tickFormat(value: number): string {
      labels.push(formatNumber(value * unit));
      return labels.at(-1)!;
    },
  };
}

/** Without `x` it is a colour scale, whose ticks are on the right. */
export function panel(
  { width, height, x, y }: { width: number; height: number; x?: Axis; y: Axis },
  marks: readonly Plot.Markish[],
): Panel {
  const [xLabels, yLabels]: [string[], string[]] = [[], []];
  const markup = drawMarks({
    width,
    height,
    margin: 0,
    x: x && scaleOf(x, Math.max(width / 80, 3), xLabels),
    y: { ...scaleOf(y, Math.max(height / 50, x ? 2 : 4), yLabels), axis: x ? "left" : "right" },
    marks: [...marks, Plot.frame({ stroke: "#999" })],
  });
  const widest = (labels: string[]): number => Math.max(0, ...labels.map((it) => widthOf(it)));
  return {
    markup: `<g text-anchor="middle">${markup}</g>`,
    width,
    height,
    yLabelsWidth: TICK_LENGTH + widest(yLabels),
    overhang: Math.ceil(widest(xLabels) / 2),
  };
}
