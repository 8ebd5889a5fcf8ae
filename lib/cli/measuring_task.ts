import { counted } from "../base/log.ts";
import { frameRange, rangeSpan } from "../base/span.ts";
import { autoCrop } from "../filters/borders/mod.ts";
import { crop } from "../filters/crop/mod.ts";
import type { Step } from "../filters/step.ts";
import { trim } from "../filters/trim/mod.ts";
import type { FrameFormat } from "../image/format.ts";
import { describeSpeed } from "../video/describe.ts";
import type { Report, RunOptions } from "../video/options.ts";
import { openVideo, type Video } from "../video/video.ts";
import { interruptions, unlessInterrupted } from "./interruptions.ts";
import type { MeasuringFlags } from "./measuring.ts";
import { openOptions } from "./shared_flags.ts";
import { Terminal } from "./terminal.ts";

/** Where a frame lies. */
export interface Place {
  readonly frame: number;
  readonly time: number;
}

/** One run of a measuring command. Results go to stdout, and everything else to stderr. */
export class MeasuringTask implements Disposable {
  readonly #flags: MeasuringFlags;
  readonly #log: Terminal;
  readonly #interrupt = interruptions();
  #format?: FrameFormat;

  constructor(flags: MeasuringFlags) {
    this.#flags = flags;
    this.#log = new Terminal(flags);
  }

  /** A clip after --start, --duration and --crop. `auto` is the step for `--crop auto`. */
  open(path: string, auto: Step = autoCrop()): Video {
    const { start, duration, crop: rectangle } = this.#flags;
    const noteFormat: Step = {
      name: "noteFormat",
      plan: (input) => {
        this.#format ??= input;
        return { output: input };
      },
    };
    return openVideo(path, openOptions(this.#flags)).pipe(
      ...start !== undefined || duration !== undefined ? [trim({ start, duration })] : [],
      ...rectangle ? [rectangle === "auto" ? auto : crop(rectangle)] : [],
      noteFormat,
    );
  }

  /** The first clip's frames, once the run has planned it. */
  get format(): FrameFormat {
    return this.#format!;
  }

  /** Counts a place from the start of the first clip's file, rather than from --start. */
  inFile<P extends Place>(place: P): P {
    const { rate } = this.format, skipped = frameRange({ start: this.#flags.start ?? 0 }, rate);
    const time = Number((place.time + rangeSpan(skipped, rate).start).toFixed(6));
    return { ...place, frame: place.frame + skipped.first, time };
  }

  print(text: string): void {
    this.#log.clearProgress();
    console.log("%s", text);
  }

  /** Runs the clip. `onReport` is called even if an input is damaged, before that is thrown. */
  async run(
    video: Video,
    { onFrame, onReport }: Pick<RunOptions, "onFrame" | "onReport">,
  ): Promise<void> {
    const log = this.#log, { signal } = this.#interrupt;
    const running = video.run({
      backend: this.#flags.backend,
      log,
      signal,
      onProgress: (progress) => log.showProgress(progress),
      onFrame,
      onReport(report): void {
        onReport?.(report);
        log.note(describeRun(report));
      },
    });
    await unlessInterrupted(signal, running);
  }

  [Symbol.dispose](): void {
    this.#interrupt[Symbol.dispose]();
    this.#log[Symbol.dispose]();
  }
}

function describeRun({ framesWritten: frames, decodingErrors, backend, seconds }: Report): string {
  return `${counted(frames, "frame")} measured, ${counted(decodingErrors, "decoding error")}; ` +
    `${backend} back end, ${seconds.toFixed(2)} s, ${describeSpeed(frames / seconds)}`;
}
