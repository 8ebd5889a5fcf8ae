// What Weft needs from a device's video decoder. libnvcuvid implements it, and so can a test.
import type { Address, Handle } from "./driver.ts";

/** A codec, under ffmpeg's name. */
export type VideoCodec = "h264" | "hevc" | "vp9" | "av1";

/** A device's video decoder. */
export interface DriverVideo {
  /** What it can do with 4:2:0 of this depth. Undefined if nothing. */
  limits(codec: VideoCodec, depth: number): DecoderLimits | undefined;
  /** A decoder, which keeps one engine busy. It claims that with its first picture. */
  openDecoder(codec: VideoCodec): PictureDecoder;
}

/** The pictures that a device can decode, and how many at once. */
export interface DecoderLimits {
  readonly engines: number;
  readonly least: { readonly width: number; readonly height: number };
  readonly most: { readonly width: number; readonly height: number };
}

/** One coded picture. H.264 and HEVC have start codes, and parameter sets before they are used. */
export interface CodedPacket {
  /** It may be written over once the next packet is asked for. */
  readonly data: Uint8Array;
  /** A whole number that rises in the order of showing. It comes back on the picture. */
  readonly stamp: number;
}

/** Decodes one run of packets after another. Disposing it waits for the call in progress. */
export interface PictureDecoder extends AsyncDisposable {
  /**
   * The pictures of packets that start at a key frame, in the order of showing. Each is valid until
   * the next is asked for. `onLost` hears the stamp of each packet that made none, in its turn.
   */
  decode(
    packets: AsyncIterable<CodedPacket>,
    onLost: (stamp: number) => void,
  ): AsyncIterable<DecodedPicture>;
}

/** The size and depth of decoded pictures, after the codec's own crop. */
export interface PictureShape {
  readonly width: number;
  readonly height: number;
  readonly depth: number;
}

/** A picture that is still in the decoder's memory. Its fields are woven. */
export interface DecodedPicture {
  readonly stamp: number;
  readonly shape: PictureShape;
  readonly fieldOrder: "progressive" | "tff" | "bff";
  /** Whether its first field is to be shown again. */
  readonly repeatsField: boolean;
  /**
   * Queues a copy as NV12 or P016, once the picture is decoded. False if the decoder met errors
   * in it.
   */
  copyTo(luma: TargetRows, chroma: TargetRows, stream: Handle): Promise<boolean>;
}

/** Rows in device memory. */
export interface TargetRows {
  readonly address: Address;
  readonly pitch: number;
}

/** The device's decoder cannot do a job, for the reason in the message. ffmpeg may be able to. */
export class DecoderObstacle extends Error {
  /** The error for a job that may use no other decoder. */
  forFile(path: string): Error {
    return new Error(`Cannot decode ${path} on the GPU: ${this.message}`, { cause: this });
  }
}
