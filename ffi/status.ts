// The one place where a status becomes an exception.
import { CudaError, type CudaErrorDetails } from "../lib/driver/error.ts";
import { library } from "./library.ts";
import { stringAt } from "./pointers.ts";

const FIND_THE_LINE = "The emulator or compute-sanitizer will name the line";
const RESTART = "The device is unusable until the process restarts";

const REMEDIES: Readonly<Record<string, string>> = {
  CUDA_ERROR_DEVICE_UNAVAILABLE: "Another process may hold the device exclusively: see nvidia-smi",
  CUDA_ERROR_OUT_OF_MEMORY: "See what else uses the device with nvidia-smi",
  CUDA_ERROR_INVALID_IMAGE: "Give PTX, a cubin or a fatbin",
  CUDA_ERROR_NO_BINARY_FOR_GPU: "Build it for this device's compute capability, or load PTX",
  CUDA_ERROR_JIT_COMPILER_NOT_FOUND: "Install the driver's libnvidia-ptxjitcompiler",
  CUDA_ERROR_ILLEGAL_ADDRESS: `A kernel went out of bounds. ${FIND_THE_LINE}. ${RESTART}`,
  CUDA_ERROR_MISALIGNED_ADDRESS: `A kernel made a misaligned access. ${FIND_THE_LINE}. ${RESTART}`,
  CUDA_ERROR_LAUNCH_FAILED: `A kernel trapped or faulted. ${FIND_THE_LINE}. ${RESTART}`,
  CUDA_ERROR_HARDWARE_STACK_ERROR: `A kernel overran its stack, perhaps by recursion. ${RESTART}`,
  CUDA_ERROR_ASSERT: `The kernel's assertion is on stderr. ${RESTART}`,
  CUDA_ERROR_LAUNCH_TIMEOUT: `The display's watchdog ended a kernel: split the work. ${RESTART}`,
  CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES: "Use a smaller block, or { threads }",
  CUDA_ERROR_SYSTEM_DRIVER_MISMATCH: "Restart the machine to finish updating the driver",
  CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE: "Take CUDA's compat folder off the library path",
  CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED:
    "A kernel that reads a legacy texture reference cannot be captured: use a texture object",
  CUDA_ERROR_STREAM_CAPTURE_INVALIDATED:
    "Another thread may have waited for the whole device, as starting a video decoder does",
};

/** Throws unless `status` is success. */
export function check(status: number, call: string): void {
  if (status !== 0) throw failure(status, call);
}

/** The error for a status, in the driver's words. */
export function failure(
  code: number,
  call: string,
  { remedy, log }: Pick<CudaErrorDetails, "remedy" | "log"> = {},
): CudaError {
  const { cuGetErrorName, cuGetErrorString } = library().cu;
  const text = (get: typeof cuGetErrorName) => {
    const address = new BigUint64Array(1);
    return get(code, address) === 0 && address[0] ? stringAt(address[0]) : undefined;
  };
  const codeName = text(cuGetErrorName) ?? "CUDA_ERROR_UNKNOWN";
  const description = text(cuGetErrorString) ?? "the driver gave no description";
  remedy ??= REMEDIES[codeName];
  return new CudaError({ call, code, codeName, description, remedy, log });
}
