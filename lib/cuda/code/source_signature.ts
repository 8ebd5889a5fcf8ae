// What a kernel's source says of its parameters. PTX keeps neither names nor what pointers point to.
import type { Nvrtc, NvrtcOutput, NvrtcProgram } from "../../../ffi/nvrtc.ts";
import { sourceName } from "../../parse/mod.ts";
import { PartNames } from "./part_names.ts";
import { type Reading, readParameterNames } from "./source_names.ts";
import { type SourceType, sourceTypes } from "./source_types.ts";

/** One kernel's parameters, as far as they are known. */
export interface SourceSignature {
  /** Every list of names that may be the kernel's. */
  readonly readings: readonly Reading[];
  readonly types?: readonly SourceType[];
}

/** An entry point that has parameters. */
const ENTRY = /\.entry\s+([\w$]+)\(\s*\.param/g;

/** The signatures of a compiled program's kernels, by their symbols. `texts` are the user's files. */
export function sourceSignatures(
  nvrtc: Nvrtc,
  program: NvrtcProgram,
  { ptx, loweredNames }: NvrtcOutput,
  texts: readonly string[],
): Record<string, SourceSignature> {
  const entries = Array.from(ptx.matchAll(ENTRY), ([, name]) => ({ name: name! }));
  if (entries.length === 0) return {};
  // A name that is still mangled means nothing in C++.
  const nameable = [...new PartNames(entries, loweredNames).names]
    .filter(([, name]) => !name.startsWith("_Z"));
  const types = sourceTypes(nvrtc, program, nameable.map(([, name]) => name));
  const typesBySymbol = new Map(nameable.map(([symbol], index) => [symbol, types[index]]));

  const unqualified = (symbol: string): string => sourceName(symbol).split("::").at(-1)!;
  const namesakes = Map.groupBy(entries.map(({ name }) => name), unqualified);
  const readings = readParameterNames(texts, new Set(namesakes.keys()));
  return Object.fromEntries([...namesakes].flatMap(([name, symbols]) => {
    // The text does not tell `a::f` from `b::f`.
    const distinct = new Set(symbols.map(sourceName)).size === 1;
    const own = distinct ? readings.get(name) ?? [] : [];
    return symbols.map((symbol) => [symbol, { readings: own, types: typesBySymbol.get(symbol) }]);
  }));
}
