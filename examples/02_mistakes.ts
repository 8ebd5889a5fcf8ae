// Mistakes that would corrupt memory in C. Each is an error that says what went wrong.
import { constPtr, Context, f32, f64, kernel, ptr } from "@weft/cuda";

async function attempt(mistake: () => unknown): Promise<void> {
  try {
    await mistake();
  } catch (error) {
    console.log(`${error}\n`);
  }
}

const differences = kernel({ x: constPtr(f32), y: ptr(f32) }, ({ x, y }, thread) => {
  y[thread.x] = x[thread.x + 1] - x[thread.x];
});

using gpu = await Context.auto();
using x = gpu.upload(Float32Array.of(1, 4, 9, 16));
using y = gpu.alloc(f32, 4).fill(0);

// A wrong argument throws before anything is queued.
using doubles = gpu.alloc(f64, 4);
// @ts-expect-error: `deno check` and your editor catch this one too
await attempt(() => differences.launch({ x, y: doubles }, { threads: 3 }));

// The fourth thread reads past the end. That touches no memory, and the next wait throws.
differences.launch({ x, y }, { threads: 4 });
await attempt(() => y.read());

// The context carries on.
differences.launch({ x, y }, { threads: 3 });
console.log(await y.view(0, 3).read(), "\n"); // 3, 5, 7

// What cannot be compiled is refused at the first launch. This body names a variable from outside.
const GAIN = 10;
const forgetful = kernel({ y: ptr(f32) }, ({ y }, thread) => {
  y[thread.x] *= GAIN;
});
await attempt(() => forgetful.launch({ y }, { threads: 3 }));

const amplify = kernel({ y: ptr(f32) }, ({ y }, thread) => {
  y[thread.x] *= GAIN;
}, { uses: { GAIN } });
amplify.launch({ y }, { threads: 3 });
console.log(await y.view(0, 3).read()); // 30, 50, 70
