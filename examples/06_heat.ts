// The heat equation: a hot square cools into an insulated plate, with a launch for each step in
// time. It writes heat.png in the current folder, with four moments from top to bottom.
import { constPtr, Context, f32, kernel, ptr, u8, vector } from "@weft/cuda";
import { Frame } from "@weft/cuda/image";
import { savePicture } from "@weft/cuda/video";

const clamp = (value: number, most: number) => Math.min(Math.max(value, 0), most);

const warm = kernel({ plate: ptr(f32) }, ({ plate }, { x, y, size }) => {
  const inMiddle = (at: number, length: number) => Math.abs((at + 0.5) / length - 0.5) < 0.25;
  plate[y * size.x + x] = inMiddle(x, size.x) && inMiddle(y, size.y) ? 100 : 0;
});

// Threads run in no fixed order, so a step reads one buffer and writes another.
const diffuse = kernel({ from: constPtr(f32), to: ptr(f32) }, ({ from, to }, { x, y, size }) => {
  // Past an edge a cell meets itself, so no heat leaves.
  const at = (dx: number, dy: number) =>
    from[clamp(y + dy, size.y - 1) * size.x + clamp(x + dx, size.x - 1)];
  const inflow = at(-1, 0) + at(1, 0) + at(0, -1) + at(0, 1) - 4 * at(0, 0);
  to[y * size.x + x] = at(0, 0) + 0.2 * inflow; // a rate above 0.25 is unstable
}, { uses: { clamp } });

// From black through red and yellow to white.
const paint = kernel(
  { plate: constPtr(f32), pixels: ptr(vector(u8, 4)) },
  ({ plate, pixels }, { x }) => {
    const glow = (above: number) => clamp(7.5 * (plate[x] - above), 255);
    pixels[x] = [glow(0), glow(33), glow(66), 255];
  },
  { uses: { clamp } },
);

using gpu = await Context.auto();
const side = gpu.emulated ? 48 : 384;
const cells = side * side;
using plate = gpu.alloc(f32, cells);
using spare = gpu.alloc(f32, cells);
using pixels = gpu.alloc(u8, 4 * 4 * cells);

warm.launch({ plate }, { threads: [side, side] });
for (let moment = 0; moment < 4; moment++) {
  // A grid that is twice as fine needs four times the steps. None of them waits for the device.
  for (let pair = 0; pair < moment * cells / 192; pair++) {
    diffuse.launch({ from: plate, to: spare }, { threads: [side, side] });
    diffuse.launch({ from: spare, to: plate }, { threads: [side, side] });
  }
  paint.launch({ plate, pixels: pixels.view(moment * 4 * cells) }, { threads: cells });
}

const degrees = await plate.read();
console.log("Hottest:", Math.floor(degrees.reduce((a, b) => Math.max(a, b)))); // 78
console.log("Mean, as at the start:", Math.round(degrees.reduce((a, b) => a + b) / cells)); // 25

const format = { width: side, height: 4 * side, pixelFormat: "rgba" } as const;
const picture = Frame.fromBytes(format, await pixels.read());
await savePicture(picture, "heat.png", { backend: "cpu", force: true });
console.log("Wrote heat.png");
