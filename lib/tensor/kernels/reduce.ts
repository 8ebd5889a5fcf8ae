// Each pass folds spans of elements as a tree of fixed shape, so a sum is pairwise, and the same on
// every run and every device.
import type { Thread } from "../../compiler/body_types.ts";
import { i32, type NumberType } from "../../cuda/types/scalars.ts";
import { elementAt, fourAt, LANES, type Numbers, type Operands, type Source } from "./elements.ts";

/** A value and, if that is sought, where along the axis it was. */
export interface Item {
  readonly value: number;
  readonly place: number;
}

export interface Fold {
  readonly identity: number;
  /** The type that it works in. */
  readonly type: NumberType;
  readonly isWide: boolean;
  /** Whether places are sought: the elements' own, or those that an earlier pass found. */
  readonly places: "none" | "own" | "given";
  /** Whether four neighbours can be read at once. */
  readonly isAligned: boolean;
  readonly blockSize: number;
  /** Whether columns are long enough to read sixteen rows at a time. */
  readonly isTall: boolean;
  /** The order of its arguments must not matter. */
  combine(a: Item, b: Item): Item;
}

/** The elements are `outer` by `length` by `inner`, and each `span` of the middle gives one result. */
export interface Pass {
  readonly length: number;
  readonly inner: number;
  readonly span: number;
  readonly spans: number;
  readonly values: Numbers;
  readonly places: Numbers;
  readonly givenPlaces: Numbers;
}

/** Loses to any element. */
export const NOWHERE = 2 ** 31 - 1;

function itemOf(
  fold: Fold,
  pass: Pass,
  thread: Thread,
  value: number,
  at: number,
  place: number,
): Item {
  return {
    value: fold.isWide ? thread.f64(value) : value,
    place: fold.places === "given" ? pass.givenPlaces[at]! : place,
  };
}

function foldFour({ combine }: Fold, items: readonly Item[]): Item {
  return combine(combine(items[0]!, items[1]!), combine(items[2]!, items[3]!));
}

function storeItem(fold: Fold, pass: Pass, at: number, { value, place }: Item): void {
  pass.values[at] = value;
  if (fold.places !== "none") pass.places[at] = place;
}

async function foldLanes(
  fold: Fold,
  thread: Thread,
  item: Item,
  lanes: number,
): Promise<Item> {
  let total = item;
  for (let mask = lanes >> 1; mask > 0; mask >>= 1) {
    const value = await thread.shuffleXor(total.value, mask);
    const place = fold.places === "none" ? 0 : await thread.shuffleXor(total.place, mask);
    total = fold.combine(total, { value, place });
  }
  return total;
}

/** For an `inner` of 1. A block folds one span, sixteen elements a thread at a time. */
export async function foldRows(
  fold: Fold,
  source: Source,
  args: Operands & Pass,
  thread: Thread,
): Promise<void> {
  const { blockSize } = fold;
  const own = thread.local.x;
  // From the end, which the kernel before left in the cache, to the start, where the next begins.
  const result = args.values.length - 1 - thread.block.x;
  const row = result / args.spans | 0;
  const first = (result - row * args.spans) * args.span;
  const [start, count] = [row * args.length + first, Math.min(args.span, args.length - first)];
  const item = (value: number, at: number): Item =>
    itemOf(fold, args, thread, value, start + at, first + at);
  const one = (at: number): Item => item(elementAt(source, args, start + at), at);
  const four = (done: number): Item[] => {
    if (!fold.isAligned) return LANES.map((lane) => one(done + lane * blockSize + own));
    const at = done + 4 * own;
    return fourAt(source, args, start + at).map((value, lane) => item(value, at + lane));
  };

  let total = { value: fold.identity, place: NOWHERE };
  let done = 0;
  for (; count - done >= 16 * blockSize; done += 16 * blockSize) {
    const sixteen = LANES.map((stripe) => four(done + 4 * stripe * blockSize));
    total = fold.combine(total, foldFour(fold, sixteen.map((items) => foldFour(fold, items))));
  }
  for (let at = done + own; at < count; at += blockSize) total = fold.combine(total, one(at));

  const warps = blockSize >> 5;
  const [values, places] = [thread.shared(fold.type, warps), thread.shared(i32, warps)];
  total = await foldLanes(fold, thread, total, 32);
  if (warps > 1) {
    if (thread.lane === 0) [values[own >> 5], places[own >> 5]] = [total.value, total.place];
    await thread.sync();
    const ofWarp = { value: values[own & (warps - 1)]!, place: places[own & (warps - 1)]! };
    if (own < 32) total = await foldLanes(fold, thread, ofWarp, warps);
    else return;
  }
  if (own === 0) storeItem(fold, args, result, total);
}

/** A thread folds one span of one column or, if they are aligned, of four neighbours. */
export function foldColumns(
  fold: Fold,
  source: Source,
  args: Operands & Pass,
  thread: Thread,
): void {
  const { inner, spans } = args;
  const result = thread.x * (fold.isAligned ? 4 : 1);
  const line = result / inner | 0;
  const outer = line / spans | 0;
  const first = (line - outer * spans) * args.span;
  const count = Math.min(args.span, args.length - first);
  const start = (outer * args.length + first) * inner + (result - line * inner);
  const across = (row: number): Item[] => {
    const at = start + row * inner;
    const values = fold.isAligned ? fourAt(source, args, at) : [elementAt(source, args, at)];
    return values.map((value, lane) => itemOf(fold, args, thread, value, at + lane, first + row));
  };

  let totals = Array.from(
    { length: fold.isAligned ? 4 : 1 },
    () => ({ value: fold.identity, place: NOWHERE }),
  );
  let done = 0;
  const foldRuns = (runs: readonly Item[][]): Item[] =>
    runs[0]!.map((_, lane) => foldFour(fold, runs.map((run) => run[lane]!)));
  const four = (row: number): Item[] => foldRuns(LANES.map((next) => across(row + next)));
  const step = fold.isTall ? 16 : 4;
  for (; count - done >= step; done += step) {
    const run = fold.isTall ? foldRuns(LANES.map((next) => four(done + 4 * next))) : four(done);
    totals = totals.map((total, lane) => fold.combine(total, run[lane]!));
  }
  for (; done < count; done++) {
    const row = across(done);
    totals = totals.map((total, lane) => fold.combine(total, row[lane]!));
  }
  totals.forEach((total, lane) => storeItem(fold, args, result + lane, total));
}

export const USES = { NOWHERE, itemOf, foldFour, storeItem, foldLanes, foldRows, foldColumns };
