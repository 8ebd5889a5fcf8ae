import type { Progress, RunOptions } from "./options.ts";

const REPORT_EVERY_MS = 200;

/** Counts a run's frames and tells the caller how it is going. */
export class ProgressMeter {
  frames = 0;
  /** How many frames to expect. */
  totalFrames?: number;
  readonly #onProgress: RunOptions["onProgress"];
  readonly #began = performance.now();
  #firstFrameAt = this.#began;
  #reportedAt = this.#began;

  constructor(onProgress: RunOptions["onProgress"]) {
    this.#onProgress = onProgress;
  }

  get seconds(): number {
    return (performance.now() - this.#began) / 1000;
  }

  countFrame(): void {
    const now = performance.now();
    if (this.frames++ === 0) this.#firstFrameAt = this.#reportedAt = now;
    if (now - this.#reportedAt < REPORT_EVERY_MS) return;
    this.#reportedAt = now;
    this.#onProgress?.(this.#progress(false));
  }

  finish(): void {
    this.totalFrames = this.frames;
    this.#onProgress?.(this.#progress(true));
  }

  #progress(done: boolean): Progress {
    const { frames, seconds } = this;
    const totalFrames = this.totalFrames && Math.max(this.totalFrames, frames);
    const framesPerSecond = frames > 1
      ? 1000 * (frames - 1) / (performance.now() - this.#firstFrameAt)
      : frames / seconds;
    const secondsLeft = totalFrames && (totalFrames - frames) / framesPerSecond;
    return { frames, totalFrames, seconds, framesPerSecond, secondsLeft, done };
  }
}
