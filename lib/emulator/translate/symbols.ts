import type { NameOperand, PtxFunction, PtxVariable } from "../../parse/mod.ts";

/** A shared variable and the window that it has in every block. */
export interface SharedVariable {
  readonly name: string;
  readonly window: number;
  readonly size: number;
  readonly alignment: number;
}

/** A place in a function that a branch can go to. */
export interface Label {
  readonly kind: "label";
}

/** Numbered words, which become JavaScript variables: `word`, and with 64 bits the next. */
export interface Register {
  readonly kind: "register";
  readonly word: number;
  readonly bits: number;
}

const ELEMENT = /^(.+)\.([xyzwrgba])$/;

/** The first `count` elements of a vector register, as `v.x`, `v.y` and so on. */
export function elementsOf(name: string, count: number): NameOperand[] {
  return [..."xyzw".slice(0, count)].map((suffix) => ({ kind: "name", name: `${name}.${suffix}` }));
}

/** What a name in PTX stands for. */
export type Meaning =
  | Label
  | Register
  | { readonly kind: "vector"; readonly elements: readonly Register[] }
  /** `address` is an expression for its 32-bit address. */
  | { readonly kind: "stack"; readonly address: string }
  | { readonly kind: "kernelParam"; readonly offset: number; readonly size: number }
  /** Dynamic shared memory has no `variable`. */
  | { readonly kind: "shared"; readonly variable?: SharedVariable }
  | { readonly kind: "global" | "textureReference"; readonly index: number }
  | { readonly kind: "function"; readonly index: number; readonly declaration: PtxFunction }
  | { readonly kind: "targets"; readonly labels: readonly string[] };

/** The names of a module, a function or a braced block. */
export class Scope {
  readonly #meanings = new Map<string, Meaning>();
  readonly #ranges = new Map<string, { count: number; create(): Meaning }>();

  constructor(readonly parent?: Scope) {}

  /** False if the name was taken. */
  define(name: string, meaning: Meaning): boolean {
    if (this.#meanings.has(name)) return false;
    this.#meanings.set(name, meaning);
    return true;
  }

  /** Declares `%r<n>`. Each register is created when first named, since `n` may be huge. */
  defineRange({ name, range }: PtxVariable, create: () => Meaning): void {
    this.#ranges.set(name, { count: range!, create });
  }

  find(name: string): Meaning | undefined {
    const known = this.#meanings.get(name);
    if (known) return known;
    const element = ELEMENT.exec(name);
    if (element) {
      const vector = this.find(element[1]!);
      const index = "xyzwrgba".indexOf(element[2]!) % 4;
      return vector?.kind === "vector" ? vector.elements[index] : undefined;
    }
    let stem = name.length;
    while (/\d/.test(name[stem - 1] ?? "")) stem--;
    const range = stem < name.length && this.#ranges.get(name.slice(0, stem));
    if (!range || Number(name.slice(stem)) >= range.count) return this.parent?.find(name);
    const meaning = range.create();
    this.#meanings.set(name, meaning);
    return meaning;
  }
}
