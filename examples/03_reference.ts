// A kernel's body is still a function. `reference` calls it for each thread, on typed arrays and
// with no device, so you can test it, log from it, or stop in it with `deno run --inspect-brk`.
import { constPtr, Context, f32, kernel, ptr } from "@weft/cuda";

// Tables and helpers are plain TypeScript too. `uses` hands them to the compiler.
const WEIGHTS = [0.25, 0.5, 0.25];
const clamp = (index: number, length: number) => Math.min(Math.max(index, 0), length - 1);

const blur = kernel({ from: constPtr(f32), to: ptr(f32) }, ({ from, to }, thread) => {
  let sum = 0;
  for (let tap = 0; tap < WEIGHTS.length; tap++) {
    sum += WEIGHTS[tap] * from[clamp(thread.x + tap - 1, from.length)];
  }
  to[thread.x] = sum;
}, { uses: { WEIGHTS, clamp } });

const signal = Float32Array.of(0, 8, 0, 0, 4);
const expected = new Float32Array(signal.length);
await blur.reference({ from: signal, to: expected }, { threads: signal.length });
console.log("JavaScript:", expected); // 2, 4, 2, 1, 3

// The device works in 32 bits where JavaScript has 64, so other inputs may differ by a rounding.
using gpu = await Context.auto();
using from = gpu.upload(signal);
using to = gpu.alloc(f32, signal.length);
blur.launch({ from, to }, { threads: signal.length });
console.log("Device:    ", await to.read()); // 2, 4, 2, 1, 3

// What the driver is given, with your statements as comments.
if (Deno.args.includes("--ptx")) console.log(blur.ptx);
