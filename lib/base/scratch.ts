import { roundUp } from "./checks.ts";

const ALIGNMENT = 16;

/** Bytes that are used again and again, since a large new array costs more to get than to fill. */
export class Scratch {
  #buffer = new ArrayBuffer(0);
  #used = 0;

  /** Bytes of no particular value, which are the caller's until `reset`. */
  take(length: number): Uint8Array {
    const start = roundUp(this.#used, ALIGNMENT);
    this.#used = start + length;
    if (this.#used > this.#buffer.byteLength) this.#buffer = new ArrayBuffer(2 * this.#used);
    return new Uint8Array(this.#buffer, start, length);
  }

  /** Takes back all that it has given. */
  reset(): void {
    this.#used = 0;
  }
}
