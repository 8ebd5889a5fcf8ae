// Where passes run, so that a filter that is made of them is written once for both back ends.
import type { Context } from "../../cuda/context.ts";
import type { DeviceBuffer } from "../../cuda/memory/buffer.ts";
import { type Fields, type PointerType, u16, u8 } from "../../cuda/types/parameters.ts";
import type { HostArray, ScalarType } from "../../cuda/types/scalars.ts";
import { DeviceFrame } from "../../image/device_frame.ts";
import type { FrameFormat } from "../../image/format.ts";
import { Frame } from "../../image/frame.ts";
import type { Given, Pass } from "./pass.ts";

/** An array on one machine, which only that machine can use. */
export type Memory<T extends ScalarType> = HostArray<T> | DeviceBuffer<T>;

/** What a pass with parameters `P` is run with. */
export type PassArguments<P> = {
  readonly [Name in keyof P]: P[Name] extends PointerType<infer T> ? Memory<T> : Given<P>[Name];
};

/** The type of a sample of an integer format. */
export type WholeSample = typeof u8 | typeof u16;

/** The CPU or a device, for frames of type `F`. */
export interface Machine<F> {
  /** The device, on whose own stream all work is queued. Absent for the CPU. */
  readonly gpu?: Context;
  alloc<T extends WorkType>(type: T, length: number): Memory<T>;
  allocFrame(format: FrameFormat): F;
  /** A plane of an integer format, with the samples from one row to the next. */
  samplesOf(frame: F, plane: number): { samples: Memory<WholeSample>; stride: number };
  run<P extends Fields>(
    pass: Pass<P>,
    args: PassArguments<P>,
    size: readonly [width: number, height: number, depth?: number],
  ): void;
}

const ARRAYS = { u8: Uint8Array, i16: Int16Array, f16: Float16Array, f32: Float32Array };

/** The types that passes keep their work in. */
type WorkType = ScalarType<keyof typeof ARRAYS>;

/** Runs passes as plain loops. */
export const HOST: Machine<Frame> = {
  alloc: (type, length) => new ARRAYS[type.name](length) as HostArray<typeof type>,
  allocFrame: (format) => Frame.alloc(format),
  samplesOf({ planes }, plane) {
    const { data, stride } = planes[plane]!;
    return { samples: data as Memory<WholeSample>, stride };
  },
  run({ body }, args, [width, height, depth = 1]): void {
    const at = { x: 0, y: 0, z: 0 };
    for (at.z = 0; at.z < depth; at.z++) {
      for (at.y = 0; at.y < height; at.y++) {
        for (at.x = 0; at.x < width; at.x++) body(args as never, at);
      }
    }
  },
};

/** Runs passes as kernels. What it allocates is added to `resources`. */
export function machineOn(gpu: Context, resources: DisposableStack): Machine<DeviceFrame> {
  return {
    gpu,
    alloc: (type, length) => resources.use(gpu.alloc(type, length)),
    allocFrame: (format) => resources.use(DeviceFrame.alloc(gpu, format)),
    samplesOf({ planes, layout }, plane) {
      const { data, pitch } = planes[plane]!;
      const type: WholeSample = layout.sampleBytes === 1 ? u8 : u16;
      return { samples: data.as(type), stride: pitch / layout.sampleBytes };
    },
    run({ kernel }, args, [width, height, depth = 1]): void {
      kernel.launch(args as never, { threads: [width, height, depth], block: [32, 4, 1] });
    },
  };
}
