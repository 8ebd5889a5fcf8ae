import type { Arguments } from "../cuda/code/kernel.ts";
import type { Fields } from "../cuda/types/parameters.ts";
import type { DeviceJob, Plan, Step } from "../filters/step.ts";
import type { DevicePlane } from "../image/device_frame.ts";
import { type FrameFormat, planeSizes } from "../image/format.ts";
import { type PixelFormat, pixelLayout } from "../image/pixel_format.ts";

/** One launch's work: the same plane of each frame. */
export interface PlaneJob {
  /** The plane to process. */
  readonly input: DevicePlane;
  /** The plane to fill. */
  readonly output: DevicePlane;
  /** Which plane this is: 0 for luma, grey or packed RGB. */
  readonly plane: number;
  /** The frame's position in the clip, from 0. */
  readonly index: number;
  /** What the input frames are. */
  readonly format: FrameFormat;
  /** This plane of an earlier (negative) or later frame. The ends of the clip repeat. */
  neighbor(offset: number): DevicePlane;
}

/** A kernel and how to call it. */
export interface KernelStepOptions<P extends Fields> {
  /** The module: PTX text, or a cubin or fatbin. Give this or `source`. */
  readonly ptx?: string | Uint8Array;
  /** CUDA C, to compile with NVRTC. Give this or `ptx`. */
  readonly source?: string;
  /** The kernel's name. */
  readonly entry: string;
  /** Its parameters, as for `Module.kernel`. */
  readonly params: P;
  /** The arguments of one launch. */
  readonly args: NoInfer<(job: PlaneJob) => Arguments<P>>;
  /** How many earlier frames it reads. The default is 0. */
  readonly before?: number;
  /** How many later frames it reads. The default is 0. */
  readonly after?: number;
  /** The pixel formats it takes. By default, those whose planes hold one byte an element. */
  readonly pixelFormats?: readonly PixelFormat[];
  /** The planes it works on; the others are copied. By default, all of them. */
  readonly planes?: readonly number[];
  /** The format it makes. By default, the input's. */
  output?(input: FrameFormat): FrameFormat;
}

/**
 * Makes a step of your own kernel, which is launched once for each plane of each frame, with at
 * least one thread for each element of the output plane. The CPU back end runs it on the emulator.
 */
export function kernelStep<P extends Fields>(options: KernelStepOptions<P>): Step {
  const { ptx, source, entry, params, before, after } = options;
  if ((ptx === undefined) === (source === undefined)) {
    throw new TypeError(`Cannot make a step of ${entry}: give either ptx or source`);
  }
  return {
    name: entry,
    plan(format): Plan {
      checkPixelFormat(entry, format, options.pixelFormats);
      const outputFormat = options.output?.(format) ?? format;
      const launches = launchedPlanes(entry, format, outputFormat, options.planes);
      return {
        output: outputFormat,
        before,
        after,
        gpu(gpu, resources): (job: DeviceJob) => void {
          const module = resources.use(ptx === undefined ? gpu.compile(source!) : gpu.load(ptx));
          const kernel = module.kernel(entry, params);
          return (job) =>
            job.output.planes.forEach((output, plane) => {
              const neighbor = (offset: number): DevicePlane => {
                const { planes } = job.neighbor(offset);
                return planes[plane] ?? planes[0]!;
              };
              const input = neighbor(0);
              const { width, rowBytes, height } = output;
              if (launches[plane]) {
                const args = options.args({
                  input,
                  output,
                  plane,
                  index: job.index,
                  format,
                  neighbor,
                });
                kernel.launch(args, { threads: [width, height] });
              } else job.stream.copy2D({ from: input, to: output, width: rowBytes, height });
            });
        },
      };
    },
  };
}

function checkPixelFormat(entry: string, format: FrameFormat, taken?: readonly string[]): void {
  const { name, sampleBytes, planes } = pixelLayout(format.pixelFormat);
  const fits = taken
    ? taken.some((choice) => pixelLayout(choice).name === name)
    : sampleBytes === 1 && planes.every(({ channels }) => channels.length === 1);
  if (fits) return;
  throw new TypeError(
    `Cannot run ${entry} on ${name}: it takes ${taken?.join(", ") ?? "planar 8-bit formats"}. ` +
      "Convert the frames first, or list the format in pixelFormats",
  );
}

/** For each output plane, whether the kernel makes it. The others must be plain copies. */
function launchedPlanes(
  entry: string,
  input: FrameFormat,
  output: FrameFormat,
  chosen?: readonly number[],
): boolean[] {
  const [from, to] = [planeSizes(input), planeSizes(output)];
  return to.map(({ rowBytes, height }, plane) => {
    if (chosen?.includes(plane) ?? true) return true;
    if (from[plane]?.rowBytes === rowBytes && from[plane].height === height) return false;
    throw new TypeError(`Cannot copy plane ${plane} past ${entry}: its size changes`);
  });
}
