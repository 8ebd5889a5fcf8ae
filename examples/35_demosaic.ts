// Demosaic a picture by each method, and score each against the scene that the sensor saw.
//   deno run -A examples/35_demosaic.ts
import { Frame } from "@weft/cuda/image";
import { demosaic, processPicture } from "@weft/cuda/video";

// Fence posts that get closer together, which is where methods differ.
const size = { width: 256, height: 64 };
const tint = [1, 0.8, 0.6];
const scene = (x: number, channel: number) => tint[channel] * (130 + 100 * Math.cos(x * x / 300));

// An RGGB sensor measures one colour at each pixel.
const mosaic = Frame.alloc({ ...size, pixelFormat: "gray" });
const { data, stride } = mosaic.planes[0];
for (let y = 0; y < size.height; y++) {
  for (let x = 0; x < size.width; x++) data[y * stride + x] = Math.round(scene(x, x % 2 + y % 2));
}

for (const method of ["9-3-3-1", "bilinear", "malvar", "hamilton-adams"] as const) {
  const rgb = (await processPicture(mosaic, [demosaic({ pattern: "rggb", method })])).bytes();
  const squaredError = rgb.reduce(
    (sum, code, i) => sum + (code - scene(Math.floor(i / 3) % size.width, i % 3)) ** 2,
    0,
  );
  const decibels = 10 * Math.log10(255 ** 2 * rgb.length / squaredError);
  console.log(`${method.padEnd(15)} ${decibels.toFixed(1)} dB`);
}
