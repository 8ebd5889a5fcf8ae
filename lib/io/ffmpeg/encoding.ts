import type { Log } from "../../base/log.ts";
import type { TimeSpan } from "../../base/span.ts";
import type { FrameFormat } from "../../image/format.ts";
import type { OutputTarget } from "../output.ts";
import type { Preset } from "../presets.ts";
import type { Container } from "./containers.ts";
import type { Origin } from "./media.ts";
import type { Seek } from "./source_args.ts";

/** Everything that the encoder's arguments depend on. */
export interface Encoding {
  readonly target: OutputTarget;
  readonly container: Container;
  /** The frames that the encoder is given. */
  readonly format: FrameFormat;
  readonly origin?: Origin;
  /** The part of the origin that they show. */
  readonly span?: TimeSpan;
  /** Where to enter the origin for that part. */
  readonly seek: Seek;
  readonly preset?: Preset;
  /** The user's own arguments. */
  readonly userArgs: readonly string[];
  /** Hears of what cannot be kept. */
  readonly log: Log;
}

/** Whether each frame goes to the encoder with a time of its own. */
export function keepsTimes({ format, container }: Encoding): boolean {
  return Boolean(format.variableRate && container.frameTimes);
}

/** The value of the last option in `args` whose name matches. */
export function optionValue(args: readonly string[], name: RegExp): string | undefined {
  const index = args.findLastIndex((arg) => name.test(arg));
  return index < 0 ? undefined : args[index + 1] ?? "";
}

/** The options that Weft merges into its own filters, since ffmpeg would keep only one chain. */
export const VIDEO_FILTER_OPTION = /^-(vf|filter:v(:0)?)$/;
/** As {@linkcode VIDEO_FILTER_OPTION}, for sound. */
export const AUDIO_FILTER_OPTION = /^-(af|filter:a)$/;
