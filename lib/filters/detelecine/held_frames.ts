import type { Lease } from "../stage.ts";

/** The input frames that may still be needed, by their position in the clip. */
export class HeldFrames<F> implements Disposable {
  readonly #leases: Lease<F>[] = [];
  #first = 0;

  /** Takes the clip's next frame. */
  add(lease: Lease<F>): void {
    this.#leases.push(lease);
  }

  /** Undefined beyond the ends of the clip. */
  at(index: number): Lease<F> | undefined {
    return this.#leases[index - this.#first];
  }

  /** Releases the frames before `index`. */
  releaseBefore(index: number): void {
    for (; this.#first < index; this.#first++) this.#leases.shift()!.release();
  }

  [Symbol.dispose](): void {
    this.releaseBefore(this.#first + this.#leases.length);
  }
}
