// Clips in memory, as 8-bit 4:2:0, and their way to and from ffmpeg.
import { Buffer } from "node:buffer";
import { frameBytes, type FrameFormat } from "../lib/image/format.ts";
import { Frame } from "../lib/image/frame.ts";

/** Frames end to end, in a form that Workers can share. */
export interface Footage {
  readonly format: FrameFormat;
  readonly bytes: Uint8Array;
}

/** What ffmpeg prints, given `input` on its stdin. */
export async function ffmpeg(args: readonly string[], input?: Uint8Array): Promise<Uint8Array> {
  const child = new Deno.Command(Deno.env.get("WEFT_FFMPEG") ?? "ffmpeg", {
    args: ["-v", "error", ...args],
    stdin: input ? "piped" : "null",
    stdout: "piped",
  }).spawn();
  const [{ success, stdout }] = await Promise.all([
    child.output(),
    input && ReadableStream.from([input as Uint8Array<ArrayBuffer>]).pipeTo(child.stdin),
  ]);
  if (!success) throw new Error(`ffmpeg failed: ${args.join(" ")}`);
  return stdout;
}

export async function readFootage(path: string): Promise<Footage> {
  const header = await ffmpeg(["-i", path, "-frames:v", "1", "-f", "yuv4mpegpipe", "-"]);
  const [, width, height] = / W(\d+) H(\d+)/.exec(
    new TextDecoder().decode(header.subarray(0, 40)),
  )!;
  const raw = await ffmpeg(["-i", path, "-fps_mode", "passthrough", "-f", "rawvideo", "-"]);
  const bytes = new Uint8Array(new SharedArrayBuffer(raw.length));
  bytes.set(raw);
  return {
    format: { width: Number(width), height: Number(height), pixelFormat: "yuv420p" },
    bytes,
  };
}

export function framesOf({ format, bytes }: Footage): Frame[] {
  const size = frameBytes(format);
  return Array.from(
    { length: bytes.length / size },
    (_, index) => Frame.fromBytes(format, bytes.subarray(index * size, (index + 1) * size)),
  );
}

function through(frames: readonly Frame[], args: readonly string[]): Promise<Uint8Array> {
  const { width, height } = frames[0]!;
  const raw = ["-f", "rawvideo", "-pix_fmt", "yuv420p", "-s", `${width}x${height}`, "-i", "-"];
  return ffmpeg([...raw, ...args, "-"], Buffer.concat(frames.map((frame) => frame.bytes())));
}

/** The frames after one of ffmpeg's filters. */
export async function filtered(frames: readonly Frame[], filter: string): Promise<Frame[]> {
  const bytes = await through(frames, ["-vf", filter, "-f", "rawvideo"]);
  return framesOf({ format: frames[0]!.format, bytes });
}

/** The frames after MPEG-2 at a fixed quantiser, coded as fields if they are interlaced. */
export async function afterMpeg2(frames: readonly Frame[], quantiser: number): Promise<Frame[]> {
  const { format } = frames[0]!;
  const fields = format.fieldOrder
    ? ["-flags", "+ildct+ilme", "-vf", `setfield=${format.fieldOrder}`]
    : [];
  const coding = ["-c:v", "mpeg2video", "-q:v", `${quantiser}`, "-bf", "2", "-threads", "1"];
  const coded = await through(frames, [...fields, ...coding, "-f", "mpeg2video"]);
  const decoding = ["-threads", "1", "-f", "mpegvideo", "-i", "-", "-fps_mode", "passthrough"];
  return framesOf({ format, bytes: await ffmpeg([...decoding, "-f", "rawvideo", "-"], coded) });
}
