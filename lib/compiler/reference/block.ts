// Runs one block's threads in turn, each until it ends or must wait for the others.
import type { WarpOperation } from "../form.ts";
import { BadAccess } from "./arrays.ts";

const WARP_SIZE = 32;

/** Where a thread waits. */
interface Wait {
  readonly operation: WarpOperation | "sync";
  readonly value: unknown;
  readonly lane: number;
  /** Tells one `await` from another, where that is known. */
  readonly place: string;
  readonly resume: (result: unknown) => void;
}

/** One thread's progress. */
export class Runner {
  wait: Wait | undefined;
  ended = false;
  /** Whether it ran to the end of the body, and did not return. Known only in a rehearsal. */
  fellThrough = false;
  bad: BadAccess | undefined;
  /** The `await`s that it is inside, outermost first. Known only in a rehearsal. */
  readonly awaits: string[] = [];
  sharedArrays = 0;

  constructor(readonly position: readonly number[], readonly start: () => unknown) {}
}

/** Makes the error for threads that do not keep together. */
export type Complain = (problem: string) => Error;

export class Block {
  /** The thread whose code is running. */
  current!: Runner;
  #paused: (() => void) | undefined;
  #failure: { readonly error: unknown } | undefined;

  constructor(readonly complain: Complain) {}

  /** What `thread.sync` and its fellows give. */
  wait(operation: Wait["operation"], value?: unknown, lane = 0): Promise<unknown> {
    const runner = this.current;
    if (runner.wait) throw this.#notAwaited(runner);
    return new Promise((resume) => {
      runner.wait = { operation, value, lane: lane | 0, place: runner.awaits.join(" in "), resume };
      this.#paused?.();
    });
  }

  #notAwaited({ wait }: Runner): Error {
    return this.complain(`thread.${wait!.operation}() is not awaited`);
  }

  async run(runners: readonly Runner[]): Promise<void> {
    for (const runner of runners) {
      // Most bodies never wait, and a turn of the microtask queue for each would slow them.
      const turn = this.#turn(runner, () => this.#start(runner));
      if (turn) await turn;
      if (this.#failure) throw this.#failure.error;
    }
    while (runners.some(({ wait }) => wait)) {
      const group = this.#nextGroup(runners);
      const waits = group.map(({ wait }) => wait);
      for (const [lane, runner] of group.entries()) {
        const wait = waits[lane];
        if (!wait) continue;
        runner.wait = undefined;
        await this.#turn(runner, () => wait.resume(resultOf(wait, lane, waits)));
        if (this.#failure) throw this.#failure.error;
      }
    }
  }

  #turn(runner: Runner, go: () => void): Promise<void> | undefined {
    this.current = runner;
    this.#paused = undefined;
    go();
    if (!runner.ended && !runner.wait) return new Promise((paused) => this.#paused = paused);
  }

  #start(runner: Runner): void {
    const end = (): void => {
      runner.ended = true;
      if (runner.wait) this.#failure ??= { error: this.#notAwaited(runner) };
      if (this.current === runner) this.#paused?.();
    };
    const fail = (error: unknown): void => {
      if (error instanceof BadAccess) runner.bad = error;
      else this.#failure ??= { error };
      end();
    };
    try {
      const result = runner.start();
      if (result instanceof Promise) result.then(end, fail);
      else end();
    } catch (error) {
      fail(error);
    }
  }

  /** A warp that can go on or, failing that, the whole block at its barrier. */
  #nextGroup(runners: readonly Runner[]): readonly Runner[] {
    const inWarp = runners.findIndex(({ wait }) => wait && wait.operation !== "sync");
    const start = inWarp - inWarp % WARP_SIZE;
    const group = inWarp < 0 ? runners : runners.slice(start, start + WARP_SIZE);
    const first = group.find(({ wait }) => wait)!;
    const { operation, place } = first.wait!;
    const astray = group.find(({ wait, fellThrough }) =>
      wait ? wait.operation !== operation || wait.place !== place : fellThrough
    );
    // After a bad index, that is the error, and the threads that remain may go where they like.
    if (!astray || runners.some(({ bad }) => bad)) return group;
    const at = ({ wait }: Runner): string =>
      `waits at ${wait!.place || `thread.${wait!.operation}()`}`;
    throw this.complain(
      `thread (${first.position.join(", ")}) ${at(first)}, and thread (${
        astray.position.join(", ")
      }) ` +
        `${astray.wait ? at(astray) : "ends without it"}. ` +
        `Every thread of a ${
          inWarp < 0 ? "block" : "warp"
        } must reach the same await, or return first`,
    );
  }
}

function resultOf(
  { operation, value, lane }: Wait,
  own: number,
  warp: readonly (Wait | undefined)[],
): unknown {
  const from = (lane: number): unknown => warp[lane] ? warp[lane].value : value;
  switch (operation) {
    case "sync":
      return undefined;
    case "shuffle":
      return from(lane);
    case "shuffleUp":
      return from(own - lane);
    case "shuffleDown":
      return from(own + lane);
    case "shuffleXor":
      return from(own ^ lane);
    case "any":
      return warp.some((wait) => wait?.value);
    case "all":
      return warp.every((wait) => !wait || wait.value);
    case "ballot":
      return warp.reduce((bits, wait, lane) => wait?.value ? bits + 2 ** lane : bits, 0);
  }
}
