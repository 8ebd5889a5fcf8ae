// Which device to open, and what to say when it cannot be.
import { CUDA_ERROR_INVALID_DEVICE, CUDA_ERROR_OUT_OF_MEMORY } from "../../ffi/constants.ts";
import { declareOptions, rule, whole } from "../base/options.ts";
import type { Driver } from "../driver/driver.ts";
import { CudaError } from "../driver/error.ts";
import { NoGpuError } from "../driver/no_gpu.ts";
import type { Context } from "./context.ts";

/** Which device to open. */
export interface ContextOptions {
  /** Its ordinal. The default is 0. */
  readonly device?: number;
  /** The default is NVIDIA's driver. `emulator()` gives the other. */
  readonly driver?: Driver;
}

const driver = rule("what emulator() returns", (it) => typeof (it as Driver)?.open === "function");
export const checkContextOptions = declareOptions<ContextOptions>({
  device: whole(0, 2 ** 31 - 1),
  driver,
});
export const checkDriverOption = declareOptions<Pick<ContextOptions, "driver">>({ driver });

const OLDEST_COMPUTE_CAPABILITY = 61;
const ADVICE = ". To run without a GPU, use `await Context.auto()`";

/** The error for a device that did not open, with what the user can do instead. */
export function explainFailure(error: unknown, driver: Driver, device: number): unknown {
  if (error instanceof NoGpuError) {
    return new NoGpuError(error.reason, error.message + ADVICE, { cause: error.cause });
  }
  if (!(error instanceof CudaError && error.code === CUDA_ERROR_INVALID_DEVICE)) return error;
  const choices = driver.devices().map(({ ordinal, name }) => `${ordinal} (${name})`);
  return new RangeError(`Cannot open device ${device}: choose from ${choices.join(", ")}`);
}

/** The same error, for a user who did not open the context, and so cannot take that advice. */
export function withoutAdvice(error: unknown): unknown {
  if (!(error instanceof NoGpuError)) return error;
  return new NoGpuError(error.reason, error.message.replace(ADVICE, ""), { cause: error.cause });
}

/** The context if Weft's kernels can run on it, or else a sentence that says why they cannot. */
export async function gpuOrReason(
  opening: Promise<Context>,
  { keepOpen = false } = {},
): Promise<Context | string> {
  try {
    const gpu = await opening;
    if (gpu.device.computeCapability >= OLDEST_COMPUTE_CAPABILITY) return gpu;
    if (!keepOpen) gpu.dispose();
    return `${gpu.device.name} is older than compute capability 6.1`;
  } catch (error) {
    if (error instanceof NoGpuError) return error.message.replace(ADVICE, "");
    if (error instanceof CudaError && error.code === CUDA_ERROR_OUT_OF_MEMORY) {
      return "The GPU's memory is full: nvidia-smi shows what is using it";
    }
    throw error;
  }
}
