import { fileURLToPath } from "node:url";
import { declareOptions } from "../base/options.ts";
import type { Step } from "../filters/step.ts";
import { FORMAT_RULES } from "../image/check_format.ts";
import type { FrameFormat } from "../image/format.ts";
import type { Frame } from "../image/frame.ts";
import { openInput } from "../io/input.ts";
import {
  checkFramesOptions,
  checkInfoOptions,
  checkOpenOptions,
  checkRunOptions,
} from "./check_options.ts";
import { checkStep } from "./check_step.ts";
import type {
  FramesOptions,
  OpenOptions,
  Report,
  RunOptions,
  SaveOptions,
  VideoInfo,
} from "./options.ts";
import { Run, type Source } from "./run.ts";
import { save } from "./save.ts";

/** What {@linkcode videoOf} may say of its frames, in place of what the first one says. */
export type VideoTags = Omit<FrameFormat, "width" | "height" | "pixelFormat">;

// Only the names: the values are checked with the first frame's format, when the clip is run.
const checkTagNames = declareOptions<object>({}, { open: true, siblings: FORMAT_RULES });

/** Makes a clip. The constructor is private so that `Source` stays out of the public API. */
export let createVideo: (source: Source, steps: readonly Step[]) => Video;
/** What a clip was made of. */
export let partsOf: (video: Video) => { source: Source; steps: readonly Step[] };

/**
 * A clip and the steps to apply to it, from {@linkcode openVideo} or {@linkcode videoOf}. It holds
 * nothing open: each `save` or loop reads the source afresh, in bounded memory.
 */
export class Video implements AsyncIterable<Frame> {
  readonly #source: Source;
  readonly #steps: readonly Step[];

  static {
    createVideo = (source, steps) => new Video(source, steps);
    partsOf = (video) => ({ source: video.#source, steps: video.#steps });
  }

  private constructor(source: Source, steps: readonly Step[]) {
    this.#source = source;
    this.#steps = steps;
  }

  /** A clip with these steps after this one's. */
  pipe(...steps: readonly Step[]): Video {
    steps.forEach(checkStep);
    return new Video(this.#source, [...this.#steps, ...steps]);
  }

  /**
   * Writes the clip to a file, which appears only once it is complete, or to "-" for Y4M on standard
   * output. If the input is damaged, its whole frames are saved and a `DamagedInputError` is thrown.
   */
  save(path: string | URL, options: SaveOptions = {}): Promise<Report> {
    return save(this.#source, this.#steps, pathOf(path), options);
  }

  /** The frames, in host memory. Leaving the loop early stops the run and frees what it holds. */
  async *frames(options: FramesOptions = {}): AsyncGenerator<Frame, void, void> {
    await using run = new Run(checkFramesOptions("read frames", options));
    await run.open(this.#source, this.#steps);
    for await (const { frame, release } of await run.start()) {
      yield options.borrow ? frame : frame.clone();
      release();
    }
    run.finish();
    run.throwIfDamaged();
  }

  /** The frames, with the default options. Each is the caller's to keep. */
  [Symbol.asyncIterator](): AsyncGenerator<Frame, void, void> {
    return this.frames();
  }

  /** The first frame. */
  async first(options: RunOptions = {}): Promise<Frame> {
    checkRunOptions("read a frame", options);
    await using frames = this.frames({ ...options, borrow: false });
    return (await frames.next()).value!;
  }

  /** What the steps will make, without running them. This uses up a pipe or a generator. */
  async info(options: Pick<RunOptions, "log" | "signal"> = {}): Promise<VideoInfo> {
    const { log, signal } = checkInfoOptions("describe a clip", options);
    await using run = new Run({ log, signal, backend: "cpu" });
    await run.open(this.#source, this.#steps);
    return { format: run.format, frameCount: run.frameCount };
  }
}

/**
 * The clip or picture in a file, or "-" for Y4M on standard input. Y4M, PNG and raw frames are read
 * directly, and anything else through ffmpeg. Nothing is read until the clip is saved or iterated.
 */
export function openVideo(path: string | URL, options: OpenOptions = {}): Video {
  const { raw, stream, displayAspect, decoderArgs } = checkOpenOptions("open a clip", options);
  const file = pathOf(path);
  return createVideo({
    path: file,
    open: (more) => openInput(file, { raw, stream, displayAspect, decoderArgs, ...more }),
  }, []);
}

/** A clip of frames that a script holds or makes. Its format is the first frame's, plus `tags`. */
export function videoOf(
  frames: Iterable<Frame> | AsyncIterable<Frame>,
  tags: VideoTags = {},
): Video {
  checkTagNames("make a clip", tags);
  return createVideo({ frames, tags }, []);
}

function pathOf(path: string | URL): string {
  if (path instanceof URL) return fileURLToPath(path);
  if (typeof path === "string" && path !== "") return path;
  throw new TypeError(`Cannot use ${JSON.stringify(path)} as a path`);
}
