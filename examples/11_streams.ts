// Pieces of one job on two streams, so that one piece's copies overlap the other's kernel.
import { Context, f32, kernel, ptr } from "@weft/cuda";

const double = kernel({ x: ptr(f32) }, ({ x }, thread) => {
  x[thread.x] *= 2;
});

using gpu = await Context.auto();

// Only copies to and from pinned memory are queued without making the script wait.
const n = 2 ** 14;
using host = gpu.allocPinned(f32, 4 * n);
host.array.set(host.array.map((_, index) => index));

using even = gpu.createStream();
using odd = gpu.createStream();
for (const [index, stream] of [even, odd, even, odd].entries()) {
  const piece = host.array.subarray(index * n, (index + 1) * n);
  // From the stream's pool. It is disposed of at once, and freed when its work has run.
  using x = stream.alloc(f32, n);
  stream.copy({ from: piece, to: x });
  double.launch({ x }, { threads: n, stream });
  stream.copy({ from: x, to: piece });
}

await Promise.all([even.done(), odd.done()]);
console.log([host.array.at(1), host.array.at(-1)]); // 2, 131070
