import type { DeviceProperties } from "../driver/device.ts";
import type { DriverContext } from "../driver/driver.ts";
import { codeCalls } from "./calls/code.ts";
import { memoryCalls } from "./calls/memory.ts";
import { queueCalls } from "./calls/queues.ts";
import { textureCalls } from "./calls/textures.ts";
import type { ContextState } from "./calls/state.ts";
import { Handles } from "./handles.ts";
import { AddressSpace } from "./memory/address_space.ts";
import { Heap } from "./memory/heap.ts";
import type { ResolvedOptions } from "./options.ts";
import { Queues } from "./run/queues.ts";

/** Sends text to `console.log` a line at a time, since that ends each call with a newline. */
class ConsoleLines {
  #unfinished = "";

  print = (text: string): void => {
    const lines = (this.#unfinished + text).split("\n");
    this.#unfinished = lines.pop()!;
    for (const line of lines) console.log("%s", line);
  };

  flush(): void {
    if (this.#unfinished) this.print("\n");
  }
}

/** Makes every call fail once a kernel has faulted, as on a device. */
function failAfterFault<T extends object>(calls: T, queues: Queues): T {
  const guarded = Object.entries(calls).map(([name, call]) => [name, (...args: unknown[]) => {
    queues.throwIfFaulted();
    return call(...args);
  }]);
  return Object.fromEntries(guarded);
}

/** An emulated context. Each has memory, streams and faults of its own. */
export function openContext(device: DeviceProperties, settings: ResolvedOptions): DriverContext {
  const lines = new ConsoleLines();
  const memory = new AddressSpace(device.totalMemory);
  const queues = new Queues();
  const state: ContextState = {
    device,
    settings: { ...settings, print: settings.print ?? lines.print },
    memory,
    windows: memory.windows,
    heap: new Heap(memory),
    queues,
    arrays: new Handles("array"),
    textures: new Handles("texture"),
    surfaces: new Handles("surface"),
    warnedPlaces: new WeakMap(),
    references: new Handles("texture reference"),
  };
  const calls = {
    ...memoryCalls(state),
    ...queueCalls(queues),
    ...codeCalls(state),
    ...textureCalls(state),
  };
  return { ...failAfterFault(calls, queues), device, close: () => lines.flush() };
}
