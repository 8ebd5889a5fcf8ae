// N bodies: each star of a spinning disc pulls on every other. It writes their trails to
// n_bodies.png in the current folder.
import { constPtr, Context, f32, kernel, ptr, u32, vector } from "@weft/cuda";
import { Frame } from "@weft/cuda/image";
import { savePicture } from "@weft/cuda/video";

const DT = 0.01;
const SIDE = 400;
// A star is [x, y, vx, vy], which the GPU moves in one instruction.
const Star = vector(f32, 4);

const scatter = kernel({ stars: ptr(Star), seed: u32 }, ({ stars, seed }, thread) => {
  // `random` depends only on its arguments and the thread, so count up for each new number.
  const radius = Math.sqrt(thread.random(seed, 0)), angle = 2 * Math.PI * thread.random(seed, 1);
  const x = radius * Math.cos(angle), y = radius * Math.sin(angle);
  stars[thread.x] = [x, y, -y, x];
});

const move = kernel({ from: constPtr(Star), to: ptr(Star) }, ({ from, to }, thread) => {
  let [x, y, vx, vy] = from[thread.x];
  for (const [otherX, otherY] of from) {
    const dx = otherX - x, dy = otherY - y;
    // The 0.01 softens close passes, and spares a star from dividing by its distance from itself.
    const squared = dx * dx + dy * dy + 0.01;
    const pull = DT / (from.length * squared * Math.sqrt(squared));
    vx += pull * dx;
    vy += pull * dy;
  }
  to[thread.x] = [x + DT * vx, y + DT * vy, vx, vy];
}, { uses: { DT } });

const expose = kernel({ stars: constPtr(Star), film: ptr(u32) }, ({ stars, film }, thread) => {
  const [x, y] = stars[thread.x].map((value) => Math.floor(SIDE * (0.5 + value / 2.5)));
  // Two stars may land on one pixel at once, where `+=` would lose one.
  if (x >= 0 && x < SIDE && y >= 0 && y < SIDE) thread.atomicAdd(film, y * SIDE + x, 1);
}, { uses: { SIDE } });

using gpu = await Context.auto();
const threads = gpu.emulated ? 80 : 4096;
using stars = gpu.alloc(f32, 4 * threads);
using spare = gpu.alloc(f32, 4 * threads);
using film = gpu.alloc(u32, SIDE * SIDE).fill(0);

scatter.launch({ stars, seed: 1 }, { threads });
const before = await stars.read();
for (let step = 0; step < 100; step++) {
  const [from, to] = step % 2 === 0 ? [stars, spare] : [spare, stars];
  move.launch({ from, to }, { threads });
  expose.launch({ stars: to, film }, { threads });
}

/** The angular momentum, which gravity cannot change. */
function spin(all: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < all.length; i += 4) sum += all[i] * all[i + 3] - all[i + 1] * all[i + 2];
  return sum;
}
console.log("Share of spin kept:", (spin(await stars.read()) / spin(before)).toFixed(3)); // 1.000

const halfBright = Math.sqrt(threads) / 16;
const grey = Uint8Array.from(await film.read(), (hits) => 255 * hits / (hits + halfBright));
const picture = Frame.fromBytes({ width: SIDE, height: SIDE, pixelFormat: "gray" }, grey);
await savePicture(picture, "n_bodies.png", { backend: "cpu", force: true });
console.log(`Wrote n_bodies.png, with ${threads} stars`);
