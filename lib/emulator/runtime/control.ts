import { Fault } from "../errors.ts";
import { LOCAL_WINDOW, STACK_BASE } from "../memory/region.ts";
import type { Thread } from "../run/thread.ts";
import { int64Bits } from "./words.ts";

/** Thrown by `exit` in a device function, to unwind its callers. */
export const THREAD_EXIT: unique symbol = Symbol("exit");

export function runaway(thread: Thread, line: number): never {
  const limit = thread.block.settings.loopLimit;
  throw new Fault(
    "LAUNCH_TIMEOUT",
    line,
    `is still looping after its block has made ${limit} loop iterations, calls and waits`,
    "If the loop does end, raise the emulator's loopLimit",
  );
}

export function trap(line: number): never {
  throw new Fault("LAUNCH_FAILED", line, "executes a trap");
}

export function badJump(line: number): never {
  throw new Fault("INVALID_PC", line, "jumps through an invalid function pointer or branch index");
}

/** Checks that the stack reaches as far as the local address `top`. A call counts as a loop. */
export function enterFunction(thread: Thread, top: number, line: number): void {
  if (--thread.block.fuel < 0) runaway(thread, line);
  const { size } = thread.windows[LOCAL_WINDOW]!;
  if (top - STACK_BASE <= size) return;
  throw new Fault("HARDWARE_STACK_ERROR", line, `overflows its ${size}-byte stack`);
}

/** The time as a 64-bit result. The emulated clock ticks once a nanosecond. */
export function nanoseconds(): number {
  return int64Bits(BigInt(Math.round(performance.now() * 1e6)));
}
