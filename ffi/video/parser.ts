// NVIDIA's parser says what to do through callbacks, which cannot wait. So they only write down
// each task with copies of its data, and the tasks are then done in the same order, off this thread.
import { Scratch } from "../../lib/base/scratch.ts";
import type { CodedPacket, DecodedPicture, PictureShape } from "../../lib/driver/video.ts";
import { addressOf, endLoans, lend, out, wrap } from "../pointers.ts";
import { check } from "../status.ts";
import * as C from "./constants.ts";
import { videoLibrary } from "./library.ts";
import {
  CUVIDEOFORMAT,
  CUVIDPARSERDISPINFO,
  CUVIDPARSERPARAMS,
  CUVIDPICPARAMS,
  CUVIDSOURCEDATAPACKET,
} from "./structs.ts";
import { Vp9Slots } from "./vp9_slots.ts";

/** What a stream's header asks of a decoder. */
export interface Sequence {
  readonly codedWidth: number;
  readonly codedHeight: number;
  readonly left: number;
  readonly top: number;
  readonly shape: PictureShape;
  readonly is420: boolean;
  readonly surfaces: number;
}

/** One thing that the parser asks for. `parts` are what `parameters` points into. */
export type Task =
  | { readonly kind: "sequence"; readonly sequence: Sequence }
  | { readonly kind: "lost"; readonly stamp: number }
  | {
    readonly kind: "decode";
    readonly surface: number;
    readonly parameters: Uint8Array;
    readonly parts: Uint8Array[];
  }
  | { readonly kind: "show"; readonly surface: number; readonly facts: PictureFacts };

type PictureFacts = Pick<DecodedPicture, "stamp" | "fieldOrder" | "repeatsField">;

// Pictures that are decoded ahead of the one on show, so that the engine never waits for the host.
const DISPLAY_DELAY = 3;
const MOST_SURFACES = 32;
const ANY_DAMAGE_PERCENT = 100;
const CALLBACK = { parameters: ["u64", "u64"], result: "i32" } as const;

/** Turns one run of packets into tasks. */
export class Parser implements Disposable {
  /** The stamps of the packets that have made no picture so far. */
  readonly #unanswered = new Set<number>();
  readonly #codec: number;
  readonly #handle: bigint;
  readonly #callbacks = new DisposableStack();
  /** What is known of the picture that was last decoded into each surface. */
  readonly #pictures: { stamp: number; isTopFirst?: boolean }[] = [];
  readonly #vp9?: Vp9Slots;
  #stamp = 0;
  readonly #tasks: Task[] = [];
  readonly #scratch = new Scratch();

  constructor(codec: number) {
    this.#codec = codec;
    if (codec === C.cudaVideoCodec_VP9) this.#vp9 = new Vp9Slots();
    // With no delay, the pictures that VP9 shows again fall in order among the parser's own.
    const delay = this.#vp9 ? 0 : DISPLAY_DELAY;
    const callback = (hear: (address: bigint) => number): bigint => {
      const made = new Deno.UnsafeCallback(CALLBACK, (_, address) => hear(BigInt(address)));
      this.#callbacks.defer(() => made.close());
      return Deno.UnsafePointer.value(made.pointer);
    };
    CUVIDPARSERPARAMS.clear().set("CodecType", codec).set("ulMaxNumDecodeSurfaces", 1)
      .set("ulErrorThreshold", ANY_DAMAGE_PERCENT).set("ulMaxDisplayDelay", delay)
      .set("pfnSequenceCallback", callback((address) => this.#hearSequence(address)))
      .set("pfnDecodePicture", callback((address) => this.#hearDecode(address)))
      .set("pfnDisplayPicture", callback((address) => this.#hearShow(address)));
    const status = videoLibrary().cuvidCreateVideoParser(out.first, CUVIDPARSERPARAMS.bytes);
    if (status !== 0) this.#callbacks.dispose();
    check(status, "cuvidCreateVideoParser");
    this.#handle = out.first[0]!;
  }

  /**
   * The tasks that a packet gives rise to or, with none, those that end the run. They must be done
   * before the next call, which writes over their parts.
   */
  parse(packet?: CodedPacket): Task[] {
    this.#scratch.reset();
    const fields = CUVIDSOURCEDATAPACKET.clear().set("flags", C.CUVID_PKT_ENDOFSTREAM);
    if (packet) {
      this.#unanswered.add(this.#stamp = packet.stamp);
      if (packet.data.length === 0) return [];
      const slot = this.#vp9 && Vp9Slots.shownBy(packet.data);
      if (slot !== undefined) return this.#showAgain(this.#vp9!.surfaceIn(slot));
      fields.set("flags", C.CUVID_PKT_TIMESTAMP | C.CUVID_PKT_ENDOFPICTURE)
        .set("payload_size", packet.data.length).set("payload", lend(packet.data))
        .set("timestamp", packet.stamp);
    }
    // A packet that it refuses stays unanswered, which is how damage is reported.
    videoLibrary().cuvidParseVideoData(this.#handle, fields.bytes);
    endLoans();
    if (!packet) this.#giveUpBefore(Infinity);
    return this.#tasks.splice(0);
  }

  #hearSequence(address: bigint): number {
    const format = CUVIDEOFORMAT.at(address);
    const [left, top] = [format.get("display_area.left"), format.get("display_area.top")];
    const sequence: Sequence = {
      codedWidth: format.get("coded_width"),
      codedHeight: format.get("coded_height"),
      left,
      top,
      shape: {
        width: format.get("display_area.right") - left,
        height: format.get("display_area.bottom") - top,
        depth: 8 + format.get("bit_depth_luma_minus8"),
      },
      is420: format.get("chroma_format") === C.cudaVideoChromaFormat_420,
      surfaces: Math.min(format.get("min_num_decode_surfaces") + DISPLAY_DELAY + 1, MOST_SURFACES),
    };
    this.#tasks.push({ kind: "sequence", sequence });
    return sequence.surfaces;
  }

  #hearDecode(address: bigint): number {
    const parameters = CUVIDPICPARAMS.at(address).copy();
    const slices = parameters.get("nNumSlices");
    // AV1 lists where each tile starts and ends. The others list the starts, and then the end.
    const offsets = this.#codec === C.cudaVideoCodec_AV1 ? 2 * slices : slices + 1;
    const own = (member: "pBitstreamData" | "pSliceDataOffsets", bytes: number): Uint8Array => {
      const [from, copy] = [parameters.getAddress(member), this.#scratch.take(bytes)];
      if (from === 0n) copy.fill(0);
      else copy.set(new Uint8Array(wrap(from, bytes)));
      parameters.set(member, addressOf(copy));
      return copy;
    };
    const parts = [
      own("pBitstreamData", parameters.get("nBitstreamDataLen")),
      own("pSliceDataOffsets", 4 * offsets),
    ];
    const [stamp, surface] = [this.#stamp, parameters.get("CurrPicIdx")];
    if (!parameters.get("second_field")) {
      const isH264 = this.#codec === C.cudaVideoCodec_H264;
      this.#pictures[surface] = { stamp, isTopFirst: isH264 ? isTopFirst(parameters) : undefined };
    }
    this.#vp9?.store(parts[0]!, surface);
    this.#unanswered.delete(stamp);
    this.#tasks.push({ kind: "decode", surface, parameters: parameters.bytes, parts });
    return 1;
  }

  #hearShow(address: bigint): number {
    if (address === 0n) return 1;
    const info = CUVIDPARSERDISPINFO.at(address);
    const surface = info.get("picture_index");
    const picture = this.#pictures[surface];
    // The parser deals out stamps in turn, which goes wrong where a picture is skipped or hidden.
    // It is right only for AV1, which also shows pictures from surfaces that nothing was decoded to.
    const stamp = this.#codec === C.cudaVideoCodec_AV1 ? info.get("timestamp") : picture?.stamp;
    if (stamp === undefined) return 1;
    const order = picture?.isTopFirst ?? info.get("top_field_first") ? "tff" : "bff";
    const fieldOrder = info.get("progressive_frame") ? "progressive" : order;
    this.#show(surface, { stamp, fieldOrder, repeatsField: info.get("repeat_first_field") === 1 });
    return 1;
  }

  #showAgain(surface: number | undefined): Task[] {
    const facts = { stamp: this.#stamp, fieldOrder: "progressive", repeatsField: false } as const;
    if (surface !== undefined) this.#show(surface, facts);
    return this.#tasks.splice(0);
  }

  #show(surface: number, facts: PictureFacts): void {
    this.#unanswered.delete(facts.stamp);
    this.#giveUpBefore(facts.stamp);
    this.#tasks.push({ kind: "show", surface, facts });
  }

  #giveUpBefore(shown: number): void {
    for (const stamp of this.#unanswered) {
      if (stamp < shown && this.#unanswered.delete(stamp)) {
        this.#tasks.push({ kind: "lost", stamp });
      }
    }
  }

  [Symbol.dispose](): void {
    videoLibrary().cuvidDestroyVideoParser(this.#handle);
    this.#callbacks.dispose();
  }
}

/** The order of an H.264 picture's fields. The parser goes by a note that x264 often gets wrong. */
function isTopFirst(picture: typeof CUVIDPICPARAMS): boolean | undefined {
  if (picture.get("field_pic_flag")) return !picture.get("bottom_field_flag");
  const lead = picture.get("CodecSpecific.h264.CurrFieldOrderCnt[1]") -
      picture.get("CodecSpecific.h264.CurrFieldOrderCnt[0]") | 0;
  return lead === 0 ? undefined : lead > 0;
}
