import { frameRange } from "../base/span.ts";
import { type Clip, openClip } from "./clip.ts";
import { DamagedInputError, type FrameSource } from "./frame_stream.ts";
import type { InputOptions } from "./input.ts";
import { fileVersion, located } from "./system/paths.ts";
import { checkNotDoomed } from "./system/protected_inputs.ts";

/**
 * Opens the clip that a job reads. It is refused if the job would write over it, and gives a warning
 * if another program is still writing it.
 */
export async function openGuardedClip(path: string, options: InputOptions): Promise<Clip> {
  const versionNow = () => path === "-" ? undefined : fileVersion(located(path, options));
  const version = await versionNow();
  await using onFailure = new AsyncDisposableStack();
  const clip = onFailure.use(await openClip(path, options));
  await checkNotDoomed(path, clip.origin?.media.container, options);
  onFailure.move();
  if (!version) return clip;

  async function hasChanged(): Promise<boolean> {
    // A file that was moved or removed is still read to its end.
    return (await versionNow() ?? version) !== version;
  }
  return {
    ...clip,
    async open(span, watch) {
      const source = await clip.open(span, watch);
      const { first, count } = frameRange(span, clip.format.rate);
      const endsEarlier = first + count < (clip.frameCount ?? 0);
      if (!watch || endsEarlier) return source;
      return watchingEnd(source, hasChanged, !clip.origin, () =>
        watch.log.warn(
          `${path} changed while it was read, as a file that is still growing does, ` +
            "so its end may be missing",
        ));
    },
  };
}

/** Warns, if the source was read to its end, of a change at any time until the job lets go of it. */
function watchingEnd(
  source: FrameSource,
  hasChanged: () => Promise<boolean>,
  isUncompressed: boolean,
  warn: () => void,
): FrameSource {
  let hasEnded = false;
  return {
    format: source.format,
    frameCount: source.frameCount,
    device: source.device,
    async read(into) {
      const found = await source.read(into).catch(async (error) => {
        if (!(error instanceof DamagedInputError)) throw error;
        hasEnded = true;
        // The last frame was still on its way.
        if (isUncompressed && error.message.includes("is cut off") && await hasChanged()) {
          return false;
        }
        throw error;
      });
      hasEnded ||= !found;
      return found;
    },
    async [Symbol.asyncDispose]() {
      const wasReadToEnd = hasEnded;
      await source[Symbol.asyncDispose]();
      if (wasReadToEnd && await hasChanged()) warn();
    },
  };
}
