// zimg, through ffmpeg's zscale, is an independent implementation of matrices and resampling. Its
// 8-bit path is coarser than one code, so RGB crosses as floats.
import type { FrameFormat } from "../../lib/image/format.ts";
import { Frame } from "../../lib/image/frame.ts";
import { ffmpegTest } from "./ffmpeg.ts";
import { assertSameFrame, frameOf } from "./frames.ts";
import { hasShared } from "./shared.ts";

const MATRIX_NAMES = { "601": "170m", "709": "709", "2020": "2020_ncl" };
const GBR_PLANE = [2, 0, 1];

/**
 * Has `check` look at what zscale makes of `input` in `format`, given `more` of its options, each
 * after a colon. That happens once the test's body has ended, so that one ffmpeg does them all.
 */
export type Zscale = (
  input: Frame,
  format: FrameFormat,
  check: (expected: Frame) => void,
  more?: string,
) => void;

/** A test against Debian's zscale. It is ignored without that, or without the photographs. */
export function zscaleTest(name: string, body: (zscale: Zscale) => Promise<void>): void {
  ffmpegTest(name, async (ffmpeg, file) => {
    const [inputs, outputs]: [string[], string[]] = [[], []];
    const checks: (() => void)[] = [];
    await body((input, format, check, more = "") => {
      const index = checks.length;
      const [source, result] = [file(`in${index}`), file(`out${index}`)];
      const [from, inputTags] = describe(input.format, "in");
      const [to, outputTags] = describe(format, "");
      const options = `w=${format.width}:h=${format.height}:${inputTags}:${outputTags}${more}`;
      Deno.writeFileSync(source, from === "gbrpf32le" ? toFloats(input) : input.bytes());
      inputs.push("-f", "rawvideo", "-pix_fmt", from, "-s", `${input.width}x${input.height}`);
      inputs.push("-i", source);
      outputs.push("-map", `${index}`, "-vf", `zscale=${options},format=${to}`);
      outputs.push("-f", "rawvideo", result);
      checks.push(() => {
        const bytes = Deno.readFileSync(result);
        check(to === "gbrpf32le" ? fromFloats(format, bytes) : Frame.fromBytes(format, bytes));
      });
    });
    // With more threads zscale works in slices, whose edges it filters as the picture's.
    await ffmpeg.run`-filter_threads 1 ${inputs} ${outputs}`;
    for (const check of checks) check();
  }, { only: "system", ignore: !hasShared });
}

/** The check that `actual` is within one code. */
export function nearTo(actual: Frame, label: string): (expected: Frame) => void {
  return (expected) => assertSameFrame(actual, expected, 1, label);
}

function describe(format: FrameFormat, suffix: string): [name: string, tags: string] {
  if (format.pixelFormat === "rgb24") return ["gbrpf32le", `m${suffix}=gbr:r${suffix}=full`];
  const { pixelFormat, matrix, range, siting = "left" } = format;
  const name = /\d\d$/.test(pixelFormat) ? `${pixelFormat}le` : pixelFormat;
  return [name, `m${suffix}=${MATRIX_NAMES[matrix!]}:r${suffix}=${range}:c${suffix}=${siting}`];
}

function toFloats({ planes: [plane], width, height }: Frame): Uint8Array {
  const floats = new Float32Array(3 * width * height);
  plane!.data.forEach((code: number, i: number) => {
    floats[GBR_PLANE[i % 3]! * width * height + Math.floor(i / 3)] = code / 255;
  });
  return new Uint8Array(floats.buffer);
}

function fromFloats(format: FrameFormat, bytes: Uint8Array): Frame {
  const floats = new Float32Array(bytes.buffer);
  return frameOf(format, (x, y, _plane, channel) => {
    const value = floats[(GBR_PLANE[channel]! * format.height + y) * format.width + x]!;
    return Math.round(255 * Math.min(Math.max(value, 0), 1));
  });
}
