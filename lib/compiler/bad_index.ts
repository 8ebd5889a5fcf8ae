// The error for a bad index, which is the same from a GPU, the emulator and `reference`.
import type { Source } from "./form.ts";
import { quote } from "./refusal.ts";

/** How a report's two words hold an index. */
export type IndexKind = "s32" | "u32" | "s64" | "f64" | "rounded" | "divided s32" | "divided u32";

/** One check in a kernel. */
export interface IndexSite {
  readonly array: string;
  readonly source: Source;
  readonly kind: IndexKind;
  /** The index, if it is a constant. */
  readonly value?: number;
}

export interface BadIndex {
  readonly array: string;
  readonly index: unknown;
  readonly length: number;
  readonly thread: readonly number[];
  /** Absent only from the `reference` of a body that does not compile. */
  readonly source?: Source;
}

/** `origin` is where the kernel was made. */
export function badIndexError(origin: string, bad: BadIndex): RangeError {
  const { array, index, length, thread, source } = bad;
  return new RangeError(
    `Index ${index} is outside ${array}, whose length is ${length}, for thread ` +
      `(${thread.join(", ")}) of the kernel at ${origin}${source ? quote(source) : ""}`,
  );
}

export function indexFrom({ kind, value }: IndexSite, low: number, high: number): number {
  const { buffer } = Uint32Array.of(low, high);
  const float = new Float32Array(buffer)[1]!;
  if (value !== undefined) return value;
  if (kind === "f64") return new Float64Array(buffer)[0]!;
  if (kind === "s64") return Number(new BigInt64Array(buffer)[0]);
  const floatIsTruer = kind === "rounded"
    ? !(Math.abs(float) < 2 ** 31)
    : kind.length > 3 && float !== 0;
  return floatIsTruer ? float : kind.endsWith("u32") ? low : low | 0;
}
