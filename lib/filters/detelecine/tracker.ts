import { misfit, type Pulldown, type State, statesOf } from "./cadences.ts";
import type { FrameEvidence, Order } from "./evidence.ts";

/** What the tracker settled on for a field. */
export interface FieldRole {
  /** Its frame's field order. */
  readonly order: Order;
  /** Whether it belongs to the same picture as the field before it. */
  readonly continues: boolean;
  /** Whether video, such as a title, lies over its picture. */
  readonly isOverlaid: boolean;
}

/** How many later frames have a say in a frame's roles. */
export const TRACKER_LAG = 12;

/** In units of evidence. */
const COST = {
  /** Leaving the cadence at a plain cut. */
  break: 3,
  /** More, where no cut shows. */
  unseenCut: 3,
  /** More, between a frame's two fields, where edits are seldom made. */
  insideFrame: 2,
  /** The start or end of an overlay. */
  overlay: 3,
  /** A change of field order. */
  reorder: 16,
  /** Each field that is taken against its frame's mark. */
  againstMark: 0.1,
  /** Each field, for each unit of `reversed`. */
  reversed: 0.75,
} as const;

/**
 * Follows the cadence, by keeping the cheapest explanation that ends in each state (Viterbi's
 * algorithm). Breaking the cadence has a price, so it is held through stills and noise.
 */
export class CadenceTracker {
  readonly #orders: readonly Order[];
  readonly #states: readonly State[];
  /** The cost of each path. Its index counts through the states of one order, then the other's. */
  #costs?: Float64Array;
  /** For each field that is not settled, the index that each path had at the field before. */
  readonly #steps: Uint8Array[] = [];

  constructor(pulldown: Pulldown, orders: readonly Order[]) {
    this.#orders = orders;
    this.#states = statesOf(pulldown);
  }

  /**
   * Takes a frame's evidence for each of the orders, and the order that it is marked with. Gives
   * the roles of the fields that this settles.
   */
  add(evidence: readonly FrameEvidence[], marked: Order): FieldRole[] {
    for (const field of [0, 1] as const) {
      const startsFrame = field === 0;
      const costs = this.#advance(startsFrame, evidence.map(({ fields }) => fields[field].cut));
      evidence.forEach(({ fields, reversed }, order) => {
        const first = order * this.#states.length;
        const orderCost = COST.reversed * reversed +
          (this.#orders[order] === marked ? 0 : COST.againstMark);
        this.#states.forEach((state, index) => {
          costs[first + index]! += orderCost + misfit(state, fields[field], startsFrame);
        });
      });
      this.#costs = costs;
    }
    return this.#settle(this.#steps.length - 2 * TRACKER_LAG);
  }

  /** Settles the rest, at the end of the clip. */
  finish(): FieldRole[] {
    return this.#settle(this.#steps.length);
  }

  /** The cost of reaching each state at the next field. `cuts` has each order's evidence of a cut. */
  #advance(startsFrame: boolean, cuts: readonly number[]): Float64Array {
    const states = this.#states, before = this.#costs;
    const costs = new Float64Array(this.#orders.length * states.length).fill(Infinity);
    const sources = new Uint8Array(costs.length);
    this.#steps.push(sources);
    if (!before) return costs.map((_, path) => this.#state(path).earlier === 0 ? 0 : Infinity);

    // Only differences matter, and this keeps the costs from growing with the clip.
    const least = before[cheapest(before)]!;
    const offer = (source: number, path: number, price: number): void => {
      const cost = before[source]! - least + price;
      if (cost >= costs[path]!) return;
      costs[path] = cost;
      sources[path] = source;
    };
    cuts.forEach((cut, order) => {
      const first = order * states.length, end = first + states.length;
      states.forEach(({ next }, index) => {
        offer(first + index, first + next, 0);
        const { earlier, twin } = states[next]!;
        if (earlier === 0) offer(first + index, first + twin, COST.overlay);
      });
      // After a break, a picture may start anywhere in any cadence.
      const best = first + cheapest(before.subarray(first, end));
      const price = COST.break + (1 - cut) * COST.unseenCut + (startsFrame ? 0 : COST.insideFrame);
      const wasOverlaid = this.#state(best).isOverlaid;
      for (let target = 0; target < costs.length; target += states.length) {
        if (target !== first && !startsFrame) continue;
        const reorder = target === first ? 0 : COST.reorder;
        states.forEach(({ earlier, isOverlaid }, index) => {
          const overlay = isOverlaid === wasOverlaid ? 0 : COST.overlay;
          if (earlier === 0) offer(best, target + index, price + overlay + reorder);
        });
      }
    });
    return costs;
  }

  /** The roles of the oldest `count` fields, on the path that is now the cheapest. */
  #settle(count: number): FieldRole[] {
    if (count <= 0) return [];
    const roles: FieldRole[] = [];
    for (let field = this.#steps.length - 1, path = cheapest(this.#costs!); field >= 0; field--) {
      if (field < count) {
        const { earlier, isOverlaid } = this.#state(path);
        const order = this.#orders[Math.floor(path / this.#states.length)]!;
        roles.unshift({ order, continues: earlier > 0, isOverlaid });
      }
      path = this.#steps[field]![path]!;
    }
    this.#steps.splice(0, count);
    return roles;
  }

  #state(path: number): State {
    return this.#states[path % this.#states.length]!;
  }
}

function cheapest(costs: Float64Array): number {
  let best = 0;
  for (let path = 1; path < costs.length; path++) if (costs[path]! < costs[best]!) best = path;
  return best;
}
