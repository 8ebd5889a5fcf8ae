// Shared memory, barriers, warps and atomics.
import { emulator } from "../../lib/emulator/mod.ts";
import { constPtr, Context, f32, f64, i32, kernel, ptr, type Thread, u32 } from "../../mod.ts";
import { assert } from "../support/assert.ts";
import { deviceTest } from "../support/devices.ts";
import { sameAsReference } from "./support.ts";

const TILE = 8;
const product = kernel(
  { a: constPtr(f32), b: constPtr(f32), c: ptr(f32), n: i32 },
  async ({ a, b, c, n }, thread) => {
    const left = thread.shared(f32, TILE * TILE), right = thread.shared(f32, TILE * TILE);
    const { x, y } = thread.local;
    let sum = 0;
    for (let start = 0; start < n; start += TILE) {
      left[y * TILE + x] = a[thread.y * n + start + x];
      right[y * TILE + x] = b[(start + y) * n + thread.x];
      await thread.sync();
      for (let k = 0; k < TILE; k++) sum += left[y * TILE + k] * right[k * TILE + x];
      await thread.sync();
    }
    c[thread.y * n + thread.x] = sum;
  },
  { uses: { TILE } },
);

deviceTest(
  "a tiled product is right, and its proof of good indexes is for its own block",
  async (gpu) => {
    const n = 16, shape = { grid: [2, 2], block: [TILE, TILE] };
    const [a, b] = [3, 5].map((step) =>
      Float32Array.from({ length: n * n }, (_, i) => i * step % 7)
    );
    const expected = a.map((_, i) =>
      b.reduce((sum, v, j) => j % n === i % n ? sum + v * a[i - i % n + (j / n | 0)] : sum, 0)
    );
    const args = { a: gpu.upload(a), b: gpu.upload(b), c: gpu.alloc(f32, n * n), n };
    product.launch(args, shape);
    assert.deepEqual(await args.c.read(), expected);
    const c = new Float32Array(n * n);
    await product.reference({ a, b, c, n }, shape);
    assert.deepEqual(c, expected);

    product.launch(args, { grid: 1, block: [TILE, TILE + 1] });
    await assert.rejects(
      gpu.done(),
      /Index 64 is outside left, whose length is 64, for thread \(0, 8, 0\)/,
    );
    assert.throws(
      () => product.launch(args, { threads: [n, n] }),
      /synchronises, so give \{ grid, block \}/,
    );
    await assert.rejects(product.reference({ a, b, c, n }, { threads: 4 }), /synchronises/);
  },
);

deviceTest("shared memory starts as zeros, also past 48 KiB", async (gpu) => {
  for (const LENGTH of [5, 20_000]) {
    const { out } = await sameAsReference(
      gpu,
      { out: ptr(i32) },
      async ({ out }, thread) => {
        const counts = thread.shared(i32, LENGTH);
        thread.atomicAdd(counts, LENGTH - 1 - (thread.x & 1), thread.x);
        await thread.sync();
        if (thread.local.x === 0) out[thread.block.x] = counts[LENGTH - 1] + counts[0];
      },
      { out: new Int32Array(3) },
      { grid: 3, block: 4 },
      { uses: { LENGTH } },
    );
    assert.deepEqual([...out], [2, 10, 18]);
  }
  const greedy = kernel(
    { out: ptr(f64) },
    ({ out }, thread) => void (out[0] = thread.shared(f64, 1e6)[1]),
  );
  assert.throws(
    () => greedy.launch({ out: gpu.alloc(f64, 1) }, { threads: 1 }),
    /take 8000000 bytes/,
  );
});

deviceTest("shuffles and votes count only the lanes that have not returned", async (gpu) => {
  const warpSum = async (thread: Thread, value: number) => {
    for (let mask = 16; mask > 0; mask >>= 1) value += await thread.shuffleXor(value, mask);
    return value;
  };
  const { out } = await sameAsReference(
    gpu,
    { out: ptr(f64) },
    async ({ out }, thread) => {
      const at = 6 * thread.x;
      out[at] = await warpSum(thread, thread.x + 0.1);
      if (thread.x % 5 === 4) return;
      out[at + 1] = await thread.shuffleDown(thread.x, 1);
      out[at + 2] = await thread.shuffleUp(thread.x, 2) + await thread.shuffle(thread.x, 31);
      out[at + 3] = await thread.ballot(thread.x % 2 === 1);
      out[at + 4] = +await thread.all(thread.x % 5 < 4) + 2 * +await thread.any(thread.x === 33);
      await thread.sync();
      out[at + 5] = thread.lane;
    },
    { out: new Float64Array(6 * 40) },
    { grid: 1, block: 40 },
    { uses: { warpSum } },
  );
  const oddAndLive = 0b10001010101000101010100010101010;
  assert.deepEqual([...out.subarray(6 * 3 + 1, 6 * 3 + 5)], [3, 1 + 31, oddAndLive, 1]);
});

deviceTest("every atomic does what the reference does", async (gpu) => {
  const args = {
    i: Int32Array.of(0, 0, 0, 0, -1, 0, 0, 7, 7),
    u: Uint32Array.of(5, 5, 5),
    f: Float32Array.of(0, 0, 0, 0),
    d: Float64Array.of(0, 9, 1.5),
  };
  const { i, u, f } = await sameAsReference(
    gpu,
    { i: ptr(i32), u: ptr(u32), f: ptr(f32), d: ptr(f64) },
    ({ i, u, f, d }, thread) => {
      const { x } = thread;
      thread.atomicAdd(i, 0, x);
      thread.atomicSub(i, 1, x);
      thread.atomicMin(i, 2, 3 - x);
      thread.atomicMax(i, 3, x - 3);
      thread.atomicAnd(i, 4, ~(1 << x % 8));
      thread.atomicOr(i, 5, x);
      thread.atomicXor(i, 6, x * x);
      if (thread.atomicExchange(i, 7, 1) === 7) {
        thread.atomicAdd(u, 0, 1);
      }
      if (thread.atomicCompareExchange(i, 8, 7, 2) === 7) thread.atomicAdd(u, 0, 10);
      thread.atomicMax(u, 1, -x);
      thread.atomicSub(u, 2, 1);
      thread.atomicAdd(f, 0, x / 4);
      thread.atomicMin(f, 1, 0.5 - x);
      thread.atomicMax(f, 2, x === 9 ? NaN : x);
      thread.atomicCompareExchange(f, 3, 0, 0.25);
      thread.atomicSub(d, 0, x / 4);
      thread.atomicMax(d, 1, x / 3);
      thread.atomicExchange(d, 2, 0.1);
    },
    args,
    { threads: 100 },
  );
  assert.deepEqual([i[0], i[2], u[0], u[1], ...f], [
    4950,
    -96,
    16,
    2 ** 32 - 1,
    1237.5,
    -98.5,
    NaN,
    0.25,
  ]);
});

const apart: Record<string, (args: object, thread: Thread) => Promise<void>> = {
  "some threads pass a barrier by": async (_, thread) => {
    if (thread.x < 40) await thread.sync();
  },
  "warps wait at different barriers": async (_, thread) => {
    if (thread.x < 32) await thread.sync();
    else await thread.sync();
  },
  "lanes wait at different shuffles": async (_, thread) => {
    if (thread.lane < 16) await thread.shuffle(1, 0);
    else await thread.shuffle(2, 0);
  },
  "some lanes pass a shuffle by": async (_, thread) => {
    if (thread.lane < 16) await thread.shuffle(thread.x, 0);
  },
};

for (const [name, body] of Object.entries(apart)) {
  Deno.test(`reference and the emulator throw where ${name}`, async () => {
    const shape = { grid: 1, block: 64 };
    await assert.rejects(kernel({}, body).reference({}, shape), /must reach the same await/);
    using gpu = Context.open({ driver: emulator() });
    kernel({}, body).launch({}, { ...shape, stream: gpu.stream });
    await assert.rejects(gpu.done(), /never reaches/);
  });
}
