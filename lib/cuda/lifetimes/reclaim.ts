// Takes back what the user forgot. In a notebook, running a cell again orphans all that it made.
import type { Lifetime } from "./lifetime.ts";

const finalizer = new FinalizationRegistry<() => void>((dispose) => dispose());

/** Calls `dispose`, which must not capture `owner`, some time after `owner` is collected. */
export function whenCollected(owner: object, dispose: () => void): void {
  finalizer.register(owner, dispose);
}

const MOST_UNTIED = 64;
const untied: (readonly [object, Lifetime])[] = [];
let isTyingDue = false;

/**
 * Ties a resource to the user's object. A weak tie costs as much as a launch, so it is put off for
 * a moment, in which most temporaries are disposed of.
 */
export function disposeWith(owner: object, lifetime: Lifetime): void {
  if (untied.push([owner, lifetime]) === MOST_UNTIED) tieAll();
  if (isTyingDue) return;
  isTyingDue = true;
  queueMicrotask(() => {
    isTyingDue = false;
    tieAll();
  });
}

function tieAll(): void {
  for (const [owner, lifetime] of untied.splice(0)) {
    if (lifetime.disposed) continue;
    lifetime.owner = new WeakRef(owner);
    whenCollected(owner, lifetime.dispose.bind(lifetime));
  }
}

const GROWTH_BETWEEN_COLLECTIONS = 1 / 8;

// Both are shares of a device's memory.
let held = 0;
let heldAtCollection = 0;

/** Notes memory that is taken, or with a negative share, given back. */
export function noteHeld(share: number): void {
  held += share;
}

/** Collects, and calls `disposeOfOrphans`, before they crowd out other processes. */
export function reclaimIfGrown(disposeOfOrphans: () => void): void {
  if (held - heldAtCollection >= GROWTH_BETWEEN_COLLECTIONS) reclaim(disposeOfOrphans);
}

/** Collects, and calls `disposeOfOrphans`, without waiting for the finalizer. */
export function reclaim(disposeOfOrphans: () => void): void {
  collectGarbage();
  disposeOfOrphans();
  heldAtCollection = held;
}

let fullCollection: (() => void) | undefined;

/** Collects garbage now. V8 cannot see device memory, so it feels no pressure to. */
export function collectGarbage(): void {
  fullCollection ??= (globalThis as { gc?: () => void }).gc ?? borrowGc();
  tieAll();
  releaseWeakTargets();
  fullCollection();
}

let emptyContext: object | undefined;

/**
 * What a WeakRef was made for stays alive until the microtasks next run out, which a loop with no
 * `await` never lets them do. A context with a queue of its own runs out at once, and runs none of
 * the user's.
 */
function releaseWeakTargets(): void {
  const vm = process.getBuiltinModule("node:vm");
  vm.runInContext("", emptyContext ??= vm.createContext({}, { microtaskMode: "afterEvaluate" }));
}

// The flag adds `gc` only to contexts made while it is set, so the user's globals are unchanged.
function borrowGc(): () => void {
  const { setFlagsFromString } = process.getBuiltinModule("node:v8");
  setFlagsFromString("--expose-gc");
  try {
    return process.getBuiltinModule("node:vm").runInNewContext("globalThis.gc") ?? (() => {});
  } finally {
    setFlagsFromString("--no-expose-gc");
  }
}
