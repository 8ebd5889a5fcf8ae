// Gives every run in a notebook a progress bar, unless the caller follows it some other way.
import { basename } from "node:path";
import { counted, type Log, STDERR_LOG } from "../base/log.ts";
import { checkFramesOptions, checkSaveOptions } from "../video/check_options.ts";
import { describeProgress } from "../video/describe.ts";
import type { Progress, RunOptions } from "../video/options.ts";
import { Video } from "../video/video.ts";
import { type MediaBundle, showWith } from "./display.ts";
import { caption, html } from "./html.ts";
import { describeClip } from "./names.ts";
import { showReport } from "./tables.ts";

// A notebook paints stderr red, which suits a warning but not a note.
const NOTEBOOK_LOG: Log = { ...STDERR_LOG, note: (message) => console.log("weft: %s", message) };

/** One output that is redrawn in place. A job that ends before its first report shows none. */
class ProgressBar implements Disposable {
  readonly #id = crypto.randomUUID();
  readonly #title: string;
  #latest?: Progress;

  constructor(title: string) {
    this.#title = title;
  }

  /** The caller's options, with this bar and the notebook's log as defaults. */
  defaultsFor<T extends RunOptions>(options: T): T {
    const { log = NOTEBOOK_LOG, onProgress = (progress) => this.#update(progress) } = options;
    return { ...options, log, onProgress };
  }

  #update(progress: Progress): void {
    const { done, frames, seconds } = progress;
    if (done && !this.#latest) return;
    const summary = `${counted(frames, "frame")} in ${seconds.toFixed(1)} s`;
    this.#draw(progress, done ? summary : describeProgress(progress));
  }

  #draw(progress: Progress, detail: string): void {
    const { frames, totalFrames, done } = progress;
    const bar = totalFrames && !done
      ? html`<progress style="width:24em" value="${frames}" max="${totalFrames}"></progress>`
      : "";
    const data: MediaBundle = {
      "text/plain": `${this.#title}: ${detail}`,
      "text/html": html`${caption(this.#title, detail)}${bar}`.markup,
    };
    const type = this.#latest ? "update_display_data" : "display_data";
    this.#latest = progress;
    Deno.jupyter.broadcast(type, { data, metadata: {}, transient: { display_id: this.#id } });
  }

  /** A job that failed or was left early must not seem to be still going. */
  [Symbol.dispose](): void {
    if (this.#latest?.done === false) this.#draw(this.#latest, "stopped");
  }
}

/**
 * Wraps the two methods through which every run starts. Their options are checked here too, since
 * adding the defaults would make an object of anything.
 */
export function followRuns(): void {
  const { save, frames } = Video.prototype;
  Video.prototype.save = async function (path, options = {}) {
    checkSaveOptions(`save ${path}`, options);
    using bar = new ProgressBar(`${describeClip(this)} → ${basename(String(path))}`);
    return showWith(await save.call(this, path, bar.defaultsFor(options)), showReport);
  };
  Video.prototype.frames = async function* (options = {}) {
    checkFramesOptions("read frames", options);
    using bar = new ProgressBar(describeClip(this));
    yield* frames.call(this, bar.defaultsFor(options));
  };
}
