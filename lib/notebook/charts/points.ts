// The points by which a line or a scatter is drawn. Only those are copied from a device.
import { Tensor } from "../../tensor/tensor.ts";
import { describeValues } from "./notes.ts";
import type { PlotOptions } from "./plot.ts";
import { type Numbers, runsOf, total } from "./runs.ts";
import type { Named } from "./series.ts";

export interface Points {
  /** NaN stands for what cannot be drawn, and breaks a line. */
  readonly x: readonly number[];
  readonly y: readonly number[];
  readonly note: string;
}

const MOST_IN_LINE = 10_000;
const MOST_DOTS = 5000;
/** Several to a pixel, so that a line through their extremes covers what the whole line would. */
const RUNS = 2500;

async function pick(values: Numbers, indexes: number[], isLog?: boolean): Promise<number[]> {
  using taken = values instanceof Tensor ? values.take(indexes) : undefined;
  const picked = taken ? [...await taken.read()] : indexes.map((at) => (values as number[])[at]!);
  return picked.map((value) => Number.isFinite(value) && (!isLog || value > 0) ? value : NaN);
}

export async function pointsOf(
  { x, y, kind }: Named,
  { logX, logY }: PlotOptions,
): Promise<Points> {
  const { length } = y;
  const runs = await runsOf(y, RUNS, logY);
  let indexes: number[], remark: string | undefined;
  if (kind === "line" && length > MOST_IN_LINE) {
    const all = [...runs, ...x ? await runsOf(x, RUNS, logX) : []];
    const extremes = all.flatMap(({ leastAt, greatestAt }) => [leastAt, greatestAt]);
    indexes = [...new Set([0, ...extremes, length - 1])].sort((a, b) => a - b);
    remark = `the extremes of each ${Math.ceil(length / RUNS)} are drawn`;
  } else {
    const step = kind === "line" ? 1 : Math.max(1, Math.ceil(length / MOST_DOTS));
    indexes = Array.from({ length: Math.ceil(length / step) }, (_, at) => at * step);
    if (step > 1) remark = `one in ${step} is drawn`;
  }
  return {
    x: x ? await pick(x, indexes, logX) : indexes.map((at) => logX && at === 0 ? NaN : at),
    y: await pick(y, indexes, logY),
    note: describeValues(y, total(runs), remark),
  };
}
