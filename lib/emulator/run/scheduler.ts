// Threads run one at a time, each as far as it can go. That is one order among many, so it is the
// race detector, and not a wrong answer, that shows a missing barrier.
import { Fault } from "../errors.ts";
import { LOCAL_WINDOW } from "../memory/region.ts";
import { THREAD_EXIT } from "../runtime/control.ts";
import type { Block } from "./block.ts";
import { type Thread, WARP_SIZE } from "./thread.ts";

/** A translated kernel: a generator function if it synchronises, and otherwise a plain one. */
export type KernelCode = (thread: Thread) => Iterator<void> | undefined;

/** Runs a block whose threads never wait for each other. */
export function runIndependently(block: Block, code: KernelCode): void {
  const { threads } = block;
  block.windows[LOCAL_WINDOW] = threads[0]!.stack;
  let index = 0;
  while (index < threads.length) {
    try {
      for (; index < threads.length; index++) code(threads[index]!);
    } catch (error) {
      block.running = threads[index++];
      if (error !== THREAD_EXIT) throw error;
    }
  }
}

function resume(thread: Thread): void {
  thread.block.running = thread;
  thread.windows[LOCAL_WINDOW] = thread.stack;
  try {
    if (thread.steps!.next().done) thread.state = "exited";
  } catch (error) {
    if (error !== THREAD_EXIT) throw error;
    thread.state = "exited";
  }
}

function isNamedBy({ mask, block }: Thread, other: Thread): boolean {
  const isGone = block.warpsKeepTogether ? isExcused(other) : other.state === "exited";
  return (mask >>> other.lane & 1) === 1 && !isGone;
}

function waitsWith(thread: Thread, other: Thread): boolean {
  return other.state === "warp" && other.mask === thread.mask &&
    other.operation === thread.operation &&
    (other.line === thread.line || !thread.block.warpsKeepTogether);
}

/** Performs each warp operation whose lanes have all arrived. False if there is none. */
function completeWarpOperations(warp: readonly Thread[]): boolean {
  let completed = false;
  for (const thread of warp) {
    if (thread.state !== "warp") continue;
    const members = warp.filter((other) => isNamedBy(thread, other));
    if (!members.every((other) => waitsWith(thread, other))) continue;
    const mask = members.reduce((lanes, { lane }) => lanes | 1 << lane, 0);
    thread.operation!(members, warp, mask);
    thread.block.races?.order.meetInWarp(members);
    for (const member of members) {
      member.state = "ready";
      member.mask = mask;
    }
    completed = true;
  }
  return completed;
}

function releasePaused(warp: readonly Thread[]): void {
  for (const thread of warp) {
    if (thread.state !== "paused") continue;
    const together = warp.filter(({ state, line }) => state === "paused" && line === thread.line);
    const mask = together.reduce((lanes, { lane }) => lanes | 1 << lane, 0);
    for (const member of together) {
      member.state = "ready";
      member.result = mask;
    }
  }
}

/** Runs a warp as far as it goes. True if a lane only paused, and so may be spinning. */
function advance(warp: readonly Thread[]): boolean {
  do {
    for (const thread of warp) if (thread.state === "ready") resume(thread);
  } while (completeWarpOperations(warp));
  const paused = warp.some(({ state }) => state === "paused");
  if (paused) releasePaused(warp);
  return paused;
}

/** Whether barriers go ahead without a thread. */
function isExcused({ state, resigned, block }: Thread): boolean {
  return state === "exited" && (resigned || block.settings.allowEarlyExit);
}

function deadlock(block: Block, warps: readonly Thread[][]): Fault {
  const { threads } = block;
  const stuck = threads.find(({ state }) => state === "warp") ??
    threads.find(({ state }) => state === "barrier")!;
  block.running = stuck;
  const atBarrier = stuck.state === "barrier";
  const absent = atBarrier
    ? threads.find((other) =>
      !isExcused(other) && (other.state !== "barrier" || other.line !== stuck.line)
    )
    : warps[stuck.warp]!
      .find((other) => isNamedBy(stuck, other) && !waitsWith(stuck, other));
  const place = `waits at ${atBarrier ? "a barrier" : "a warp operation"} that`;
  if (!absent) {
    return new Fault("LAUNCH_FAILED", stuck.line, `${place} counts more threads than there are`);
  }
  const exited = absent.state === "exited";
  const why = exited ? "it has exited" : `it waits on ${block.sourceMap.mention(absent.line)}`;
  return new Fault(
    "LAUNCH_FAILED",
    stuck.line,
    `${place} ${absent} never reaches, because ${why}`,
    !exited
      ? undefined
      : block.warpsKeepTogether
      ? "Every thread must reach the same await, or return first"
      : "If threads leave early on purpose, set the emulator's allowEarlyExit",
  );
}

/** Returns what runs `block`, for a kernel whose threads wait for each other. */
export function cooperativeRunner(block: Block, code: KernelCode): () => void {
  const { threads, barriers } = block;
  const warps = Array.from(
    { length: Math.ceil(threads.length / WARP_SIZE) },
    (_, index) => threads.slice(index * WARP_SIZE, (index + 1) * WARP_SIZE),
  );
  return () => {
    for (const barrier of barriers) barrier.release();
    for (const thread of threads) {
      thread.state = "ready";
      thread.resigned = false;
      thread.steps = code(thread);
    }
    for (;;) {
      let paused = false;
      for (const warp of warps) paused = advance(warp) || paused;
      // A round takes time for every thread, so one that spins alone must reach the limit sooner.
      if (paused) block.fuel -= threads.length;
      if (threads.some(({ state }) => state === "ready")) continue;
      if (threads.every(({ state }) => state === "exited")) return;
      const excused = threads.filter(isExcused);
      if (!barriers.some((barrier) => barrier.releaseWithout(excused))) {
        throw deadlock(block, warps);
      }
    }
  };
}
