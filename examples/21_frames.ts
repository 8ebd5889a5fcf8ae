// Make a clip in memory, write a step in TypeScript, and loop over the result.
import { Frame } from "@weft/cuda/image";
import { pad, type Step, trim, videoOf } from "@weft/cuda/video";

function* fadeIn(): Generator<Frame> {
  const frame = Frame.alloc({ width: 64, height: 48, pixelFormat: "gray" });
  for (let level = 0; level < 250; level += 10) {
    frame.planes[0].data.fill(level);
    yield frame;
  }
}

const invert: Step = {
  name: "invert",
  plan: (format) => ({
    output: format,
    cpu: () => ({ input, output }) => {
      const [from, to] = [input.bytes(), output.bytes()];
      for (let i = 0; i < from.length; i++) to[i] = 255 - from[i];
    },
  }),
};

const video = videoOf(fadeIn(), { rate: [25, 1] })
  .pipe(trim({ start: 0.4, duration: 0.2 }), invert, pad({ width: 80, height: 48 }));

for await (const frame of video) {
  const { data } = frame.planes[0];
  console.log(`${frame.width}x${frame.height}: border ${data[0]}, middle ${data[40]}`);
}
