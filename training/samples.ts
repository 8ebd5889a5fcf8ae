// Writes a file of tiles for each episode, on every core:
// `deno run -A training/samples.ts deinterlace|denoise FOOTAGE SAMPLES EPISODES SEED [--cpu]`.
import { readFootage } from "./footage.ts";
import { TRAINING } from "./sources.ts";
import type { Order } from "./worker.ts";

const [filter, footageFolder, folder, episodes, seed, where] = Deno.args;
if ((filter !== "deinterlace" && filter !== "denoise") || !seed) {
  throw new TypeError("Give deinterlace or denoise, then FOOTAGE SAMPLES EPISODES SEED");
}

await Deno.mkdir(folder!, { recursive: true });
const footage = await Promise.all(
  TRAINING.map((_, index) => readFootage(`${footageFolder}/training/${index}.mkv`)),
);
const seeds = Array.from({ length: Number(episodes) }, (_, index) => Number(seed) * 1e6 + index);
const cores = navigator.hardwareConcurrency;
for (let core = 0; core < cores; core++) {
  const order: Order = {
    filter,
    footage,
    folder: folder!,
    usesGpu: where !== "--cpu",
    seeds: seeds.filter((_, i) => i % cores === core),
  };
  new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }).postMessage(order);
}
