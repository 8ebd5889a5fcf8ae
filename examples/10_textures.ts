// A texture enlarges a 2x2 picture, with the hardware's bilinear filter, into pitched rows.
import { Context, f32, i32, kernel, ptr, texture } from "@weft/cuda";

const stretch = kernel(
  { source: texture, out: ptr(f32), stride: i32 },
  ({ source, out, stride }, { x, y, size }) => {
    // A sample has four channels, and this picture has only the first.
    const [value] = source.sample((x + 0.5) / size.x, (y + 0.5) / size.y);
    out[y * stride + x] = value;
  },
);

using gpu = await Context.auto();
using picture = gpu.allocArray(f32, { width: 2, height: 2 }).write(Float32Array.of(0, 4, 8, 12));
using source = gpu.createTexture(picture, {
  filter: "linear",
  address: "clamp",
  normalizedCoordinates: true,
});

// Each row is padded to an aligned length: `stride` elements, or `pitch` bytes.
using rows = gpu.allocPitched(f32, 4, 4);
stretch.launch({ source, out: rows.data, stride: rows.stride }, { threads: [4, 4] });

const pixels = await rows.read(); // without the padding
console.log(pixels.subarray(0, 4)); // 0, 1, 3, 4
console.log(pixels.subarray(4, 8)); // 2, 3, 5, 6
console.log(pixels.subarray(8, 12)); // 6, 7, 9, 10
console.log(pixels.subarray(12)); // 8, 9, 11, 12
