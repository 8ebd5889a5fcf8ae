// A matrix product in tiles. The threads of a block share memory, so each value is fetched from the
// device's slower memory once for a block, instead of once for a thread.
import { constPtr, Context, f32, i32, kernel, ptr } from "@weft/cuda";

const TILE = 16;

// c = a b, for square matrices of side n. A body that waits for other threads is `async`.
const multiply = kernel(
  { a: constPtr(f32), b: constPtr(f32), c: ptr(f32), n: i32 },
  async ({ a, b, c, n }, thread) => {
    const tileA = thread.shared(f32, TILE * TILE), tileB = thread.shared(f32, TILE * TILE);
    const { x: column, y: row, local: { x, y } } = thread;
    let sum = 0;
    for (let start = 0; start < n; start += TILE) {
      // Each thread fetches one value of each tile. Past the matrix's edge it is 0.
      tileA[y * TILE + x] = row < n && start + x < n ? a[row * n + start + x] : 0;
      tileB[y * TILE + x] = column < n && start + y < n ? b[(start + y) * n + column] : 0;
      await thread.sync(); // the tiles are full
      for (let k = 0; k < TILE; k++) sum += tileA[y * TILE + k] * tileB[k * TILE + x];
      await thread.sync(); // and nobody needs them any more
    }
    if (row < n && column < n) c[row * n + column] = sum;
  },
  { uses: { TILE } },
);

using gpu = await Context.auto();
const n = gpu.emulated ? 50 : 2000;
// Small whole numbers, whose sums are exact.
const left = Float32Array.from({ length: n * n }, (_, i) => i % 7 - 3);
const right = Float32Array.from({ length: n * n }, (_, i) => i % 11 - 5);
using a = gpu.upload(left);
using b = gpu.upload(right);
using c = gpu.alloc(f32, n * n);

// Such a body runs in whole blocks, so the launch states them, and the last ones overhang.
const blocks = Math.ceil(n / TILE);
multiply.launch({ a, b, c, n }, { grid: [blocks, blocks], block: [TILE, TILE] });

const product = await c.read();
const diagonal = Array.from({ length: n }, (_, i) => {
  let sum = 0;
  for (let k = 0; k < n; k++) sum += left[i * n + k] * right[k * n + i];
  return sum;
});
const agrees = diagonal.every((sum, i) => sum === product[i * n + i]);
console.log("The diagonal is as JavaScript has it:", agrees); // true
