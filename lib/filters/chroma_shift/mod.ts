import { declareOptions, numberIn } from "../../base/options.ts";
import { constPtr, f32, i32, ptr } from "../../cuda/types/parameters.ts";
import type { DeviceFrame } from "../../image/device_frame.ts";
import { type FrameFormat, isInterlaced } from "../../image/format.ts";
import type { Frame } from "../../image/frame.ts";
import { pixelLayout } from "../../image/pixel_format.ts";
import { channelLayouts, moveChannel } from "../passes/channels.ts";
import {
  across,
  FRACTION_BITS,
  INTERPOLATING,
  ONE_SAMPLE,
  weightOf,
} from "../passes/interpolate.ts";
import { HOST, type Machine, machineOn } from "../passes/machine.ts";
import { clamp, definePass } from "../passes/pass.ts";
import type { Job, Run, Step } from "../step.ts";

/**
 * Options of {@linkcode shiftChroma}, in the frame's pixels. Fractions are allowed.
 *
 * @example
 * ```ts
 * import type { ChromaShift } from "@weft/cuda/video";
 *
 * const leftAndUp: ChromaShift = { x: -2, y: -2 };
 * ```
 */
export interface ChromaShift {
  /** How far to move the colour to the right. The default is 0. */
  readonly x?: number;
  /** How far to move it down. The default is 0. */
  readonly y?: number;
}

const MOST = 256;
const distance = numberIn(`a number from -${MOST} to ${MOST}`, (value) => Math.abs(value) <= MOST);
const checkOptions = declareOptions<ChromaShift>({ x: distance, y: distance });

/** `fields` is 2 to keep each field to itself, and otherwise 1. The move is in a field's rows. */
const shiftPass = definePass(
  {
    pictures: constPtr(f32),
    width: i32,
    height: i32,
    fields: i32,
    right: i32,
    down: i32,
    result: ptr(f32),
  },
  function shift(job, { x, y }) {
    const { width, height, fields, right, down, result } = job;
    const field = y & fields - 1, last = field + ((height - 1 - field) / fields | 0) * fields;
    const nearest = y + fields * (-down >> FRACTION_BITS);
    let sum = 0;
    for (let step = -2; step <= 3; step++) {
      const row = clamp(nearest + fields * step, field, last);
      sum += weightOf(-down, step) * across(job, 0, x * ONE_SAMPLE - right, row);
    }
    result[y * width + x] = sum;
  },
  INTERPOLATING,
);

/**
 * A step that moves the colour against the brightness, to undo a tape's delay. In interlaced frames
 * each field is moved by itself. The edge that is uncovered is repeated.
 *
 * @example
 * ```ts
 * import { Frame } from "@weft/cuda/image";
 * import { shiftChroma, videoOf } from "@weft/cuda/video";
 *
 * const frame = Frame.alloc({ width: 8, height: 2, pixelFormat: "yuv420p" });
 * frame.planes[1]!.data.set([10, 20, 30, 40]);
 * const shifted = await videoOf([frame]).pipe(shiftChroma({ x: -2 })).first();
 * console.log(shifted.planes[1]!.data); // 20, 30, 40, 40
 * ```
 *
 * @throws {TypeError | RangeError} If an option is wrong. A run throws for frames that are not YCbCr.
 */
export function shiftChroma(options: ChromaShift): Step {
  const { x = 0, y = 0 } = checkOptions("shift chroma", options);
  return {
    name: "shiftChroma",
    plan(input) {
      if (pixelLayout(input.pixelFormat).family !== "yuv") {
        throw new TypeError(
          `Cannot shift the chroma of ${input.pixelFormat}: only YCbCr has chroma`,
        );
      }
      if (x === 0 && y === 0) return { output: input };
      return {
        output: input,
        cpu: () => start(HOST, input, x, y),
        gpu: (gpu, resources) => start(machineOn(gpu, resources), input, x, y),
      };
    },
  };
}

function start<F extends (Frame | DeviceFrame) & { copyFrom(from: F): void }>(
  machine: Machine<F>,
  format: FrameFormat,
  x: number,
  y: number,
): Run<Job<F>> {
  const chroma = channelLayouts(format).filter(({ name }) => name === "u" || name === "v");
  const { width, height, shiftX, shiftY } = chroma[0]!;
  const pictures = machine.alloc(f32, width * height), result = machine.alloc(f32, width * height);
  return ({ input, output }) => {
    output.copyFrom(input);
    const fields = isInterlaced(input.facts) ? 2 : 1;
    const right = Math.round(x * ONE_SAMPLE / 2 ** shiftX) | 0;
    const down = Math.round(y * ONE_SAMPLE / 2 ** shiftY / fields) | 0;
    for (const channel of chroma) {
      moveChannel(machine, "unpack", { frame: input, channel, picture: pictures });
      machine.run(shiftPass, { pictures, width, height, fields, right, down, result }, [
        width,
        height,
      ]);
      moveChannel(machine, "pack", { frame: output, channel, picture: result });
    }
  };
}
