// Resampling weights, laid out as ptx/run_reader.cuh takes them.
import { roundUp } from "../../base/checks.ts";
import { COLUMNS } from "./kernel_params.ts";
import type { Taps } from "./taps.ts";

/** Pixels that a thread of the general kernel makes. */
export const RUN = 8;

const MOST_ROW_TAPS = 4;

/** The source samples and weights of one output sample, less those that weigh nothing. */
export function tapsOf({ count, indices, weights }: Taps, at: number): [number, number][] {
  return Array.from({ length: count }, (_, t): [number, number] => [
    indices[at * count + t]!,
    weights[at * count + t]!,
  ]).filter(([, weight]) => weight !== 0);
}

/** For each row made, four source rows and then their weights. */
export function rowTable(taps: Taps): Uint16Array {
  const rows = taps.weights.length / taps.count;
  const table = new Uint16Array(2 * MOST_ROW_TAPS * rows);
  for (let y = 0; y < rows; y++) {
    tapsOf(taps, y).forEach(([row, weight], t) => {
      table[2 * MOST_ROW_TAPS * y + t] = row;
      table[2 * MOST_ROW_TAPS * y + MOST_ROW_TAPS + t] = weight;
    });
  }
  return table;
}

/** Pairs of a source column and its weight: by run, then by tap, then by pixel of the run. */
export function columnTable({ count, indices, weights }: Taps): Int32Array {
  const columns = weights.length / count;
  const table = new Int32Array(2 * count * roundUp(columns, RUN));
  for (let tap = 0; tap < weights.length; tap++) {
    const [x, t] = [Math.floor(tap / count), tap % count];
    const at = 2 * ((x - x % RUN) * count + t * RUN + x % RUN);
    table[at] = indices[tap]!;
    table[at + 1] = weights[tap]!;
  }
  return table;
}

// For each shortcut, the source column of each of its four weights, or NaN, for output column x.
const SHORTCUTS = [
  {
    columns: COLUMNS.doubled,
    sources: (x: number) => x % 2 ? [NaN, NaN, x >> 1, (x >> 1) + 1] : [x / 2 - 1, x / 2],
  },
  {
    columns: COLUMNS.halved,
    sources: (x: number) => [2 * x - 1, 2 * x, 2 * x + 1, 2 * x + 2],
  },
];

/** The quickest way for a kernel to follow `taps`, and the weights that it takes. */
export function columnPattern(taps: Taps): { columns: number; weights: number[] } {
  const none = [0, 0, 0, 0];
  if (taps.count === 1) return { columns: COLUMNS.same, weights: none };
  // Two neighbouring columns that no edge affects stand for all the rest.
  const probes = [6, 7];
  if (taps.weights.length / taps.count < 16) return { columns: COLUMNS.any, weights: none };
  for (const { columns, sources } of SHORTCUTS) {
    const weights = [...none];
    const fits = probes.every((x) =>
      tapsOf(taps, x).every(([column, weight]) => {
        const slot = sources(x).indexOf(column);
        if (slot >= 0) weights[slot] = weight;
        return slot >= 0;
      })
    );
    if (fits) return { columns, weights };
  }
  return { columns: COLUMNS.any, weights: none };
}
