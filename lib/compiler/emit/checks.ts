// Index checks. An access runs under a predicate, since a branch at each would cost a stencil a
// fifth of its speed. A thread notes its first bad index in registers, and reports it as it ends.
import type { IndexKind, IndexSite } from "../bad_index.ts";
import type { Source } from "../form.ts";
import { HEADER, SLOT, SLOTS } from "../reports.ts";
import type { Code } from "./code.ts";
import { wordsOf } from "./compute.ts";
import type { Launch } from "./launch.ts";
import { copied, fitsInt32, type Held, isFloat, isOrdinary, lowBits } from "./numbers.ts";

/** Checks share one branch, which keeps each one's index in a register until then. */
const MOST_UNNOTED = 8;
/** The turns that a loop with no evident end may take after a bad index. A power of two. */
const TURNS_ALLOWED = 1024;

interface Unnoted {
  readonly good: string;
  readonly site: number;
  readonly index: Held;
  readonly length: string;
}

export class Checks {
  readonly sites: IndexSite[] = [];
  /** Whether any code leads to the report. */
  reports = false;
  readonly #code: Code;
  readonly #launch: Launch;
  /** A word that is 1 after a bad index. */
  readonly #failed: string;
  /** The site, the index's two words and the length, as a slot has them. */
  readonly #noted: readonly string[];
  readonly #turns: string;
  readonly #report: string;
  readonly #unnoted: Unnoted[] = [];
  readonly #asides: (() => void)[] = [];
  #repeating = 0;

  constructor(code: Code, launch: Launch) {
    this.#code = code;
    this.#launch = launch;
    this.#failed = code.op("mov", "u32", "0");
    this.#noted = Array.from({ length: 4 }, () => code.op("mov", "u32", "0"));
    this.#turns = code.op("mov", "u32", "0");
    this.#report = code.label();
  }

  /** The predicate that `index` is good, unless it is known to be. `bits` is its low word. */
  check(
    index: Held,
    bits: string,
    length: Held,
    array: string,
    source: Source,
  ): string | undefined {
    const code = this.#code;
    const [low, high] = index.range ?? [-1, 0];
    if (!index.special && low >= 0 && high < (length.value ?? 0)) return;
    const isPlain = index.type === "s32" || index.type === "u32";
    const whole = isPlain ? isOrdinary(code, index) : fitsInt32(code, index);
    const within = code.test("lt", "u32", bits, length.text);
    const good = whole ? code.all([whole, within]) : within;
    if (this.#unnoted.length === MOST_UNNOTED) this.note();
    const site = this.sites.push({ array, source, kind: kindOf(index), value: index.value }) - 1;
    this.#unnoted.push({ good, site, index: copied(code, index), length: length.text });
    return good;
  }

  /** Emits a loop's body that has checks, so that code before one of them may also run after it. */
  whileRepeating(emit: () => void): void {
    this.#repeating++;
    emit();
    this.#repeating--;
  }

  get #mayHaveFailed(): boolean {
    return this.sites.length > 0 || this.#repeating > 0;
  }

  /**
   * Notes the first bad index among the latest checks, in code that lies out of the way, and goes
   * on at `next` if there is one. It must come before any label or jump.
   */
  note(next?: string): void {
    const unnoted = this.#unnoted.splice(0).reverse();
    if (unnoted.length === 0) return;
    const code = this.#code;
    const [aside, back] = [code.label(), next ?? code.label()];
    code.jump(aside, `!${code.all(unnoted.map(({ good }) => good))}`);
    if (!next) code.place(back);
    this.#asides.push(() => {
      code.place(aside);
      code.jump(back, code.isSet(this.#failed));
      for (const { good, site, index, length } of unnoted) {
        const [low, high] = reportedWords(code, index);
        [String(site), low, high, length].forEach((word, place) => {
          if (word) code.set("u32", this.#noted[place]!, word, `!${good}`);
        });
      }
      code.set("u32", this.#failed, "1");
      code.jump(back);
    });
  }

  /** Ends a thread that has had a bad index, which might otherwise wait at the wrong barrier. */
  leaveIfFailed(): void {
    this.note(this.#report);
    if (!this.#mayHaveFailed) return;
    this.#code.jump(this.#report, this.#code.isSet(this.#failed));
    this.reports = true;
  }

  /** Jumps back to `head`, unless the loop has run on too long after a bad index. */
  repeatUnlessStuck(head: string, threadsCommunicate: boolean): void {
    const code = this.#code;
    if (this.#mayHaveFailed) {
      if (!threadsCommunicate) code.jump(head, `!${code.isSet(this.#failed)}`);
      code.set("u32", this.#turns, code.op("add", "u32", this.#turns, "1"));
      const since = code.make("u32", "and.b32", this.#turns, String(TURNS_ALLOWED - 1));
      code.jump(head, code.isSet(since));
      this.leaveIfFailed();
      // The 0 that keeps this thread waiting may have come from another's bad index.
      if (threadsCommunicate) {
        code.act("exit", [], { guard: code.test("ne", "u64", this.#first(), "0") });
      }
    }
    code.jump(head);
  }

  #first(): string {
    return this.#code.op(
      "ld.volatile.global",
      "u64",
      `[${this.#launch.reports()}+${HEADER.first}]`,
    );
  }

  /** The code, after the kernel's end, that writes a report for `reports.ts` to read. */
  emitReport(): void {
    if (!this.reports) return;
    const code = this.#code;
    const launch = this.#launch;
    code.comment("Note which index was bad.");
    for (const emit of this.#asides) emit();
    code.comment("Report the bad index, unless an earlier launch or thread has reported one.");
    code.place(this.#report);
    const [reports, rank] = [launch.reports(), launch.rank()];
    const atomic = (type: "u32" | "u64", operation: string, offset: number, value: string) => {
      const output = code.register(type);
      code.act(`atom.global.${operation}.${type}`, [`[${reports}+${offset}]`, value], { output });
      return output;
    };
    const exitIf = (guard: string): void => code.act("exit", [], { guard });
    exitIf(code.test("ge", "u64", this.#first(), rank));
    exitIf(code.test("ge", "u64", atomic("u64", "max", HEADER.first, rank), rank));
    const count = atomic("u32", "add", HEADER.count, "1");
    exitIf(code.test("ge", "u32", count, String(SLOTS)));
    const slot = code.make("u64", "mad.wide.u32", count, String(SLOT.size), reports);
    code.act("st.global.u64", [`[${slot}+${HEADER.size + SLOT.rank}]`, rank]);
    [launch.kernel(), ...this.#noted, ...launch.position()].forEach((word, place) => {
      code.act("st.global.u32", [`[${slot}+${HEADER.size + SLOT.words + 4 * place}]`, word]);
    });
    const flag = code.op("ld.global", "u64", `[${reports}+${HEADER.flag}]`);
    code.act("st.volatile.global.u32", [`[${flag}]`, "1"]);
    code.act("exit", []);
  }
}

function kindOf({ type, bits, special }: Held): IndexKind {
  const plain = type as IndexKind;
  return bits ? "rounded" : special ? type === "u32" ? "divided u32" : "divided s32" : plain;
}

/** The one or two words from which `indexFrom` gets the index back. */
function reportedWords(code: Code, index: Held): string[] {
  if (index.value !== undefined) return [];
  const float = index.special ?? (index.bits && index.text);
  if (float) return [lowBits(code, index), ...wordsOf(code, { type: "f32", text: float })];
  return isFloat(index.type) || index.type === "s64" ? wordsOf(code, index) : [index.text];
}
