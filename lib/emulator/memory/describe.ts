import { Fault } from "../errors.ts";
import { addressOf } from "./address_space.ts";
import { FIRST_GLOBAL_WINDOW, PARAM_WINDOW, type Region, UNMAPPED } from "./region.ts";

/** How many windows past a buffer an address is still blamed on it. */
const REACH = 16;

/** An access that went wrong. */
export interface BadAccess {
  readonly verb: "reads" | "writes";
  readonly window: number;
  readonly offset: number;
  readonly bytes: number;
  readonly line: number;
}

/** What errors know of the running launch. */
export interface MemoryView {
  readonly windows: readonly Region[];
  /** Where each of the kernel's parameters starts. */
  readonly paramOffsets: readonly number[];
  /** What the caller declared them as. Without names they go by number. */
  readonly paramNames: readonly string[];
}

function hex(window: number, offset: number): string {
  return `0x${BigInt.asUintN(64, addressOf(window) + BigInt(offset)).toString(16)}`;
}

/** The parameters that point into a window. A struct's fields count as the struct. */
function paramsInto({ windows, paramOffsets, paramNames }: MemoryView, window: number): string[] {
  const { i32 } = windows[PARAM_WINDOW]!;
  const names = new Set<string>();
  for (let highWord = 1; highWord < i32.length; highWord += 2) {
    if (i32[highWord] !== window) continue;
    const param = paramOffsets.findLastIndex((offset) => offset <= highWord * 4);
    names.add(paramNames[param] ?? `${param}`);
  }
  return [...names];
}

/** Such as "the 16-byte buffer at 0x82400000000 (parameter out)". */
export function describeRegion(view: MemoryView, window: number): string {
  const { size, label } = view.windows[window]!;
  const name = `the ${size}-byte ${label}`;
  if (window < FIRST_GLOBAL_WINDOW) return name;
  const params = paramsInto(view, window);
  const noun = params.length > 1 ? "parameters" : "parameter";
  const through = params.length > 0 ? ` (${noun} ${params.join(" and ")})` : "";
  return `${name} at ${hex(window, 0)}${through}`;
}

function nearestWindow(windows: readonly Region[], window: number): number | undefined {
  const reach = window < FIRST_GLOBAL_WINDOW ? 0 : REACH;
  for (let nearby = window; nearby >= window - reach; nearby--) {
    if ((windows[nearby] ?? UNMAPPED) !== UNMAPPED) return nearby;
  }
}

/** Says what is wrong with an access, and which buffer it concerns. */
export function accessFault(view: MemoryView, access: BadAccess): Fault {
  const { verb, bytes, line } = access;
  const action = `${verb} ${bytes} ${bytes === 1 ? "byte" : "bytes"} at`;
  const window = nearestWindow(view.windows, access.window);
  if (window === undefined) {
    const what = access.window === 0 ? "through a null pointer" : "which is in no buffer";
    const address = hex(access.window, access.offset);
    return new Fault("ILLEGAL_ADDRESS", line, `${action} ${address}, ${what}`);
  }
  const region = view.windows[window]!;
  const offset = (access.window - window) * 2 ** 32 + access.offset;
  const where = `${action} offset ${offset} of ${describeRegion(view, window)}`;
  const illegal = (why: string) => new Fault("ILLEGAL_ADDRESS", line, `${where}, ${why}`);
  if (region.freed) return illegal("which has been freed");
  if (offset < 0 || offset + bytes > region.size) return illegal("which is out of bounds");
  if (offset % bytes === 0) return illegal("which is read-only");
  return new Fault("MISALIGNED_ADDRESS", line, `${where}, which is misaligned`);
}
