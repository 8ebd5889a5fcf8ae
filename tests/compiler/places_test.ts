// A kernel in TypeScript works wherever others do.
import { emulator } from "../../lib/emulator/mod.ts";
import { Context, f32, kernel, ptr, vector } from "../../mod.ts";
import { assert } from "../support/assert.ts";
import { deviceTest } from "../support/devices.ts";

const add = kernel({ x: ptr(f32), amount: f32 }, ({ x, amount }, thread) => {
  x[thread.x] += amount;
});

deviceTest("one kernel runs on several contexts and streams, in order", async (gpu) => {
  using other = Context.open({ driver: emulator() });
  const [x, y] = [gpu, other].map((context) => context.alloc(f32, 2).fill(0));
  for (const stream of [gpu.createStream(), gpu.createStream(), undefined]) {
    add.launch({ x, amount: 1 }, { threads: 2, stream });
    add.launch({ x: y, amount: 2 }, { grid: 2, block: 1 });
  }
  assert.deepEqual([...await x.read(), ...await y.read()], [3, 3, 6, 6]);
  assert.throws(
    () => add.launch({ x: y, amount: 1 }, { threads: 2, stream: gpu.stream }),
    /another context/,
  );
});

deviceTest("a kernel can be compiled while a graph is being captured", async (gpu) => {
  const x = gpu.alloc(f32, 2).fill(0);
  using graph = gpu.stream.capture(() => add.launch({ x, amount: 5 }, { threads: 2 }));
  graph.launch();
  graph.launch();
  assert.deepEqual([...await x.read()], [10, 10]);
});

deviceTest("no threads is no work, and too many are refused", async (gpu) => {
  const x = gpu.alloc(f32, 0);
  add.launch({ x, amount: 1 }, { threads: 0 });
  await gpu.done();
  assert.throws(
    () => add.launch({ x, amount: 1 }, { threads: 2 ** 31 }),
    /each side is at most 2147483647/,
  );
  assert.throws(() => add.launch({ x, amount: 1 }, { grid: 1, block: 2048 }), /block.x must be/);
  const pairs = kernel({ x: ptr(vector(f32, 2)) }, () => {});
  assert.throws(
    () => pairs.launch({ x: gpu.alloc(f32, 3) }, { threads: 1 }),
    /whole elements of vector/,
  );
});
