import { sourceName } from "../../parse/mod.ts";
import { cudaError, Fault } from "../errors.ts";
import {
  DYNAMIC_SHARED_WINDOW,
  JUNK_BYTE,
  PARAM_WINDOW,
  Region,
  UNMAPPED,
} from "../memory/region.ts";
import { RaceDetector } from "../races/detector.ts";
import { RaceReporter } from "../races/report.ts";
import type { Texture } from "../runtime/image.ts";
import type { Kernel } from "../translate/program.ts";
import { Barrier } from "./barrier.ts";
import type { Block, Environment } from "./block.ts";
import { cooperativeRunner, runIndependently } from "./scheduler.ts";
import { Thread } from "./thread.ts";

/** A launch as it was queued. */
export interface Launch {
  readonly kernel: Kernel;
  readonly grid: readonly [number, number, number];
  readonly size: readonly [number, number, number];
  readonly sharedBytes: number;
  readonly params: ArrayBuffer;
  readonly paramNames: readonly string[];
  readonly variableWindows: Int32Array;
  readonly boundTextures: readonly (Texture | undefined)[];
}

function createBlock(environment: Environment, launch: Launch): Block {
  const { kernel, grid, size } = launch;
  const block: Block = {
    settings: environment.settings,
    windows: environment.windows,
    heap: environment.heap,
    textures: environment.textures,
    surfaces: environment.surfaces,
    warnedPlaces: environment.warnedPlaces,
    x: 0,
    y: 0,
    z: 0,
    sizeX: size[0],
    sizeY: size[1],
    sizeZ: size[2],
    gridX: grid[0],
    gridY: grid[1],
    gridZ: grid[2],
    dynamicSharedBytes: launch.sharedBytes,
    params: new Region("block of parameters", launch.params, true),
    paramOffsets: kernel.params.map(({ offset }) => offset),
    paramNames: launch.paramNames,
    warpsKeepTogether: kernel.warpsKeepTogether,
    sourceMap: kernel.sourceMap,
    variableWindows: launch.variableWindows,
    boundTextures: launch.boundTextures,
    threads: [],
    barriers: kernel.synchronizes ? Array.from({ length: 16 }, () => new Barrier()) : [],
    fuel: 0,
    races: undefined,
    running: undefined,
  };
  const createStack = () => {
    if (kernel.stackBytes === 0) return UNMAPPED;
    return new Region("local memory", new Uint8Array(kernel.stackBytes).fill(JUNK_BYTE).buffer);
  };
  // Threads that run one after another can share a stack.
  const sharedStack = kernel.synchronizes ? undefined : createStack();
  for (let index = 0; index < size[0] * size[1] * size[2]; index++) {
    block.threads.push(new Thread(block, index, sharedStack ?? createStack()));
  }
  return block;
}

function sharedRegions({ kernel, sharedBytes }: Launch): (readonly [number, Region])[] {
  return [
    [DYNAMIC_SHARED_WINDOW, new Region("dynamic shared memory", new ArrayBuffer(sharedBytes))],
    ...kernel.sharedVariables.map(({ window, name, size }) =>
      [window, new Region(`shared variable ${sourceName(name)}`, new ArrayBuffer(size))] as const
    ),
  ];
}

function locate(error: unknown, { name, line }: Kernel, block: Block): unknown {
  // JavaScript's own stack can run out before the emulated one does.
  const fault = error instanceof RangeError && /call stack/.test(error.message)
    ? new Fault("HARDWARE_STACK_ERROR", line, "overflows its stack")
    : error;
  if (!(fault instanceof Fault)) return error;
  const where = `kernel ${sourceName(name)}, block (${block.x}, ${block.y}, ${block.z}), ` +
    `${block.running}, ${block.sourceMap.describe(fault.line)}`;
  return cudaError("cuLaunchKernel", fault.status, `${where}: ${fault.message}`, {
    remedy: fault.remedy,
  });
}

/** Runs a launch, one block for each step. */
export function* runLaunch(environment: Environment, launch: Launch): Generator<undefined> {
  const { kernel } = launch;
  const { windows, settings, warnedPlaces } = environment;
  const block = createBlock(environment, launch);
  const shared = sharedRegions(launch);
  const code = kernel.code();
  const run = kernel.synchronizes
    ? cooperativeRunner(block, code)
    : () => runIndependently(block, code);
  const races = block.races = settings.detectRaces
    ? new RaceDetector(new RaceReporter(kernel, warnedPlaces), shared.map(([, region]) => region))
    : undefined;
  for (block.z = 0; block.z < block.gridZ; block.z++) {
    for (block.y = 0; block.y < block.gridY; block.y++) {
      for (block.x = 0; block.x < block.gridX; block.x++) {
        // Another stream's kernel may have had these windows since the last step.
        windows[PARAM_WINDOW] = block.params;
        for (const [window, region] of shared) {
          region.u8.fill(JUNK_BYTE);
          windows[window] = region;
        }
        block.fuel = settings.loopLimit;
        if (!races?.startBlock(block.threads)) block.races = undefined;
        try {
          run();
          races?.settle();
        } catch (error) {
          throw locate(error, kernel, block);
        }
        yield;
      }
    }
  }
  races?.finish();
}
