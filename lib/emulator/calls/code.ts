import type { DeviceProperties } from "../../driver/device.ts";
import type { DriverCode, DriverTextures, Handle } from "../../driver/driver.ts";
import { cudaError } from "../errors.ts";
import { Handles } from "../handles.ts";
import { addressOf } from "../memory/address_space.ts";
import { type Launch, runLaunch } from "../run/launch.ts";
import type { Kernel, Program } from "../translate/program.ts";
import { loadProgram, placeVariables } from "./module.ts";
import type { ContextState } from "./state.ts";

interface Module {
  readonly program: Program;
  readonly variableWindows: Int32Array;
  readonly functions: Map<string, Handle>;
  /** In the order of `program.textureReferences`. */
  readonly references: readonly Handle[];
}

interface Entry {
  readonly module: Module;
  readonly kernel: Kernel;
  maxDynamicSharedBytes: number;
}

// The emulator has no occupancy. These give the answers of a typical kernel on an H200.
const REGISTERS = 32;
const RESIDENT_THREADS = 2048;
const RESIDENT_BLOCKS = 32;
const SUGGESTED_BLOCK = 256;

function shapeProblem(device: DeviceProperties, entry: Entry, launch: Launch): string | undefined {
  const { grid, size, sharedBytes, kernel: { maxThreads, requiredSize } } = launch;
  const fits = (shape: readonly number[], limits: readonly number[]) =>
    shape.every((extent, axis) => extent >= 1 && extent <= limits[axis]!);
  if (!fits(grid, device.maxGrid)) return `a grid of ${grid.join(" x ")}`;
  if (
    !fits(size, device.maxBlock) || size[0] * size[1] * size[2] > maxThreads ||
    (requiredSize && size.some((extent, axis) => extent !== (requiredSize[axis] ?? 1)))
  ) return `a block of ${size.join(" x ")}`;
  if (sharedBytes > entry.maxDynamicSharedBytes) return `${sharedBytes} bytes of shared memory`;
}

/** Modules and kernels. */
export function codeCalls(
  state: ContextState,
): DriverCode & Pick<DriverTextures, "findTextureReference"> {
  const { device, memory, queues, references } = state;
  const modules = new Handles<Module>("module");
  const entries = new Handles<Entry>("function");

  return {
    loadModule(image) {
      const program = loadProgram(image, device.computeCapability);
      const module: Module = {
        program,
        variableWindows: placeVariables(program, memory),
        functions: new Map(),
        references: program.textureReferences.map(() => references.add({})),
      };
      for (const kernel of program.kernels) {
        const maxDynamicSharedBytes = device.sharedBytesPerBlock - kernel.sharedBytes;
        module.functions.set(kernel.name, entries.add({ module, kernel, maxDynamicSharedBytes }));
      }
      return modules.add(module);
    },

    unloadModule(handle) {
      const call = "cuModuleUnload";
      const module = modules.remove(handle, call);
      for (const window of module.variableWindows) memory.free(call, addressOf(window));
      for (const entry of module.functions.values()) entries.remove(entry, call);
      for (const reference of module.references) references.remove(reference, call);
    },

    findFunction: (module, name) => modules.get(module, "cuModuleGetFunction").functions.get(name),

    findGlobal(module, name) {
      const { program: { variables }, variableWindows } = modules.get(module, "cuModuleGetGlobal");
      const index = variables.findIndex((variable) => variable.name === name);
      if (index < 0) return undefined;
      return { address: addressOf(variableWindows[index]!), bytes: variables[index]!.size };
    },

    findTextureReference(handle, name) {
      const module = modules.get(handle, "cuModuleGetTexRef");
      return module.references[module.program.textureReferences.indexOf(name)];
    },

    parameterLayout(fn) {
      const { params } = entries.get(fn, "cuFuncGetParamInfo").kernel;
      return params.map(({ offset, size }) => ({ offset, bytes: size }));
    },

    functionAttributes(fn) {
      const { kernel, module, maxDynamicSharedBytes } = entries.get(fn, "cuFuncGetAttribute");
      const constants = module.program.variables.filter(({ space }) => space === "const");
      return {
        maxThreadsPerBlock: kernel.maxThreads,
        registers: REGISTERS,
        staticSharedBytes: kernel.sharedBytes,
        maxDynamicSharedBytes,
        localBytes: kernel.localBytes,
        constantBytes: constants.reduce((total, { size }) => total + size, 0),
      };
    },

    allowSharedBytes(fn, bytes) {
      const entry = entries.get(fn, "cuFuncSetAttribute");
      if (bytes + entry.kernel.sharedBytes > device.maxSharedBytesPerBlock) {
        const problem =
          `a block has at most ${device.maxSharedBytesPerBlock} bytes of shared memory`;
        throw cudaError("cuFuncSetAttribute", "INVALID_VALUE", problem);
      }
      entry.maxDynamicSharedBytes = bytes;
    },

    suggestBlockSize(fn) {
      const { kernel } = entries.get(fn, "cuOccupancyMaxPotentialBlockSize");
      return Math.min(kernel.maxThreads, SUGGESTED_BLOCK);
    },

    activeBlocks(fn, blockSize, sharedBytes) {
      const { kernel } = entries.get(fn, "cuOccupancyMaxActiveBlocksPerMultiprocessor");
      const byShared = device.maxSharedBytesPerBlock / (kernel.sharedBytes + sharedBytes);
      return Math.floor(Math.min(RESIDENT_BLOCKS, RESIDENT_THREADS / blockSize, byShared));
    },

    launcher(fn, packed, offsets, paramNames = []) {
      const call = "cuLaunchKernel";
      return (gridX, gridY, gridZ, blockX, blockY, blockZ, sharedBytes, stream) => {
        const entry = entries.get(fn, call);
        const { kernel, module } = entry;
        const params = new Uint8Array(kernel.paramBytes);
        kernel.params.forEach(({ offset, size }, index) => {
          params.set(new Uint8Array(packed, offsets[index], size), offset);
        });
        const launch: Launch = {
          kernel,
          grid: [gridX, gridY, gridZ],
          size: [blockX, blockY, blockZ],
          sharedBytes,
          params: params.buffer,
          paramNames,
          variableWindows: module.variableWindows,
          boundTextures: module.references.map((handle) => references.get(handle, call).bound),
        };
        const problem = shapeProblem(device, entry, launch);
        if (problem) {
          throw cudaError(call, "INVALID_VALUE", `${kernel.name} cannot have ${problem}`);
        }
        if (kernel.usesTextureReferences) {
          queues.streams.get(stream, call).refuseInCapture(call, "use a texture reference");
        }
        queues.enqueue(call, stream, { kind: "kernel", run: () => runLaunch(state, launch) });
      };
    },
  };
}
