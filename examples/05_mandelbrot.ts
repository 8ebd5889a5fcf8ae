// The Mandelbrot set, with a thread for each pixel. It writes mandelbrot.png in the current folder.
import { Context, f32, kernel, ptr, u8, vector } from "@weft/cuda";
import { Frame } from "@weft/cuda/image";
import { savePicture } from "@weft/cuda/video";

const LIMIT = 100;

/** How many turns of z = z * z + c it takes to leave a circle, with a fraction to hide the bands. */
function escapeTime(re: number, im: number): number {
  let [x, y] = [0, 0];
  for (let turn = 0; turn < LIMIT; turn++) {
    [x, y] = [x * x - y * y + re, 2 * x * y + im];
    if (x * x + y * y > 256) return turn + 1 - Math.log2(Math.log2(x * x + y * y) / 8);
  }
  return LIMIT;
}

const mandelbrot = kernel(
  { pixels: ptr(vector(u8, 4)), centre: vector(f32, 2), span: f32 },
  ({ pixels, centre, span }, { x, y, size }) => {
    const step = span / size.x;
    const turns = escapeTime(
      centre[0] + (x - size.x / 2) * step,
      centre[1] - (y - size.y / 2) * step,
    );
    const glow = turns < LIMIT ? Math.min(turns / 40, 1) : 0;
    pixels[y * size.x + x] = [255 * glow ** 2, 235 * glow, 200 * Math.sqrt(glow), 255];
  },
  { uses: { LIMIT, escapeTime } },
);

using gpu = await Context.auto();
const [width, height] = gpu.emulated ? [400, 300] : [2400, 1800];

// A pointer to vectors takes a buffer of their scalars: here red, green, blue and alpha.
using pixels = gpu.alloc(u8, 4 * width * height);
mandelbrot.launch({ pixels, centre: [-0.7, 0], span: 3.2 }, { threads: [width, height] });

const picture = Frame.fromBytes({ width, height, pixelFormat: "rgba" }, await pixels.read());
await savePicture(picture, "mandelbrot.png", { backend: "cpu", force: true });
console.log(`Wrote mandelbrot.png, ${width}x${height}`);
