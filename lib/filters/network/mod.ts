import type { Checkpoint } from "../../base/checkpoint.ts";
import { f16, type f32 } from "../../cuda/types/parameters.ts";
import type { Machine, Memory } from "../passes/machine.ts";
import { networkOnDevice } from "./launch.ts";
import type { Extent } from "./layers.ts";
import { networkOnHost } from "./reference.ts";

/** Fills `outputs` from `inputs`. layers.ts says how each is stored. */
export type Network = (
  inputs: Memory<typeof f16>,
  outputs: Memory<typeof f32>,
  extent: Extent,
  breathe?: Checkpoint,
) => void | Promise<void>;

/** A network on one machine, for inputs of at most the `largest` extent. */
export async function startNetwork<F>(
  machine: Machine<F>,
  weights: Float16Array,
  largest: Extent,
): Promise<Network> {
  const { gpu } = machine;
  if (!gpu) return networkOnHost(weights, largest) as Network;
  const alloc = (length: number) => machine.alloc(f16, length) as never;
  return await networkOnDevice(gpu, alloc, weights, largest) as Network;
}
