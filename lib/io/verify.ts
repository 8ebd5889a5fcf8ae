// Proof that a lossless output holds its frames: it is decoded and compared before it takes its name.
import { createHash } from "node:crypto";
import { counted } from "../base/log.ts";
import type { FrameFormat } from "../image/format.ts";
import { Frame } from "../image/frame.ts";
import { openClip } from "./clip.ts";
import { decodeWritten } from "./ffmpeg/encode/written.ts";
import { floatPlanes } from "./ffmpeg/float_planes.ts";
import type { FrameSink } from "./frame_stream.ts";
import type { OutputOptions, OutputTarget } from "./output.ts";
import { canTurn } from "./sideways.ts";

const LOSSY_PICTURES = /\.(jpe?g|webp|jp2|jxl)$/i;
// Any of these may choose a codec or a mode that loses nothing. Only the comparison can tell.
const MAY_BE_LOSSLESS =
  /(^| )-((vcodec|(c|codec)(:v(:0)?)?) |(crf|qp|distance)\S* 0( |$))|lossless/;

/** Throws where the output cannot be read back, or is certain to differ. */
export function checkVerifiable(target: OutputTarget, options: OutputOptions): void {
  const { preset, encoderArgs = [] } = options;
  const action = `Cannot verify ${target.name}`;
  if (target.direct) throw new TypeError(`${action}: only a file can be read back`);
  const isLossy = target.kind === "video" ? preset !== "ffv1" : LOSSY_PICTURES.test(target.path);
  if (!isLossy || MAY_BE_LOSSLESS.test(encoderArgs.join(" "))) return;
  throw new TypeError(
    `${action}: it is not lossless; use --preset ffv1, or write .y4m, .png or .tif`,
  );
}

/** The sink that `open` gives, which now fails to finish unless its file has every frame exactly. */
export async function openVerified(
  target: OutputTarget,
  format: FrameFormat,
  options: OutputOptions,
  open: (options: OutputOptions) => Promise<FrameSink>,
): Promise<FrameSink> {
  const { name, kind, holdsOneFrame } = target;
  const turn = options.input?.origin?.turn;
  const needsFfmpeg = turn !== undefined || kind === "video" || kind === "still";
  const turnMade = canTurn(format, target) ? turn : undefined;
  const written: number[] = [];

  async function approve(path: string): Promise<void> {
    const failure = (why: string) =>
      new Error(`Cannot verify ${name}, so it is not written: ${why}`);
    const frames = needsFfmpeg
      ? decodeWritten(path, target, format, turnMade, options)
      : readOwn(path, target, format);
    let count = 0;
    for await (const bytes of frames) {
      options.signal?.throwIfAborted();
      if (++count > written.length || digestOf(bytes) === written[count - 1]) continue;
      throw failure(`frame ${count} does not decode to the ${format.pixelFormat} that was written`);
    }
    if (count !== written.length) {
      throw failure(`it has ${counted(count, "frame")}, and was given ${written.length}`);
    }
    options.log?.note(`${name} is verified: ${counted(count, "frame")} decoded exactly as written`);
  }

  const sink = await open({ ...options, approve });
  return {
    ...sink,
    write(frame) {
      if (!holdsOneFrame || written.length === 0) {
        const asPlanes = needsFfmpeg && frame.layout.float;
        written.push(digestOf(asPlanes ? floatPlanes(frame) : frame.bytes()));
      }
      return sink.write(frame);
    },
  };
}

/** 48 bits of SHA-256, so that hours of frames take a few megabytes. */
function digestOf(bytes: Uint8Array): number {
  return createHash("sha256").update(bytes).digest().readUIntBE(0, 6);
}

/** The frames in a Y4M, raw or PNG file. Each lasts until the next. */
async function* readOwn(
  path: string,
  { kind, numbering }: OutputTarget,
  format: FrameFormat,
): AsyncGenerator<Uint8Array> {
  const raw = kind === "raw" ? format : undefined;
  await using clip = await openClip(path, { raw, numbered: numbering !== undefined });
  await using source = await clip.open(undefined);
  const frame = Frame.alloc(clip.format);
  while (await source.read(frame)) yield frame.bytes();
}
