import type { Context } from "../cuda/context.ts";
import type { DeviceFrame } from "../image/device_frame.ts";
import type { FrameFormat } from "../image/format.ts";
import type { Frame } from "../image/frame.ts";

/** Frames from a file, a pipe or a decoder. Disposing it waits for pending reads. */
export interface FrameSource extends AsyncDisposable {
  /** What every frame is. */
  readonly format: FrameFormat;
  /** How many frames to expect, where that is known or can be estimated. */
  readonly frameCount?: number;
  /** The device that it decodes on, if it does. Only then may `read` be given a frame there. */
  readonly device?: Context;
  /**
   * Reads the next frame straight into `into.bytes()` and sets its field order, and with
   * `variableRate` its time; false at the end. It may be called again before it settles: the nth
   * call gets the nth frame, and a source that can read them in parallel does.
   */
  read(into: Frame | DeviceFrame): Promise<boolean>;
}

/** Where frames go. Disposing it before `finish` leaves no partial file and no process. */
export interface FrameSink extends AsyncDisposable {
  /** Writes a frame, which is borrowed until this settles. Calls may overlap and keep their order. */
  write(frame: Frame): Promise<void>;
  /** Completes the output and makes it appear. */
  finish(): Promise<void>;
}

/**
 * The input broke off or is damaged. The frames before the damage are whole and worth keeping.
 *
 * @example
 * ```ts
 * import { DamagedInputError, openVideo } from "@weft/cuda/video";
 *
 * const folder = await Deno.makeTempDir();
 * await Deno.writeTextFile(`${folder}/cut.y4m`, "YUV4MPEG2 W2 H1 Cmono\nFRAME\nabFRAME\na");
 * const error = await openVideo(`${folder}/cut.y4m`).save(`${folder}/whole.y4m`).catch((it) => it);
 * console.log(error instanceof DamagedInputError); // true
 * await Deno.remove(folder, { recursive: true });
 * ```
 */
export class DamagedInputError extends Error {
  /** Always "DamagedInputError". */
  override readonly name: string = "DamagedInputError";
}

/** Reads that may overlap, from a function that takes one at a time. They stop at its first failure. */
export function inTurn<F extends Frame | DeviceFrame = Frame | DeviceFrame>(
  readNext: (into: F) => Promise<boolean>,
): { read(into: F): Promise<boolean>; settled(): Promise<unknown> } {
  let hasMore = Promise.resolve(true);
  return {
    read(into) {
      const result = hasMore.then((hasMore) => hasMore && readNext(into));
      hasMore = result.catch(() => false);
      return result;
    },
    settled: () => hasMore,
  };
}
