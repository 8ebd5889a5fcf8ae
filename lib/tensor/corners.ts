// The few elements by which a tensor is shown, as rows of text.
import { INTERNAL } from "../cuda/internal.ts";
import { hostArray, type ScalarType } from "../cuda/types/scalars.ts";
import type { Dense } from "./dense.ts";
import { showShape, sizeOf } from "./shape.ts";

const ROWS = 3;
const COLUMNS = 4;
export const GAP = "…";

/** The fewest digits that stand for the value in its own type: 0.1, not 0.10000000149. */
export function formatValue(value: number | bigint, { name }: ScalarType): string {
  if (Object.is(value, -0)) return "-0";
  const round = name === "f16" ? Math.f16round : name === "f32" ? Math.fround : undefined;
  for (let digits = 1; round && digits <= 9 && !Number.isSafeInteger(value); digits++) {
    const short = Number(Number(value).toPrecision(digits));
    if (round(short) === value) return String(short);
  }
  return String(value);
}

/** The spans to show of `length`: all of it, or `each` from both ends. */
function ends(length: number, each: number): [start: number, end: number][] {
  return length <= 2 * each + 1 ? [[0, length]] : [[0, each], [length - each, length]];
}

/** Each span's cells, with a gap between spans. */
function across<T>(
  spans: [number, number][],
  gap: T,
  cells: (start: number, end: number) => T[],
): T[] {
  return spans.flatMap(([start, end], index) => [...index > 0 ? [gap] : [], ...cells(start, end)]);
}

const count = (start: number, end: number): number[] =>
  Array.from({ length: end - start }, (_, i) => start + i);

/** A row for each line along the last axis, which starts with its other indexes. It blocks to read them. */
export function cornersOf({ buffer, shape }: Dense): { columns: string[]; rows: string[][] } {
  const [outer, width] = [shape.slice(0, -1), shape.at(-1) ?? 1];
  const spans = ends(width, COLUMNS);
  const line = (row: number): string[] => {
    const indexes = outer.map((side, axis) =>
      Math.floor(row / sizeOf(outer.slice(axis + 1))) % side
    );
    const cells = across(spans, GAP, (start, end) => {
      const from = buffer.view(row * width + start, row * width + end);
      const to = hostArray(buffer.type, new ArrayBuffer(from.byteLength));
      buffer.context.stream.copy({ from, to });
      return Array.from(to, (value) => formatValue(value, buffer.type));
    });
    return [indexes.join(", "), ...cells];
  };
  return {
    columns: across(spans, GAP, (start, end) => count(start, end).map(String)),
    rows: buffer.length === 0
      ? []
      : across(ends(sizeOf(outer), ROWS), [GAP], (start, end) => count(start, end).map(line)),
  };
}

/** What `console.log` prints. */
export function tensorText(tensor: Dense): string {
  const { shape, buffer } = tensor;
  const { type, context } = buffer;
  const title = `Tensor ${type.name}${showShape(shape)}`;
  if (buffer.disposed) return `${title}, disposed`;
  const rows = context[INTERNAL].capturing ? [] : cornersOf(tensor).rows;
  if (shape.length < 2) return [title, ...rows[0]?.slice(1) ?? []].join("  ");
  const width = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const lines = rows.map((row) =>
    row.map((cell, column) =>
      cell.padStart(width(column)) + (column || row.length === 1 ? "" : ":")
    ).join("  ")
  );
  return [title, ...lines].join("\n  ");
}
