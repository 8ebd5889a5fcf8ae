// A first kernel: y += a * x. Run any example with `deno run -A examples/01_first_kernel.ts`.
import { constPtr, Context, f32, kernel, ptr } from "@weft/cuda";

// The parameters, and then what each thread does. In the body, a pointer is a typed array.
const saxpy = kernel({ a: f32, x: constPtr(f32), y: ptr(f32) }, ({ a, x, y }, thread) => {
  y[thread.x] += a * x[thread.x];
});

// The GPU or, where there is none, the emulator. `using` frees a thing at the end of its block.
using gpu = await Context.auto();
using x = gpu.upload(Float32Array.of(1, 2, 3));
using y = gpu.upload(Float32Array.of(4, 5, 6));

// A launch only queues the kernel. Reading waits for it, without blocking the event loop.
saxpy.launch({ a: 2, x, y }, { threads: y.length });
console.log(await y.read()); // 6, 9, 12
