// Everyday kernels in TypeScript, with every index checked. baselines/typescript_twins.cu has each
// in CUDA C.
import { constPtr, f32, i32, kernel, ptr } from "../../mod.ts";

export const TILE = 16;

export const noise = kernel({ out: ptr(f32), seed: i32 }, ({ out, seed }, thread) => {
  out[thread.x] = thread.random(seed);
});

export const saxpy = kernel(
  { a: f32, x: constPtr(f32), y: ptr(f32), n: i32 },
  ({ a, x, y }, thread) => {
    y[thread.x]! += a * x[thread.x]!;
  },
);

export const stencil = kernel(
  { from: constPtr(f32), to: ptr(f32), n: i32 },
  ({ from, to, n }, { x, y }) => {
    if (x < 1 || y < 1 || x >= n - 1 || y >= n - 1) return;
    const i = y * n + x;
    to[i] = 0.2 * (from[i]! + from[i - 1]! + from[i + 1]! + from[i - n]! + from[i + n]!);
  },
);

export const mandelbrot = kernel(
  { counts: ptr(i32), n: i32, limit: i32 },
  ({ counts, n, limit }, { x, y }) => {
    const cx = 3 * (x / n) - 2, cy = 3 * (y / n) - 1.5;
    let re = 0, im = 0, count = 0;
    while (count < limit && re * re + im * im < 4) {
      [re, im] = [re * re - im * im + cx, 2 * re * im + cy];
      count++;
    }
    counts[y * n + x] = count;
  },
);

export const matmul = kernel(
  { a: constPtr(f32), b: constPtr(f32), c: ptr(f32), n: i32 },
  async ({ a, b, c, n }, thread) => {
    const left = thread.shared(f32, TILE * TILE), right = thread.shared(f32, TILE * TILE);
    const { x, y } = thread.local;
    let sum = 0;
    for (let start = 0; start < n; start += TILE) {
      left[y * TILE + x] = a[thread.y * n + start + x]!;
      right[y * TILE + x] = b[(start + y) * n + thread.x]!;
      await thread.sync();
      for (let k = 0; k < TILE; k++) sum += left[y * TILE + k]! * right[k * TILE + x]!;
      await thread.sync();
    }
    c[thread.y * n + thread.x] = sum;
  },
  { uses: { TILE } },
);
