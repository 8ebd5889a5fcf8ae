// Your own kernel as a step that reads the frames either side.
// Without a GPU it runs on the emulator, and says so.
import { kernel } from "@weft/cuda";
import { Frame } from "@weft/cuda/image";
import { kernelStep, planeParam, videoOf } from "@weft/cuda/video";

// A thread for each sample of `out`. A plane's rows are `pitch` bytes apart.
const median = kernel(
  { out: planeParam, earlier: planeParam, now: planeParam, later: planeParam },
  function median({ out, earlier, now, later }, { x, y }) {
    const [a, b, c] = [earlier, now, later].map(({ data, pitch }) => data[y * pitch + x]);
    out.data[y * out.pitch + x] = Math.max(Math.min(a, b), Math.min(Math.max(a, b), c));
  },
);

const removeSpecks = kernelStep({
  kernel: median, // or, for CUDA C, `source` or `ptx` with `entry` and `params`
  before: 1,
  after: 1,
  args: ({ output, input, neighbor }) => (
    { out: output, earlier: neighbor(-1), now: input, later: neighbor(1) }
  ),
});

// Grey film with a white speck on each frame but the first and last.
const film = Array.from({ length: 6 }, (_, index) => {
  const frame = Frame.alloc({ width: 96, height: 64, pixelFormat: "gray" });
  frame.bytes().fill(100);
  if (index > 0 && index < 5) frame.bytes()[1000 * index] = 255;
  return frame;
});

const specks = (frame: Frame): number => frame.bytes().filter((value) => value === 255).length;
console.log("Specks before:", film.map(specks)); // 0, 1, 1, 1, 1, 0
const cleaned = await Array.fromAsync(videoOf(film).pipe(removeSpecks));
console.log("Specks after: ", cleaned.map(specks)); // 0, 0, 0, 0, 0, 0
