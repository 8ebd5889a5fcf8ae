import { setTimeout as sleep } from "node:timers/promises";

const SIGNAL_LAG_MS = 50;
// Shells report a process that a signal ended as 128 plus the signal's number.
const EXIT_CODES = { SIGINT: 130, SIGTERM: 143 } as const;

/** The user, or the system, asked the command to stop. */
export class Interrupted extends Error {
  readonly exitCode: number;

  constructor(exitCode: number) {
    super("Interrupted");
    this.exitCode = exitCode;
  }
}

/** A signal that aborts on Ctrl-C or a request to end, so that a run can clean up after itself. */
export function interruptions(): Disposable & { readonly signal: AbortSignal } {
  const controller = new AbortController();
  const listeners = new DisposableStack();
  for (const name of ["SIGINT", "SIGTERM"] as const) {
    const listener = (): void => {
      listeners.dispose(); // A second signal then ends the process at once.
      controller.abort(new Interrupted(EXIT_CODES[name]));
    };
    Deno.addSignalListener(name, listener);
    listeners.defer(() => Deno.removeSignalListener(name, listener));
  }
  return Object.assign(listeners, { signal: controller.signal });
}

/** What `run` gives. If it fails and `signal` has been raised, that is thrown instead. */
export async function unlessInterrupted<T>(signal: AbortSignal, run: Promise<T>): Promise<T> {
  try {
    return await run;
  } catch (error) {
    // Ctrl-C reaches ffmpeg too. Its death is not the news, but on a busy machine is heard first.
    await sleep(SIGNAL_LAG_MS);
    signal.throwIfAborted();
    throw error;
  }
}
