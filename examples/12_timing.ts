// Timing on the device's own clock. A launch returns at once, so the host's clock would mislead.
import { constPtr, Context, f32, kernel, ptr } from "@weft/cuda";

const saxpy = kernel({ a: f32, x: constPtr(f32), y: ptr(f32) }, ({ a, x, y }, thread) => {
  y[thread.x] += a * x[thread.x];
});

using gpu = await Context.auto();
const n = gpu.emulated ? 2 ** 14 : 2 ** 25;
using x = gpu.alloc(f32, n).fill(1);
using y = gpu.alloc(f32, n).fill(0);
const run = () => saxpy.launch({ a: 2, x, y }, { threads: n });
run(); // the first launch also compiles the kernel

const milliseconds = await gpu.time(run);
const moved = 3 * x.byteLength; // two reads and a write
console.log(`${gpu.device.name}: ${(moved / milliseconds / 1e6).toFixed(3)} GB/s`);

// `gpu.time` is made of two events, which can mark any points on any stream.
using start = gpu.createEvent({ timing: true });
using end = gpu.createEvent({ timing: true });
start.record();
for (let count = 0; count < 10; count++) run();
await end.record().done();
console.log(`Ten launches: ${end.millisecondsSince(start).toFixed(2)} ms`);
