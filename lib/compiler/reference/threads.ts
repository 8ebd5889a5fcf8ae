// A whole launch as JavaScript: the `thread` that each call of the body gets.
import type { LaunchShape } from "../../cuda/code/launch_shape.ts";
import { type ElementType, scalarOf, u8 } from "../../cuda/types/parameters.ts";
import { elementOf, hostArray } from "../../cuda/types/scalars.ts";
import type { BadIndex } from "../bad_index.ts";
import type { Axes } from "../body_types.ts";
import type { AtomicOperation } from "../form.ts";
import { ATOMICS, SHUFFLES, VOTES } from "../lower/thread.ts";
import { uniform } from "../random.ts";
import { checkIndex, elementsIn, stored, unguarded } from "./arrays.ts";
import { type Block, Runner } from "./block.ts";

const CHANGES: Record<AtomicOperation, (old: number, a: number, b: number) => number> = {
  add: (old, value) => old + value,
  sub: (old, value) => old - value,
  min: (old, value) => Math.min(old, value),
  max: (old, value) => Math.max(old, value),
  and: (old, value) => old & value,
  or: (old, value) => old | value,
  xor: (old, value) => old ^ value,
  exchange: (_, value) => value,
  compareExchange: (old, expected, value) => Object.is(old, expected) ? value : old,
};

const axes = ([x, y, z]: readonly number[]): Axes => ({ x: x!, y: y!, z: z! });

/** The three coordinates of the `index`th of `sizes`, counted along x first. */
function coordinates(index: number, [width, height]: readonly number[]): number[] {
  return [
    index % width!,
    Math.floor(index / width!) % height!,
    Math.floor(index / (width! * height!)),
  ];
}

/** What all the threads of a launch have alike. `shared` holds the running block's arrays. */
function common(block: Block, shape: LaunchShape, shared: object[], guarded: boolean): object {
  const atomics = Object.entries(ATOMICS).map(([name, operation]) => {
    return [name, (array: Float64Array, index: number, a: number, b = 0): number => {
      checkIndex(array, index);
      const type = elementOf(unguarded.get(array) ?? array)!;
      const old = array[index]!;
      array[index] = CHANGES[operation](old, stored(type, a), b);
      return old;
    }];
  });
  const waits = (["sync", ...SHUFFLES, ...VOTES] as const).map((name) => {
    return [name, (value?: unknown, lane?: number) => block.wait(name, value, lane)];
  });
  return {
    ...Object.fromEntries([...atomics, ...waits]),
    size: axes(shape.threads),
    blockSize: axes(shape.block),
    gridSize: axes(shape.grid),
    f64: (x: number): number => +x,
    random: (seed: number, counter = 0): number => {
      return uniform(seed, counter, ...block.current.position as [number, number, number]);
    },
    shared(type: ElementType, length: number): object {
      const data = () => hostArray(scalarOf(type) ?? u8, new ArrayBuffer(length * type.size));
      return shared[block.current.sharedArrays++] ??= elementsIn(data(), type, undefined, guarded);
    },
  };
}

/** Runs every thread, and gives the bad index of the first that has one, by z, y and then x. */
export async function runThreads(
  block: Block,
  shape: LaunchShape,
  guarded: boolean,
  body: (thread: object) => unknown,
): Promise<BadIndex | undefined> {
  const { grid, block: sides, threads } = shape;
  const shared: object[] = [];
  const prototype = common(block, shape, shared, guarded);
  const locals = Array.from(
    { length: sides[0]! * sides[1]! * sides[2]! },
    (_, i) => coordinates(i, sides),
  );
  const rank = ([x, y, z]: readonly number[]): number => (z! * threads[1]! + y!) * threads[0]! + x!;
  let first: BadIndex | undefined;
  for (let index = 0; index < grid[0]! * grid[1]! * grid[2]!; index++) {
    const place = coordinates(index, grid);
    const corner = place.map((at, axis) => at * sides[axis]!);
    if (first && rank(corner) > rank(first.thread)) continue;
    const runners = locals.flatMap((local, inBlock) => {
      const position = corner.map((start, axis) => start + local[axis]!);
      if (position.some((at, axis) => at >= threads[axis]!)) return [];
      const own = { ...axes(position), local: axes(local), block: axes(place), lane: inBlock % 32 };
      return new Runner(position, () => body(Object.assign(Object.create(prototype), own)));
    });
    shared.length = 0;
    await block.run(runners);
    const { bad, position: thread } = runners.find(({ bad }) => bad) ?? {};
    if (bad && (!first || rank(thread!) < rank(first.thread))) first = { ...bad, thread: thread! };
  }
  return first;
}
