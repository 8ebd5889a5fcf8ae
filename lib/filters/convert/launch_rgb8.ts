// Launches ptx/convert_rgb8.cu.
import builds from "../../../ptx/generated/convert_rgb8.ts";
import type { Context } from "../../cuda/context.ts";
import { array, constPtr, i32, struct, u32 } from "../../cuda/types/parameters.ts";
import { pixelLayout } from "../../image/pixel_format.ts";
import { loadBuild } from "../../kernels/builds.ts";
import { planeParam } from "../frame_params.ts";
import type { DeviceJob } from "../step.ts";
import { type Conversion, forEachScan, type Pass, usesFloats } from "./conversion.ts";
import type { FixedMatrix } from "./fixed_matrix.ts";
import { columnPattern, tapsOf } from "./tap_tables.ts";

const BLOCK = [32, 4] as const;
const PIXELS_PER_THREAD = 16;
const CHROMA_ZERO = 128;

const jobParam = struct({
  luma: planeParam,
  chroma: array(planeParam, 2),
  output: planeParam,
  rowTaps: constPtr(u32),
  nv12: i32,
  lumaWeight: i32,
  chromaWeights: array(i32, 6),
  chromaZero: i32,
  bias: i32,
});

/** Whether this is 8-bit 4:2:0 or 4:2:2 to 8-bit RGB, by a matrix alone. */
export function isRgb8(conversion: Conversion): boolean {
  const { source, target } = conversion;
  return ["nv12", "yuv420p", "yuv422p"].includes(source.pixelFormat) &&
    ["rgb24", "rgba", "bgra"].includes(target.pixelFormat) &&
    !usesFloats(conversion) && source.width >= PIXELS_PER_THREAD;
}

/** For each row, its two chroma rows and dp4a's four weights for even and for odd pixels. */
function squareTable({ reads, height }: Pass): Uint32Array {
  const { across, down } = reads[1]!;
  const { weights } = columnPattern(across);
  const table = new Uint32Array(4 * height);
  for (let y = 0; y < height; y++) {
    const [upper, lower = [upper![0], 0]] = tapsOf(down, y);
    const column = upper![1] | lower[1] << 8;
    const square = (left: number) => column * weights[left]! | column * weights[left + 1]! << 16;
    table.set([upper![0], lower[0], square(0), square(2)], 4 * y);
  }
  return table;
}

/** The matrix with chroma centred on zero, after which R, G and B share their luma term and bias. */
function centredMatrix({ reads, arithmetic }: Pass, blueFirst: boolean) {
  const { weights, biases } = arithmetic as FixedMatrix;
  const chromaZero = CHROMA_ZERO * reads[1]!.across.total * reads[1]!.down.total;
  const rows = blueFirst ? [2, 1, 0] : [0, 1, 2];
  return {
    lumaWeight: weights[0]!,
    chromaWeights: rows.flatMap((row) => weights.slice(3 * row + 1, 3 * row + 3)),
    chromaZero,
    bias: biases[0]! + (weights[1]! + weights[2]!) * chromaZero,
  };
}

/** Runs a conversion that {@linkcode isRgb8} accepts. */
export async function rgb8Converter(
  gpu: Context,
  resources: DisposableStack,
  conversion: Conversion,
): Promise<(job: DeviceJob) => void> {
  const { width, height, pixelFormat } = conversion.source;
  const { channels } = pixelLayout(conversion.target.pixelFormat).planes[0]!;
  const module = await loadBuild(gpu, builds);
  const kernel = module.kernel(channels.length === 3 ? "to_rgb" : "to_rgba", { job: jobParam });
  const settingsFor = forEachScan(conversion, ([pass]) => ({
    rowTaps: resources.use(gpu.upload(squareTable(pass!))),
    nv12: Number(pixelFormat === "nv12"),
    ...centredMatrix(pass!, channels[0] === "b"),
  }));
  const grid = [
    Math.ceil(width / (BLOCK[0] * PIXELS_PER_THREAD)),
    Math.ceil(height / BLOCK[1]),
  ] as const;

  return ({ input, output, stream }) => {
    const [luma, cb, cr = cb] = input.planes;
    const planes = { luma: luma!, chroma: [cb!, cr!], output: output.planes[0]! };
    kernel.launch({ job: { ...settingsFor(input), ...planes } }, { grid, block: BLOCK, stream });
  };
}
