import { Fault } from "../errors.ts";
import { type Thread, WARP_SIZE } from "./thread.ts";

/** A count is of whole warps, so the last thread stands for the lanes that its warp lacks. */
function weightOf({ index, lane, block }: Thread, count: number): number {
  return count > 0 && index === block.threads.length - 1 ? WARP_SIZE - lane : 1;
}

/** One of a block's sixteen barriers. */
export class Barrier {
  readonly #waiting: Thread[] = [];
  /** For each warp, the line of the aligned barrier that its lanes have reached, or 0. */
  readonly #warpLines = new Int32Array(32);
  /** The same for an aligned barrier of the whole block. */
  #blockLine = 0;
  /** A bit for each warp of which a lane has arrived. */
  #warps = 0;
  #arrived = 0;
  #expected = 0;
  #votes = 0;

  /** `count` is 0 for the whole block. */
  arrive(thread: Thread, count: number, vote: number, aligned: boolean): void {
    if (aligned) this.#checkAligned(thread, count);
    this.#arrived += weightOf(thread, count);
    this.#warps |= 1 << thread.warp;
    this.#expected = count;
    this.#votes += vote;
    if (thread.state === "barrier") this.#waiting.push(thread);
    if (this.#arrived >= (count || thread.block.threads.length)) this.release();
  }

  /** Lets the barrier go if it lacks only these threads, which have exited. */
  releaseWithout(exited: readonly Thread[]): boolean {
    if (this.#arrived === 0 || exited.length === 0) return false;
    const count = this.#expected;
    // Towards a count, a lane that has exited arrives with the rest of its warp.
    const missing = exited.filter(({ warp }) => count === 0 || this.#warps >>> warp & 1)
      .reduce((total, thread) => total + weightOf(thread, count), 0);
    const complete = this.#arrived + missing >= (count || exited[0]!.block.threads.length);
    if (complete) this.release();
    return complete;
  }

  release(): void {
    const block = this.#waiting[0]?.block;
    block?.races?.order.meetAtBarrier(this.#waiting, block.threads);
    for (const thread of this.#waiting) {
      thread.state = "ready";
      thread.result = this.#votes;
      thread.extra = this.#arrived;
    }
    this.#waiting.length =
      this.#arrived =
      this.#votes =
      this.#blockLine =
      this.#warps =
        0;
    this.#warpLines.fill(0);
  }

  /** All must be at one instruction. With a count each warp may have its own, as producers do. */
  #checkAligned(thread: Thread, count: number): void {
    const line = count === 0
      ? this.#blockLine ||= thread.line
      : this.#warpLines[thread.warp] ||= thread.line;
    if (line === thread.line) return;
    const other = thread.block.sourceMap.mention(line);
    const problem = `waits at this barrier and never reaches the one on ${other}, ` +
      `where others of its ${count === 0 ? "block" : "warp"} wait`;
    throw new Fault("LAUNCH_FAILED", thread.line, problem);
  }
}
