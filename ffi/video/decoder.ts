import type { Handle } from "../../lib/driver/driver.ts";
import {
  type CodedPacket,
  type DecodedPicture,
  DecoderObstacle,
  type PictureDecoder,
  type TargetRows,
} from "../../lib/driver/video.ts";
import { queueCopy } from "../calls/transfer.ts";
import { type CaptureLock, captureLocks } from "../capture_locks.ts";
import { out } from "../pointers.ts";
import type { PrimaryContext } from "../primary_context.ts";
import { check, failure } from "../status.ts";
import * as C from "./constants.ts";
import { videoLibrary } from "./library.ts";
import { Parser, type Sequence, type Task } from "./parser.ts";
import { CUVIDDECODECREATEINFO, CUVIDGETDECODESTATUS, CUVIDPROCPARAMS } from "./structs.ts";

const DAMAGED: readonly number[] = [C.cuvidDecodeStatus_Error, C.cuvidDecodeStatus_Error_Concealed];

/** One of NVDEC's decoders. It is made anew only when a stream's header asks for another kind. */
export class Decoder implements PictureDecoder {
  readonly #context: PrimaryContext;
  readonly #codec: number;
  readonly #lock: bigint;
  readonly #forCaptures: CaptureLock;
  /** The surfaces whose last decoding was refused. */
  readonly #failed = new Set<number>();
  #open?: { readonly handle: bigint; readonly sequence: Sequence };
  /** The call that another thread is making, and what it points into. */
  #pending?: { readonly status: Promise<number>; readonly parts: unknown };

  constructor(context: PrimaryContext, codec: number) {
    this.#context = context;
    this.#codec = codec;
    // Each has a lock of its own, so that one's wait holds up no other.
    check(videoLibrary().cuvidCtxLockCreate(out.first, context.handle), "cuvidCtxLockCreate");
    this.#lock = out.first[0]!;
    this.#forCaptures = {
      context: context.handle,
      lock: () => check(videoLibrary().cuvidCtxLock(this.#lock, 0), "cuvidCtxLock"),
      unlock: () => void videoLibrary().cuvidCtxUnlock(this.#lock, 0),
    };
    captureLocks.add(this.#forCaptures);
  }

  async *decode(
    packets: AsyncIterable<CodedPacket>,
    onLost: (stamp: number) => void,
  ): AsyncGenerator<DecodedPicture> {
    using parser = new Parser(this.#codec);
    for await (const packet of packets) yield* this.#perform(parser.parse(packet), onLost);
    yield* this.#perform(parser.parse(), onLost);
  }

  async *#perform(
    tasks: readonly Task[],
    onLost: (stamp: number) => void,
  ): AsyncGenerator<DecodedPicture> {
    for (const task of tasks) {
      if (task.kind === "sequence") await this.#fit(task.sequence);
      else if (task.kind === "lost") onLost(task.stamp);
      else if (!this.#open) throw new DecoderObstacle("it has no sequence header");
      else if (task.kind === "decode") {
        const call = videoLibrary().cuvidDecodePicture(this.#open.handle, task.parameters);
        if (await this.#await(call, task) === 0) this.#failed.delete(task.surface);
        else this.#failed.add(task.surface);
      } else if (this.#failed.has(task.surface)) onLost(task.facts.stamp);
      else {
        const copyTo: DecodedPicture["copyTo"] = (luma, chroma, stream) =>
          this.#copy(task.surface, luma, chroma, stream);
        yield { ...task.facts, shape: this.#open.sequence.shape, copyTo };
      }
    }
  }

  async #fit(sequence: Sequence): Promise<void> {
    if (JSON.stringify(sequence) === JSON.stringify(this.#open?.sequence)) return;
    await this.#close();
    if (!sequence.is420) throw new DecoderObstacle("it is not 4:2:0");
    const { codedWidth, codedHeight, surfaces, shape: { depth } } = sequence;
    const format = depth > 8 ? C.cudaVideoSurfaceFormat_P016 : C.cudaVideoSurfaceFormat_NV12;
    // The whole coded picture is asked for, since any other size would be resampled.
    const info = CUVIDDECODECREATEINFO.clear().copy()
      .set("CodecType", this.#codec).set("ChromaFormat", C.cudaVideoChromaFormat_420)
      .set("ulWidth", codedWidth).set("ulHeight", codedHeight)
      .set("ulTargetWidth", codedWidth).set("ulTargetHeight", codedHeight)
      .set("bitDepthMinus8", depth - 8).set("OutputFormat", format)
      .set("DeinterlaceMode", C.cudaVideoDeinterlaceMode_Weave)
      .set("ulNumDecodeSurfaces", surfaces).set("ulNumOutputSurfaces", 1)
      .set("ulCreationFlags", C.cudaVideoCreate_PreferCUVID).set("vidLock", this.#lock);
    const handle = new BigUint64Array(new ArrayBuffer(8));
    const status = await this.#await(videoLibrary().cuvidCreateDecoder(handle, info.bytes), info);
    if (status !== 0) throw obstacle("no decoder is free for it", status, "cuvidCreateDecoder");
    this.#open = { handle: handle[0]!, sequence };
  }

  async #copy(
    surface: number,
    luma: TargetRows,
    chroma: TargetRows,
    stream: Handle,
  ): Promise<boolean> {
    const cuvid = videoLibrary();
    const { handle, sequence: { left, top, codedHeight, shape } } = this.#open!;
    const mapped = new BigUint64Array(new ArrayBuffer(8));
    const pitches = new Uint32Array(new ArrayBuffer(4));
    // Calling every picture progressive leaves its fields untouched.
    const how = CUVIDPROCPARAMS.clear().copy()
      .set("progressive_frame", 1).set("output_stream", stream);
    const mapping = cuvid.cuvidMapVideoFrame64(handle, surface, mapped, pitches, how.bytes);
    const status = await this.#await(mapping, how);
    if (status !== 0) {
      throw obstacle("the decoder cannot give a picture", status, "cuvidMapVideoFrame");
    }
    try {
      const [pitch, sampleBytes] = [pitches[0]!, shape.depth > 8 ? 2 : 1];
      const copyRows = (to: TargetRows, firstRow: number, samples: number, rows: number): void => {
        const address = mapped[0]! + BigInt(firstRow * pitch + left * sampleBytes);
        const side = { kind: "device", layerRows: rows } as const;
        const sides = { from: { ...side, address, pitch }, to: { ...side, ...to } };
        const copy = { ...sides, rowBytes: samples * sampleBytes, rows, layers: 1 };
        queueCopy(this.#context, copy, stream, false);
      };
      const even = (size: number): number => size + size % 2;
      copyRows(luma, top, shape.width, shape.height);
      copyRows(chroma, even(codedHeight) + top / 2, even(shape.width), even(shape.height) / 2);
      const report = CUVIDGETDECODESTATUS.clear();
      // Not every codec and card can tell.
      return cuvid.cuvidGetDecodeStatus(handle, surface, report.bytes) !== 0 ||
        !DAMAGED.includes(report.get("decodeStatus"));
    } finally {
      // The next mapping is queued on the same stream, and so cannot overtake these copies.
      cuvid.cuvidUnmapVideoFrame64(handle, mapped[0]!);
    }
  }

  #await(status: Promise<number>, parts: unknown): Promise<number> {
    this.#pending = { status, parts };
    return this.#context.track(status);
  }

  async #close(): Promise<void> {
    await this.#pending?.status;
    const open = this.#open;
    this.#open = undefined;
    if (open) await this.#await(videoLibrary().cuvidDestroyDecoder(open.handle), undefined);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#close();
    captureLocks.delete(this.#forCaptures);
    videoLibrary().cuvidCtxLockDestroy(this.#lock);
  }
}

function obstacle(reason: string, status: number, call: string): DecoderObstacle {
  const cause = failure(status, call);
  return new DecoderObstacle(`${reason} (${cause.codeName})`, { cause });
}
