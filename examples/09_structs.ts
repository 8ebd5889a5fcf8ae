// Structs and vectors by value. A kernel sees objects and tuples, which Weft lays out as C does.
import { Context, f32, f64, kernel, ptr, struct, vector } from "@weft/cuda";

const Point = vector(f32, 2);
const Spring = struct({ anchor: Point, stiffness: f32, seconds: f64 });
console.log("Bytes:", Spring.size); // 24
console.log("Members at:", Spring.offsets); // 0, 8, 16

const pull = kernel({ points: ptr(Point), spring: Spring }, ({ points, spring }, thread) => {
  const [x, y] = points[thread.x], [toX, toY] = spring.anchor;
  const share = spring.stiffness * spring.seconds;
  // An element is read and written whole.
  points[thread.x] = [x + share * (toX - x), y + share * (toY - y)];
});

using gpu = await Context.auto();
using points = gpu.upload(Float32Array.of(0, 0, 30, 40));

// Each point goes half way to the anchor.
pull.launch({ points, spring: { anchor: [10, 20], stiffness: 2, seconds: 0.25 } }, { threads: 2 });
console.log(await points.read()); // 5, 10, 20, 30
