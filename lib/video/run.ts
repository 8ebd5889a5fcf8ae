import { type Log, STDERR_LOG } from "../base/log.ts";
import type { TimeSpan } from "../base/span.ts";
import type { Step } from "../filters/step.ts";
import { trimmedSpan } from "../filters/trim/mod.ts";
import type { FrameFormat } from "../image/format.ts";
import type { Frame } from "../image/frame.ts";
import type { FrameSource } from "../io/frame_stream.ts";
import type { Input, InputOptions } from "../io/input.ts";
import { type Choice, chooseBackend } from "./backend.ts";
import { buildChain } from "./chain.ts";
import { type Frames, openFrames } from "./memory_source.ts";
import type { Report, RunOptions } from "./options.ts";
import { framesOut, keptSpan, planStage, type Stage } from "./plan.ts";
import type { Leases } from "./pool.ts";
import { checkpoint, ProgressMeter } from "./progress.ts";
import { Reader } from "./read.ts";

/** Where a clip's frames come from: a file, or the script. */
export type Source =
  | { readonly path: string; open(options: InputOptions): Promise<Input> }
  | { readonly path?: undefined; readonly frames: Frames; readonly tags: Partial<FrameFormat> };

// A script may make hundreds of runs, and each takes the same back end.
const toldOfBackend = new WeakSet<Log>();

/** One pass over a clip. Disposing it stops whatever is still going and frees what it holds. */
export class Run implements AsyncDisposable {
  readonly log: Log;
  /** Aborts when the caller's signal does, when `stop` is called and on disposal. */
  readonly signal: AbortSignal;
  /** The open file, if the frames come from one. */
  input?: Input;
  readonly #stopper = new AbortController();
  readonly #resources = new DisposableStack();
  readonly #streams = new AsyncDisposableStack();
  readonly #meter: ProgressMeter;
  readonly #stages: Stage[] = [];
  readonly #backend: Promise<Choice>;
  #choice: Choice = {};
  #source!: FrameSource;
  #reader?: Reader;

  /** Starts the driver, which takes longer than anything else that comes before the first frame. */
  constructor(options: RunOptions) {
    this.log = options.log ?? STDERR_LOG;
    this.signal = AbortSignal.any([this.#stopper.signal, options.signal ?? []].flat());
    this.#meter = new ProgressMeter(options.onProgress);
    this.#backend = chooseBackend(options);
    this.#backend.catch(() => {}); // It is reported by `start`, unless something else fails first.
  }

  /** Opens the source and fits the steps to it. */
  async open(source: Source, steps: readonly Step[]): Promise<void> {
    const { log, signal } = this;
    signal.throwIfAborted();
    if (source.path === undefined) {
      this.#source = this.#streams.use(await openFrames(source.frames, source.tags, signal));
    } else {
      const span = trimmedSpan(steps[0]);
      if (span) steps = steps.slice(1);
      const deinterlacer = steps.find((step) => step.deinterlaces);
      const fieldOrder = deinterlacer?.deinterlaces;
      this.input = this.#streams.use(await source.open({ span, fieldOrder, log, signal }));
      this.#source = this.input;
      if (this.input.progressive) {
        log.warn("The frames are not deinterlaced; a field order of tff or bff forces it");
        steps = steps.filter((step) => step !== deinterlacer);
      }
    }
    for (const step of steps) this.append(step);
  }

  /** Adds a step at the end. */
  append(step: Step): void {
    this.#stages.push(planStage(step, this.format, this.log));
  }

  /** The format of the frames that come out. */
  get format(): FrameFormat {
    return this.#stages.at(-1)?.plan.output ?? this.#source.format;
  }

  /** How many frames should come out, where that is known. */
  get frameCount(): number | undefined {
    return framesOut(this.#source.frameCount, this.#stages);
  }

  /** The part of the input's time that comes out. */
  get span(): TimeSpan | undefined {
    return keptSpan(this.input?.span, this.#stages);
  }

  /** Makes the run dispose a sink before it frees the frames that the sink may be writing. */
  own<T extends AsyncDisposable>(sink: T): T {
    return this.#streams.use(sink);
  }

  /** Starts reading and loads each step. Frames flow as the result is iterated. */
  async start(): Promise<Leases<Frame>> {
    const reader = this.#reader = new Reader(this.#source);
    const { gpu, note } = this.#choice = await this.#backend;
    this.signal.throwIfAborted();
    const computes = this.#stages.some(({ plan }) => plan.cpu || plan.gpu);
    if (note && computes && !toldOfBackend.has(this.log)) {
      toldOfBackend.add(this.log);
      this.log.note(note);
    }
    this.#meter.totalFrames = this.frameCount;
    return this.#counted(
      await buildChain(
        (pool) => reader.frames(pool, checkpoint(this.signal)),
        this.#source.format,
        this.#stages,
        { gpu, resources: this.#resources, log: this.log },
      ),
    );
  }

  async *#counted(frames: Leases<Frame>): Leases<Frame> {
    for await (const lease of frames) {
      this.signal.throwIfAborted();
      this.#meter.countFrame();
      yield lease;
    }
    if (this.#meter.frames > 0) return;
    this.throwIfDamaged();
    throw new RangeError("The trimmed span holds none of the clip's frames");
  }

  /** Ends pending reads and writes with `reason`. */
  stop(reason: unknown): void {
    this.#stopper.abort(reason);
  }

  /** Says what the run did, once its frames have all come out. */
  finish(): Report {
    this.#meter.finish();
    const { gpu } = this.#choice;
    const { repeated = 0, dropped = 0, decodingErrors = 0 } = this.input?.counts ?? {};
    return {
      format: this.format,
      framesRead: this.#reader!.count,
      framesRepeated: repeated,
      framesDropped: dropped,
      framesWritten: this.#meter.frames,
      decodingErrors,
      backend: gpu ? "cuda" : "cpu",
      device: gpu?.device.name ?? "CPU",
      seconds: this.#meter.seconds,
    };
  }

  /** Throws if the input broke off. The frames before the break have all come out by then. */
  throwIfDamaged(): void {
    if (this.#reader?.damage) throw this.#reader.damage;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.stop(new DOMException("The run has ended", "AbortError"));
    // Pending reads and writes point into pinned frames, so they must end before those are freed.
    using _frames = this.#resources;
    await this.#streams.disposeAsync();
  }
}
