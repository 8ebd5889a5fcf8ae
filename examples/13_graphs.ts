// A graph records many launches once, and replays them for the host's cost of one.
import { constPtr, Context, f32, kernel, ptr } from "@weft/cuda";

// One step of heat spreading along a rod whose ends keep their temperatures.
const diffuse = kernel(
  { from: constPtr(f32), to: ptr(f32), rate: f32 },
  ({ from, to, rate }, { x }) => {
    const isEnd = x === 0 || x === from.length - 1;
    to[x] = isEnd ? from[x] : from[x] + rate * (from[x - 1] - 2 * from[x] + from[x + 1]);
  },
);

using gpu = await Context.auto();
using rod = gpu.upload(Float32Array.of(100, 0, 0, 0, 0));
using spare = gpu.alloc(f32, rod.length);

function twentySteps(rate: number): void {
  for (let pair = 0; pair < 10; pair++) {
    diffuse.launch({ from: rod, to: spare, rate }, { threads: rod.length });
    diffuse.launch({ from: spare, to: rod, rate }, { threads: rod.length });
  }
}

// Nothing runs yet. The graph keeps alive all that it uses.
using graph = gpu.stream.capture(() => twentySteps(0.05));
graph.launch();
console.log((await rod.read()).map(Math.round)); // 100, 48, 17, 4, 0

// The same calls with new arguments patch the graph in place.
graph.update(() => twentySteps(0.4));
for (let replay = 0; replay < 5; replay++) graph.launch();
console.log((await rod.read()).map(Math.round)); // 100, 75, 50, 25, 0
