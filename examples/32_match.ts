// Give a faded clip the colours of one good frame, with one grade for the whole clip.
//   deno run -A examples/32_match.ts
import { Frame } from "@weft/cuda/image";
import { fitGrade, match, videoOf } from "@weft/cuda/video";

/** Three ramps that drift with time, seen through `look`. */
function shoot(time: number, look: (value: number, channel: number) => number): Frame {
  const frame = Frame.alloc({ width: 256, height: 4, pixelFormat: "rgb24" });
  const bytes = frame.bytes();
  for (let i = 0; i < bytes.length; i++) {
    const [x, channel] = [Math.floor(i / 3), i % 3];
    bytes[i] = Math.round(255 * look((x + 85 * channel + 9 * time) % 256 / 255, channel));
  }
  return frame;
}
const faded = (value: number, channel: number) => 0.15 + 0.7 * value ** [0.7, 1, 1.4][channel];

const clip = videoOf(Array.from({ length: 10 }, (_, time) => shoot(time, faded)));
const reference = shoot(0, (value) => value);

const grade = await fitGrade(clip, reference); // or { fit: "mean-std" }, for another scene
console.log("Gamma of red, green and blue:", ...grade.gamma.slice(0, 3).map((g) => g.toFixed(2)));

const worstError = (frame: Frame) =>
  Math.max(...frame.bytes().map((code, i) => Math.abs(code - reference.bytes()[i])));
console.log("Codes off before:", worstError(await clip.first()));
console.log("Codes off after: ", worstError(await clip.pipe(match({ grade })).first()));
