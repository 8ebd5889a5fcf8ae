// Lines, points and histograms as a figure.
import type { MediaBundle } from "../display.ts";
import { histogramsOf } from "./bins.ts";
import { figure, legend, MOST_IN_NAME } from "./figure.ts";
import { Plot } from "./library.ts";
import { type Axis, panel, spanOf } from "./panel.ts";
import type { PlotOptions } from "./plot.ts";
import { type Points, pointsOf } from "./points.ts";
import { MOST_SERIES, type Named } from "./series.ts";
import { oneLine } from "./svg.ts";

interface Content {
  readonly x: Axis;
  readonly y: Axis;
  readonly marks: readonly Plot.Markish[];
  readonly notes: readonly string[];
}

const SIZE = { width: 600, height: 300 };
const COLOURS = [
  ...Plot.scale({ color: { scheme: "category10", domain: [...Array(MOST_SERIES).keys()] } }).range!,
] as string[];

function dots({ x, y }: Points, fill: string): Plot.Markish {
  const isCrowd = y.length > 200;
  return Plot.dot(y, { x, y, fill, r: isCrowd ? 1.5 : 3, fillOpacity: isCrowd ? 0.6 : 1 });
}

/** A point with a gap on both sides would make no line, so it is a dot. */
function line({ x, y }: Points, colour: string): Plot.Markish {
  const isGap = (at: number): boolean => !Number.isFinite(x[at]) || !Number.isFinite(y[at]);
  const isAlone = (_: number, at: number): boolean => isGap(at - 1) && isGap(at + 1);
  return [
    Plot.line(y, { x, y, stroke: colour }),
    Plot.dot(y, { x, y, fill: colour, r: 2, filter: isAlone }),
  ];
}

async function linesOf(series: readonly Named[], options: PlotOptions): Promise<Content> {
  const { logX, logY } = options;
  const all = await Promise.all(series.map((one) => pointsOf(one, options)));
  const marks = all.map((points, index) =>
    (series[index]!.kind === "line" ? line : dots)(points, COLOURS[index]!)
  );
  const isIndex = series.every(({ x }) => !x);
  const ruled = { isRuled: true, inset: 6 };
  return {
    x: { span: spanOf(all.map(({ x }) => x), logX), isLog: logX, isWhole: isIndex, ...ruled },
    y: { span: spanOf(all.map(({ y }) => y), logY), isLog: logY, ...ruled },
    marks,
    notes: all.map(({ note }) => note),
  };
}

async function barsOf(named: readonly Named[], options: PlotOptions): Promise<Content> {
  const { edges, isWhole, series } = await histogramsOf(named.map(({ y }) => y), options);
  // On a logarithmic axis, bars rise from below 1 so that a count of 1 shows.
  const base = options.logY ? 0.5 : 0;
  const tallest = Math.max(1, ...series.map(({ counts }) => Math.max(...counts)));
  const marks = series.map(({ counts }, index) =>
    Plot.rect([...counts.keys()].filter((bin) => counts[bin]! > 0), {
      x1: (bin: number) => edges[bin],
      x2: (bin: number) => edges[bin + 1],
      y1: base,
      y2: (bin: number) => counts[bin],
      fill: COLOURS[index],
      fillOpacity: series.length > 1 ? 0.6 : 1,
      insetRight: counts.length <= 100 ? 1 : 0,
      shapeRendering: "crispEdges",
    })
  );
  return {
    x: { span: [edges[0]!, edges.at(-1)!], isWhole },
    y: { span: [base, tallest], isLog: options.logY, isWhole: true, isRuled: true },
    marks,
    notes: series.map(({ note }) => note),
  };
}

export async function drawChart(
  series: readonly Named[],
  options: PlotOptions,
): Promise<MediaBundle> {
  const isHistogram = series[0]!.kind === "histogram";
  const { x, y, marks, notes } = await (isHistogram ? barsOf : linesOf)(series, options);
  const { title, xLabel, yLabel = isHistogram ? "count" : undefined } = options;
  const names = series.flatMap(({ name }) => name === undefined ? [] : [name]);
  return figure({
    title,
    notes: notes.map((note, index) =>
      names.length > 0 ? `${oneLine(names[index]!, MOST_IN_NAME)}: ${note}` : note
    ),
    panel: panel({ ...SIZE, x, y }, marks),
    xLabel,
    yLabel,
    keys: [legend(names.map((name, index) => [name, COLOURS[index]!]))],
  });
}
