// Gives every run in a notebook a progress bar, unless the caller follows it some other way.
import { basename } from "node:path";
import { counted, type Log, STDERR_LOG } from "../base/log.ts";
import { describeProgress } from "../video/describe.ts";
import { observeRuns } from "../video/observer.ts";
import type { Progress } from "../video/options.ts";
import { type MediaBundle, showWith } from "./display.ts";
import { caption, html } from "./html.ts";
import { describeClip } from "./names.ts";
import { showReport } from "./tables.ts";

// A notebook paints stderr red, which suits a warning but not a note.
const NOTEBOOK_LOG: Log = { ...STDERR_LOG, note: (message) => console.log("weft: %s", message) };

/** One output that is redrawn in place. A job that ends before its first report shows none. */
class ProgressBar {
  readonly #id = crypto.randomUUID();
  readonly #title: string;
  #latest?: Progress;

  constructor(title: string) {
    this.#title = title;
  }

  update(progress: Progress): void {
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
  end(): void {
    if (this.#latest?.done === false) this.#draw(this.#latest, "stopped");
  }
}

/** Observes every run from now on. */
export function followRuns(): void {
  observeRuns((video, output) => {
    const bar = new ProgressBar(describeClip(video) + (output ? ` → ${basename(output)}` : ""));
    return {
      log: NOTEBOOK_LOG,
      onProgress: (progress) => bar.update(progress),
      onReport: output ? (report) => showWith(report, showReport) : undefined,
      onEnd: () => bar.end(),
    };
  });
}
