import { type Log, SILENT } from "../base/log.ts";
import { frameRange } from "../base/span.ts";
import type { Frame } from "../image/frame.ts";
import type { Clip } from "./clip.ts";
import type { FrameSink } from "./frame_stream.ts";
import { firstFrameOnly } from "./one_picture.ts";
import type { OutputOptions, OutputTarget } from "./output.ts";
import { writeOutputFile } from "./output_file.ts";
import { checkPngHeader, decodePng, encodePng, PNG_HEADER_BYTES } from "./png.ts";
import { explained } from "./system_error.ts";

async function readStart(path: string): Promise<Uint8Array> {
  using file = await Deno.open(path);
  const bytes = new Uint8Array(PNG_HEADER_BYTES);
  return bytes.subarray(0, await file.read(bytes) ?? 0);
}

function naming<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    (error as Error).message = `${path}: ${(error as Error).message}`;
    throw error;
  }
}

/** A PNG file as a clip of one frame. */
export async function openPngClip(path: string, log?: Log): Promise<Clip> {
  const action = `Cannot read ${path}`;
  // The file of an enormous picture may itself be too large to hold.
  const start = await explained(action, () => readStart(path));
  naming(path, () => checkPngHeader(start));
  const bytes = await explained(action, () => Deno.readFile(path));
  const picture = naming(path, () => decodePng(bytes, log));
  const { format } = picture;
  return {
    name: path,
    format,
    seekable: true,
    still: true,
    frameCount: 1,
    open(span) {
      let isPast = frameRange(span).first > 0;
      return Promise.resolve({
        format,
        frameCount: 1,
        read(into) {
          if (isPast) return Promise.resolve(false);
          into.copyFrom(picture);
          return Promise.resolve(isPast = true);
        },
        async [Symbol.asyncDispose]() {},
      });
    },
    async [Symbol.asyncDispose]() {},
  };
}

/** Writes the first frame as a PNG file. */
export function openPngSink({ path }: OutputTarget, options: OutputOptions): FrameSink {
  let picture: Frame | undefined;
  const sink: FrameSink = {
    write(frame) {
      picture = frame.clone();
      return Promise.resolve();
    },
    async finish() {
      if (!picture) throw new Error(`Cannot write ${path}: there is no frame to put in it`);
      const bytes = encodePng(picture);
      options.signal?.throwIfAborted();
      await writeOutputFile(path, bytes, options);
    },
    async [Symbol.asyncDispose]() {},
  };
  return firstFrameOnly(sink, path, options.log ?? SILENT);
}
