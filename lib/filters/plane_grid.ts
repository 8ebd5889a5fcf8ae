// Stacks the blocks of a frame's planes into one launch. Mirrors ptx/plane_grid.cuh.
import { array, i32, struct } from "../cuda/types/parameters.ts";

/** Kernels take this many planes, whatever the format has. */
export const MAX_PLANES = 4;

/** `struct PlaneGrid`. */
export const planeGridParam = struct({ firstBlockRow: array(i32, MAX_PLANES) });

/** The launch grid and the kernel's argument, from each plane's blocks across and down. */
export function stackPlanes(
  blocks: readonly (readonly [across: number, down: number])[],
): { size: [number, number]; param: { firstBlockRow: number[] } } {
  const firstBlockRow: number[] = [];
  let rows = 0;
  for (let plane = 0; plane < MAX_PLANES; plane++) {
    firstBlockRow.push(rows);
    rows += blocks[plane]?.[1] ?? 0;
  }
  return { size: [Math.max(...blocks.map(([across]) => across)), rows], param: { firstBlockRow } };
}

/** One argument for each of the kernel's planes. Those that the format lacks repeat the first. */
export function forEachPlaneSlot<T>(planes: number, argument: (plane: number) => T): T[] {
  const slots: T[] = [];
  for (let plane = 0; plane < MAX_PLANES; plane++) {
    slots.push(plane < planes ? argument(plane) : slots[0]!);
  }
  return slots;
}
