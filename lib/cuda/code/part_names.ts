import { namesBySymbol } from "../../parse/mod.ts";

/** A module's kernels or its variables, indexed by their symbols and by their C++ names. */
export class PartNames<Part extends { readonly name: string }> {
  /** What a user calls each part, by its symbol. */
  readonly names: ReadonlyMap<string, string>;
  readonly #parts: ReadonlyMap<string, Part>;
  readonly #symbols = new Map<string, string>();

  /** `loweredNames` holds the symbol of each name that was given to the compiler. */
  constructor(parts: readonly Part[] = [], loweredNames: Readonly<Record<string, string>> = {}) {
    const names = namesBySymbol(parts);
    for (const [symbol, name] of names) this.#symbols.set(name, symbol);
    for (const [name, symbol] of Object.entries(loweredNames)) {
      this.#symbols.set(name, symbol);
      if (names.has(symbol)) names.set(symbol, name);
    }
    this.names = names;
    this.#parts = new Map(parts.map((part) => [part.name, part]));
  }

  /** Takes a symbol, a name that was given to the compiler, or a unique one such as "ns::f". */
  find(name: string): { symbol: string; part: Part | undefined } {
    const symbol = this.#parts.has(name) ? name : this.#symbols.get(name) ?? name;
    return { symbol, part: this.#parts.get(symbol) };
  }
}
