// Histograms that share their bins. A tensor is counted on its device.
import { isWhole } from "../../tensor/dense.ts";
import { Tensor } from "../../tensor/tensor.ts";
import { describeValues } from "./notes.ts";
import { type Span, spanOf } from "./panel.ts";
import type { PlotOptions } from "./plot.ts";
import { type Numbers, tallyOf } from "./runs.ts";

export interface Histograms {
  /** One more than there are bins. */
  readonly edges: readonly number[];
  /** Whether each bin is centred on whole numbers. */
  readonly isWhole: boolean;
  readonly series: readonly { readonly counts: readonly number[]; readonly note: string }[];
}

const USUAL_BINS = 64;
const MOST_WHOLE_BINS = 256;

function areWhole(values: Numbers): boolean {
  if (values instanceof Tensor) return isWhole(values.type);
  return Array.prototype.every.call(
    values,
    (it) => Number.isInteger(it) && Math.abs(it) < 2 ** 50 || !Number.isFinite(it),
  );
}

/** Bins of whole numbers must each hold as many, or the bars would make a comb. */
function wholeBins(least: number, greatest: number): [bins: number, span: Span] {
  const count = greatest - least + 1;
  const width = count <= MOST_WHOLE_BINS ? 1 : Math.ceil(count / USUAL_BINS);
  const bins = Math.ceil(count / width);
  return [bins, [least - 0.5, least - 0.5 + bins * width]];
}

/** Values that are too close to put edges between count as one. */
function usualBins(least: number, greatest: number, options: PlotOptions): [number, Span] {
  const { bins = USUAL_BINS, range } = options;
  const areApart = least + (greatest - least) / bins / 2 > least;
  return [bins, range ?? spanOf([areApart ? [least, greatest] : [least]])];
}

async function countsOf(values: Numbers, edges: readonly number[]): Promise<number[]> {
  const [bins, low, high] = [edges.length - 1, edges[0]!, edges.at(-1)!];
  if (values instanceof Tensor) {
    using counts = values.histogram({ bins, range: [low, high] });
    return [...await counts.read()];
  }
  const counts = Array<number>(bins).fill(0);
  for (let at = 0; at < values.length; at++) {
    const value = values[at]!;
    if (!(value >= low && value <= high)) continue;
    // Rounding can put a value that is on an edge one bin out.
    let bin = Math.min(Math.floor((value - low) / (high - low) * bins), bins - 1);
    if (value < edges[bin]!) bin--;
    else if (bin < bins - 1 && value >= edges[bin + 1]!) bin++;
    counts[bin]!++;
  }
  return counts;
}

export async function histogramsOf(
  lists: readonly Numbers[],
  options: PlotOptions,
): Promise<Histograms> {
  const tallies = await Promise.all(lists.map(tallyOf));
  const least = Math.min(...tallies.map(({ least }) => least));
  const greatest = Math.max(...tallies.map(({ greatest }) => greatest));
  const isWhole = !options.bins && !options.range && least <= greatest && lists.every(areWhole);
  const [bins, [low, high]] = isWhole
    ? wholeBins(least, greatest)
    : usualBins(least, greatest, options);
  if (!Number.isFinite(high - low)) {
    throw new RangeError(`Cannot plot a histogram from ${low} to ${high}: give a narrower range`);
  }
  const edges = [
    ...Array.from({ length: bins }, (_, bin) => low + bin * ((high - low) / bins)),
    high,
  ];
  const series = lists.map(async (values, index) => {
    const [counts, tally] = [await countsOf(values, edges), tallies[index]!];
    const outside = counts.reduce((left, count) => left - count, values.length) - tally.nans -
      tally.infinities;
    const remark = outside > 0 ? `${outside} outside the bins` : "";
    return { counts, note: describeValues(values, tally, remark) };
  });
  return { edges, isWhole, series: await Promise.all(series) };
}
