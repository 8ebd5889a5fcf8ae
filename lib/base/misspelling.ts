// Tells a misspelt name from a name that is simply something else.

/** A known name that another may be a misspelling of. */
export interface Resemblance {
  /** The known name. */
  readonly meant: string;
  /** False where the other name could well be a word of its own, as "plane" is beside "plan". */
  readonly isEvident: boolean;
}

/** Up to this length, one letter's difference makes many real words. */
const SHORT_NAME = 4;
/** From this length, a name is still recognisable after two slips. */
const LONG_NAME = 8;

/** The closest of `known` that `name` differs from only by case, separators or a slip of the hand. */
export function resemblance(name: string, known: readonly string[]): Resemblance | undefined {
  if (name.startsWith("_")) return undefined; // By convention, an object's private state.
  const given = lettersOf(name);
  for (const slips of [0, 1, 2]) {
    for (const meant of known) {
      const wanted = lettersOf(meant);
      const slipsAllowed = wanted.length >= LONG_NAME ? 2 : wanted.length > 2 ? 1 : 0;
      if (slips > slipsAllowed || !isWithinSlips(given, wanted, slips)) continue;
      const hasSameLetters = [...given].sort().join("") === [...wanted].sort().join("");
      const hasSameEnds = given[0] === wanted[0] && given.at(-1) === wanted.at(-1);
      return { meant, isEvident: hasSameLetters || (hasSameEnds && wanted.length > SHORT_NAME) };
    }
  }
}

function lettersOf(name: string): string {
  return name.toLowerCase().replace(/[-_ ]/g, "");
}

/** A slip adds, drops or changes a letter, or swaps two neighbours. */
function isWithinSlips(a: string, b: string, slips: number): boolean {
  if (a === b) return true;
  if (slips === 0) return false;
  let at = 0;
  while (a[at] === b[at]) at++;
  const matchesAfter = (inA: number, inB: number): boolean =>
    isWithinSlips(a.slice(at + inA), b.slice(at + inB), slips - 1);
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at];
  return matchesAfter(1, 0) || matchesAfter(0, 1) || matchesAfter(1, 1) ||
    (isSwap && matchesAfter(2, 2));
}
