// ffmpeg's scaler clips floats to 0..1, so they cross the pipe in its own layout: a plane each of
// green, blue, red and alpha.
import { Frame } from "../../image/frame.ts";
import type { Extra } from "../account/contents.ts";
import { logArgs } from "./log_line.ts";
import type { Media, Origin } from "./probe/media.ts";
import { type ToolOptions, ToolProcess } from "./process.ts";
import { demuxerArgs, fileUrl } from "./source_args.ts";

const PLANE_OF_CHANNEL = [2, 0, 1, 3];
const FLOAT_FORMAT = /^(gbra?p|gray)f(16|32)le$/;

/** The bytes in a picture of floats, as ffmpeg lays it out. 0 if the file holds integers. */
export function floatBytes({ video, format }: Media): number {
  const [, layout, bits] = FLOAT_FORMAT.exec(video.pix_fmt ?? "") ?? [];
  const planes = layout === "gray" ? 1 : layout === "gbrp" ? 3 : 4;
  return layout ? format.width * format.height * planes * Number(bits) / 8 : 0;
}

/** A picture that is stored as floats, unclipped, with the channels that ffmpeg passed over. */
export async function readFloats(
  { path, media, decoderArgs }: Origin,
  options: ToolOptions,
): Promise<{ picture: Frame; extras: Extra[] } | undefined> {
  if (!floatBytes(media)) return undefined;
  const unread = new Set<string>();
  await using ffmpeg = new ToolProcess({
    tool: "ffmpeg",
    args: [
      ...["-nostdin", "-nostats", ...logArgs("info")],
      ...[...demuxerArgs(path, []), ...decoderArgs, "-i", fileUrl(path)],
      ...["-frames:v", "1", "-pix_fmt", media.video.pix_fmt!, "-f", "rawvideo", "-"],
    ],
    action: `Cannot read ${path}`,
    stdout: "piped",
    onLine({ text }) {
      const channel = /^Unsupported channel (.*)\.$/.exec(text)?.[1];
      if (channel) unread.add(channel);
    },
  }, options);
  const bytes = await new Response(ffmpeg.child.stdout).arrayBuffer();
  await ffmpeg.succeeded();
  const name = `the other channels (${[...unread].join(", ")})`;
  const extras: Extra[] = unread.size > 0 ? [{ kind: "unread", name }] : [];
  return { picture: packedFloats(bytes, media), extras };
}

/** Such bytes as a frame of rgbf32 or rgbaf32. */
export function packedFloats(bytes: ArrayBuffer, media: Media): Frame {
  const [, layout, bits] = FLOAT_FORMAT.exec(media.video.pix_fmt!)!;
  const planes = bits === "16" ? new Float16Array(bytes) : new Float32Array(bytes);
  const pixelFormat = layout === "gbrap" ? "rgbaf32" : "rgbf32";
  const picture = Frame.alloc({ ...media.format, pixelFormat });
  const { data, channels } = picture.planes[0]!;
  const count = picture.width * picture.height;
  for (let channel = 0; channel < channels; channel++) {
    const start = layout === "gray" ? 0 : PLANE_OF_CHANNEL[channel]! * count;
    for (let i = 0; i < count; i++) data[i * channels + channel] = planes[start + i]!;
  }
  return picture;
}

/** A frame of rgbf32 or rgbaf32, as ffmpeg's planes. */
export function floatPlanes({ width, height, planes }: Frame): Uint8Array {
  const { data, stride, channels } = planes[0]!;
  const floats = new Float32Array(width * height * channels);
  for (let channel = 0; channel < channels; channel++) {
    let at = PLANE_OF_CHANNEL[channel]! * width * height;
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) floats[at++] = data[y * stride + x * channels + channel]!;
    }
  }
  return new Uint8Array(floats.buffer);
}
