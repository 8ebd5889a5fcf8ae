import { atomics } from "./atomic.ts";
import { bitwise } from "./bitwise.ts";
import { comparisons } from "./compare.ts";
import { control } from "./control.ts";
import { conversions } from "./convert.ts";
import { floats } from "./float.ts";
import { type Family, isType, Opcode, type Semantics } from "./form.ts";
import { integers } from "./integer.ts";
import { matrices } from "./matrix.ts";
import { loadsAndStores } from "./memory.ts";
import { moves } from "./move.ts";
import { packed } from "./packed.ts";
import { synchronization } from "./sync.ts";
import { textures } from "./texture.ts";
import { scalarVideo } from "./video.ts";

const FAMILIES: readonly Family[] = [
  atomics,
  bitwise,
  comparisons,
  control,
  conversions,
  floats,
  integers,
  loadsAndStores,
  matrices,
  moves,
  packed,
  scalarVideo,
  synchronization,
  textures,
].flat();

const SCOPES = ["cta", "gpu", "sys"];
const ORDERINGS = ["relaxed", "acquire", "release", "acq_rel"];
const EVICTION = ["normal", "unchanged", "first", "last"].map((when) => `L1::evict_${when}`);
const CACHING = ["weak", "cg", "cs", ...EVICTION, "L1::no_allocate", "L2::cache_hint"];

/** Modifiers that steer caches and ordering. With one thread at a time, they change no result. */
export const HINTS: ReadonlyMap<string, readonly string[]> = new Map([
  ["ld", [...CACHING, ...SCOPES, "nc", "ca", "lu", "cv", "L2::64B", "L2::128B", "L2::256B"]],
  ["st", [...CACHING, ...SCOPES, "wb", "wt"]],
  ["atom", [...SCOPES, ...ORDERINGS]],
  ["red", [...SCOPES, "relaxed", "release"]],
]);

const SYNONYMS: ReadonlyMap<string, string> = new Map([
  ["shared::cta", "shared"],
  ["param::entry", "param"],
  ["param::func", "param"],
]);

/** Modifiers may come in any order, but types may not. */
function keyOf([mnemonic, ...parts]: readonly string[]): string {
  return [mnemonic, ...parts.filter((part) => !isType(part)).sort(), ...parts.filter(isType)]
    .join();
}

function expand(mnemonic: string, pattern: string): string[][] {
  const [mnemonics, ...parts] = pattern.split(".");
  let forms = mnemonics!.split("|").includes(mnemonic) ? [[mnemonic]] : [];
  for (const part of parts) {
    const choices = part.replace("?", "").split("|");
    const longer = forms.flatMap((form) => choices.map((choice) => [...form, choice]));
    forms = part.endsWith("?") ? [...forms, ...longer] : longer;
  }
  return forms;
}

/** An instruction form that the emulator runs. */
export interface Form extends Semantics {
  readonly opcode: Opcode;
}

/** Every supported form, hints aside. */
export function allForms(): Form[] {
  return FAMILIES.flatMap(({ pattern, define }) =>
    pattern.split(".")[0]!.split("|").flatMap((mnemonic) => expand(mnemonic, pattern))
      .flatMap((parts) => {
        const opcode = new Opcode(parts);
        const semantics = define(opcode);
        return semantics ? [{ ...semantics, opcode }] : [];
      })
  );
}

/** Whether `parts` are some arrangement of a form in `pattern`; if so, that form. */
function match(pattern: string, parts: readonly string[]): Opcode | undefined {
  const unused = [...parts];
  const form: string[] = [];
  for (const part of pattern.split(".")) {
    const choices = part.replace("?", "").split("|");
    const index = unused.findIndex((word) => choices.includes(word));
    if (index >= 0) form.push(...unused.splice(index, 1));
    else if (!part.endsWith("?")) return undefined;
  }
  return keyOf(form) === keyOf(parts) ? new Opcode(form) : undefined;
}

const found = new Map<string, Semantics>();

/** What an opcode does, if it is supported. */
export function findSemantics(text: string): Semantics | undefined {
  const known = found.get(text);
  if (known) return known;
  const written = text.split(".");
  const hints = HINTS.get(written[0]!) ?? [];
  const parts = written.filter((part) => !hints.includes(part)).map((part) =>
    SYNONYMS.get(part) ?? part
  );
  for (const { pattern, define } of FAMILIES) {
    const opcode = match(pattern, parts);
    const semantics = opcode && define(opcode);
    if (!semantics) continue;
    found.set(text, semantics);
    return semantics;
  }
}
