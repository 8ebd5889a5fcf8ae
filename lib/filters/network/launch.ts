// Launches ptx/network.cu, once for each layer.
import builds from "../../../ptx/generated/network.ts";
import type { Context } from "../../cuda/context.ts";
import type { DeviceBuffer } from "../../cuda/memory/buffer.ts";
import { f16, f32, i32, optional, ptr, struct } from "../../cuda/types/parameters.ts";
import { loadBuild } from "../../kernels/builds.ts";
import { CHANNELS, type Extent, halved, HEAD, LAYER_WEIGHTS, LAYERS } from "./layers.ts";

const TILE = { width: 32, height: 8 };
const THREADS = 128;

const gridParam = struct({ pieces: optional(ptr(f16)), width: i32, height: i32 });
const layerParam = struct({
  from: gridParam,
  plus: gridParam,
  to: gridParam,
  weights: ptr(f16),
  head: ptr(f16),
  outputs: ptr(f32),
  isFirst: i32,
  halves: i32,
});

type Halves = DeviceBuffer<typeof f16>;

/** Queues the network for inputs of at most the `largest` extent. `alloc` gives its memory. */
export async function networkOnDevice(
  gpu: Context,
  alloc: (length: number) => Halves,
  weights: Float16Array,
  largest: Extent,
): Promise<(inputs: Halves, outputs: DeviceBuffer<typeof f32>, extent: Extent) => void> {
  const kernel = (await loadBuild(gpu, builds)).kernel("network_layer", { layer: layerParam });
  const all = alloc(weights.length);
  gpu.stream.copy({ from: weights, to: all });
  const layerWeights = LAYERS.map((_, layer) => all.view(layer * LAYER_WEIGHTS));
  const head = all.view(HEAD);
  // The last layer's result goes straight to the outputs.
  const stores = LAYERS.slice(0, -1).map(({ level }) => {
    const { width, height } = halved(largest, level);
    return alloc(width * height * CHANNELS);
  });

  return (inputs, outputs, extent) => {
    const results = LAYERS.map(({ level }, layer) => (
      { pieces: stores[layer] ?? null, ...halved(extent, level) }
    ));
    LAYERS.forEach(({ level, from, plus }, index) => {
      const to = results[index]!;
      const layer = {
        from: from === undefined ? { ...to, pieces: inputs } : results[from]!,
        plus: plus === undefined ? { ...to, pieces: null } : results[plus]!,
        to,
        weights: layerWeights[index]!,
        head,
        outputs,
        isFirst: Number(from === undefined),
        halves: Number(from !== undefined && LAYERS[from]!.level < level),
      };
      const grid = [Math.ceil(to.width / TILE.width), Math.ceil(to.height / TILE.height)] as const;
      kernel.launch({ layer }, { grid, block: THREADS });
    });
  };
}
