import { describe } from "../../base/checks.ts";
import { DeviceBuffer } from "../../cuda/memory/buffer.ts";
import { f32 } from "../../cuda/types/parameters.ts";
import { DeviceFrame } from "../../image/device_frame.ts";
import { checkSameShape } from "../../image/format.ts";
import { Frame } from "../../image/frame.ts";
import { channelLayouts, moveChannel } from "../passes/channels.ts";
import { ONE_SAMPLE } from "../passes/interpolate.ts";
import { HOST, type Machine, machineOn } from "../passes/machine.ts";
import { MotionFinder, showsMotion } from "./finder.ts";
import { checkMotionFormat } from "./limits.ts";
import { BLOCK } from "./pyramid.ts";

/**
 * Where each block of one frame lies in another.
 *
 * @example
 * ```ts
 * import type { Motion } from "@weft/cuda/video";
 *
 * function moveAt({ blockSize, columns, vectors }: Motion, x: number, y: number) {
 *   const block = Math.floor(y / blockSize) * columns + Math.floor(x / blockSize);
 *   return vectors.subarray(2 * block, 2 * block + 2);
 * }
 * ```
 */
export interface Motion {
  /** The side of a block, in pixels. */
  readonly blockSize: number;
  /** The blocks across. */
  readonly columns: number;
  /** The blocks down. */
  readonly rows: number;
  /** For each block, row by row, how many pixels it moves to the right, and then how many down. */
  readonly vectors: Float32Array;
}

/**
 * Finds the motion from one whole picture to another, as the neural filters do. Device frames are
 * compared on their device and others on the CPU, with the very same result.
 *
 * @example
 * ```ts
 * import { Frame } from "@weft/cuda/image";
 * import { estimateMotion } from "@weft/cuda/video";
 *
 * const format = { width: 32, height: 32, pixelFormat: "gray" } as const;
 * const spotAt = (x: number) =>
 *   Frame.fromBytes(format, new Uint8Array(1024).map((_, i) => 200 / (1 + Math.hypot(i % 32 - x, (i >> 5) - 16) / 4)));
 * const { columns, vectors } = await estimateMotion(spotAt(14), spotAt(17));
 * console.log(vectors[2 * (4 * columns + 3)]); // 3
 * ```
 *
 * @throws {TypeError} If the frames differ in kind, size or pixel format, or hold floats.
 * @throws {RangeError} If they have more pixels than 8192x8192.
 */
export async function estimateMotion<F extends Frame | DeviceFrame>(
  from: F,
  to: F,
): Promise<Motion> {
  if (from instanceof Frame && to instanceof Frame) return await estimate(HOST, from, to);
  if (from instanceof DeviceFrame && to instanceof DeviceFrame) {
    if (from.memory.context !== to.memory.context) {
      throw new TypeError("Cannot estimate motion between frames of two contexts");
    }
    using resources = new DisposableStack();
    return await estimate(machineOn(from.memory.context, resources), from, to);
  }
  throw new TypeError(
    `Cannot estimate motion from ${describe(from)} to ${describe(to)}: give two Frames or two ` +
      "DeviceFrames",
  );
}

async function estimate<F extends Frame | DeviceFrame>(
  machine: Machine<F>,
  from: F,
  to: F,
): Promise<Motion> {
  const { format } = from;
  checkSameShape("estimate motion", format, to.format);
  checkMotionFormat("estimate motion in", format);
  const channel = channelLayouts(format).find(showsMotion)!;
  const picture = machine.alloc(f32, format.width * format.height);
  const finder = new MotionFinder(machine, format, 2);
  [from, to].forEach((frame, slot) => {
    moveChannel(machine, "unpack", { frame, channel, picture });
    finder.put(slot, picture, 0);
  });
  finder.find(0, [1]);
  const { level: { columns, rows }, vectors } = finder, length = 2 * columns * rows;
  const found = vectors instanceof DeviceBuffer
    ? await vectors.view(0, length).read()
    : vectors.subarray(0, length);
  const inPixels = Float32Array.from(found, (part) => part / ONE_SAMPLE);
  return { blockSize: BLOCK, columns, rows, vectors: inPixels };
}
