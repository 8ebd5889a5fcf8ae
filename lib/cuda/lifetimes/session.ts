import { CUDA_ERROR_OUT_OF_MEMORY } from "../../../ffi/constants.ts";
import { formatBytes } from "../../base/checks.ts";
import type { DriverContext } from "../../driver/driver.ts";
import { CudaError } from "../../driver/error.ts";
import { Marker, type Queue } from "../queues/queue.ts";
import type { Access, Lifetime } from "./lifetime.ts";
import { reclaim, reclaimIfGrown } from "./reclaim.ts";

// Memory that one context forgot is memory that another lacks.
const openSessions = new Set<Session>();

/** Further ways to dispose of orphans, for a host that keeps them from being collected. */
export const orphanSweeps = new Set<(lifetimes: Lifetime[], outOfMemory: boolean) => void>();

function disposeOfOrphans(outOfMemory = false): void {
  for (const sweep of orphanSweeps) {
    sweep([...openSessions].flatMap(({ lifetimes }) => [...lifetimes]), outOfMemory);
  }
  for (const session of openSessions) {
    for (const lifetime of session.lifetimes) {
      if (lifetime.owner && !lifetime.owner.deref()) lifetime.dispose();
    }
    session.releaseIdle();
  }
}

/** A context's bookkeeping. It refers to none of the user's objects, so those can be collected. */
export class Session {
  closed = false;
  /** The graph being recorded, if any. */
  capture: { readonly accesses: Access[] } | undefined;
  /** The stream that last used anything, and so the only one whose run has begun. */
  latestQueue: Queue | undefined;
  /** Throws what a kernel has reported since the last wait, once a kernel that can is loaded. */
  throwKernelReport: (() => void) | undefined;
  /** The latest error that it threw. */
  kernelReport: Error | undefined;
  readonly queues: Set<Queue> = new Set();
  /** All that is not yet released, oldest first. */
  readonly lifetimes: Set<Lifetime> = new Set();
  readonly #retired = new Set<Lifetime>();
  readonly #markers: Marker[] = [];
  readonly #spareMarkers: Marker[] = [];
  readonly #spareTimingMarkers: Marker[] = [];
  #faultReported = false;

  constructor(readonly driver: DriverContext) {
    openSessions.add(this);
  }

  checkOpen(action: string): void {
    if (this.closed) throw new TypeError(`Cannot ${action}: the context is closed`);
  }

  checkNotCapturing(action: string): void {
    if (this.capture) throw new TypeError(`Cannot ${action} while a graph is being captured`);
  }

  takeMarker(timing: boolean): Marker {
    const spare = (timing ? this.#spareTimingMarkers : this.#spareMarkers).pop();
    if (spare) return spare;
    const marker = new Marker(this, this.driver.createEvent(timing), timing);
    this.#markers.push(marker);
    return marker;
  }

  returnMarker(marker: Marker): void {
    (marker.timing ? this.#spareTimingMarkers : this.#spareMarkers).push(marker);
  }

  /** Notes an error on its way to the user, so that clean-up does not repeat a kernel's fault. */
  reported(error: unknown): unknown {
    if (error instanceof CudaError && error.sticky) this.#faultReported = true;
    return error;
  }

  /** Runs driver calls for the user. */
  call<T>(calls: () => T): T {
    try {
      return calls();
    } catch (error) {
      throw this.reported(error);
    }
  }

  /** Awaits a marker for the user, and then releases what was waiting for that work. */
  async reach(marker: Marker): Promise<void> {
    try {
      await marker.done();
    } catch (error) {
      throw this.reported(error);
    }
    this.waited();
  }

  /** Ends one of the user's waits: releases what the work held, and throws for a bad index in it. */
  waited(): void {
    this.releaseIdle();
    if (!this.closed) this.throwKernelReport?.();
  }

  /** Runs an allocation. If memory is short, takes back all that it can and tries once more. */
  allocate<T>(bytes: number, place: "device" | "pinned", attempt: () => T): T {
    this.checkOpen("allocate memory");
    this.releaseIdle();
    reclaimIfGrown(disposeOfOrphans);
    for (let retried = false;; retried = true) {
      try {
        return attempt();
      } catch (error) {
        if (!(error instanceof CudaError && error.code === CUDA_ERROR_OUT_OF_MEMORY)) {
          throw this.reported(error);
        }
        if (retried) throw this.#outOfMemory(error, bytes, place);
      }
      reclaim(() => {
        disposeOfOrphans(true);
        for (const session of openSessions) session.#releaseAllUnwanted();
      });
    }
  }

  #outOfMemory({ call, code, codeName }: CudaError, bytes: number, place: string): CudaError {
    const { free, total } = this.driver.memoryInfo();
    const description = `out of memory: asked for ${formatBytes(bytes)} of ${place} memory` +
      (place === "device" ? `, and ${formatBytes(free)} of ${formatBytes(total)} is free` : "");
    const remedy = "Dispose of buffers that are no longer needed, or work in smaller pieces";
    return new CudaError({ call, code, codeName, description, remedy });
  }

  #releaseAllUnwanted(): void {
    if (this.capture) return;
    this.#drain();
    this.releaseIdle();
    // Pooled memory was freed in stream order just now, and can be trimmed only after that.
    this.#drain();
    this.#quietly(() => this.driver.trimPool(0));
  }

  /** Releases a resource now if nothing queued uses it, or else later. */
  retire(lifetime: Lifetime): void {
    if (this.closed) return;
    if (this.capture || !this.#releaseIfIdle(lifetime)) this.#retired.add(lifetime);
  }

  /** Releases the retired resources whose work has run. */
  releaseIdle(): void {
    if (this.#retired.size === 0 || this.capture) return;
    for (const lifetime of this.#retired) {
      // What is disposed during a capture is then held by the graph.
      if (lifetime.unwanted) this.#releaseIfIdle(lifetime);
      else this.#retired.delete(lifetime);
    }
  }

  #releaseIfIdle(lifetime: Lifetime): boolean {
    if (lifetime.unfinishedReads || !this.#quietly(() => lifetime.isIdle())) return false;
    this.#retired.delete(lifetime);
    this.lifetimes.delete(lifetime);
    this.#quietly(() => lifetime.release());
    lifetime.letGoOfAll();
    return true;
  }

  #drain(): void {
    for (const queue of this.queues) this.#quietly(() => queue.synchronize());
  }

  /** Clean-up never throws: that would hide the error that caused it. */
  #quietly<T>(cleanUp: () => T): T | undefined {
    try {
      return cleanUp();
    } catch (error) {
      if (!this.#faultReported) console.warn(`Weft, while cleaning up: ${error}`);
      this.reported(error);
    }
  }

  /** Waits for queued work, and releases everything, newest first. */
  close(): void {
    if (this.closed) return;
    this.checkNotCapturing("close the context");
    for (const lifetime of this.lifetimes) lifetime.finishReads();
    this.#drain();
    this.#quietly(() => this.throwKernelReport?.());
    this.closed = true;
    this.latestQueue?.endRun();
    openSessions.delete(this);
    for (const lifetime of [...this.lifetimes].reverse()) {
      lifetime.disposed = true;
      this.#quietly(() => lifetime.release());
    }
    this.lifetimes.clear();
    this.#retired.clear();
    for (const { handle } of this.#markers) this.#quietly(() => this.driver.destroyEvent(handle));
    this.#quietly(() => this.driver.close());
  }
}
