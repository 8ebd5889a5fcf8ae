// One video track's packets, through mediabunny. Times are in microseconds from its first picture.
import {
  type EncodedPacket,
  EncodedPacketSink,
  FilePathSource,
  Input,
  type InputVideoTrack,
  Logging,
  LogLevel,
  MATROSKA,
  MP4,
  QTFF,
  WEBM,
} from "./mediabunny.ts";
import type { Scratch } from "../../base/scratch.ts";
import { DecoderObstacle, type VideoCodec } from "../../driver/video.ts";
import { parseSequenceSet, type SequenceFacts } from "./sequence_set.ts";
import {
  type CodecRecord,
  isParameterSet,
  isSequenceSet,
  parseRecord,
  type UnitCodec,
  unitsOf,
  withStartCodes,
} from "./start_codes.ts";
import { readStructure, type Structure } from "./structure.ts";

/** One coded picture, as the container holds it. */
export type Packet = EncodedPacket;

/** No codec shows a picture after more than this many that were coded later. */
export const MOST_REORDERED = 32;

const CODECS: Partial<Record<string, VideoCodec>> = {
  avc: "h264",
  hevc: "hevc",
  vp9: "vp9",
  av1: "av1",
};
// Each engine reads at a place of its own.
const CACHE_BYTES = 64 * 2 ** 20;
// A container also marks as key some pictures that decoding cannot start from.
const TRUE_KEYS = { verifyKeyPackets: true };
const ROUNDING = 1e-7;

// It would warn on the console of every track that it does not know, though Weft needs only one.
Logging.level = LogLevel.Errors;

/** An open track. */
export class Track implements Disposable {
  /** The demuxer's time for the first picture that is shown, in seconds. */
  start = 0;
  /** What an H.264 or HEVC track's header says. */
  sequence?: SequenceFacts;
  readonly #packets: EncodedPacketSink;
  #firstKey!: Packet;
  #units?: CodecRecord & { readonly codec: UnitCodec };

  private constructor(
    readonly file: Input,
    readonly video: InputVideoTrack,
    readonly codec: VideoCodec,
    readonly structure: Structure,
  ) {
    this.#packets = new EncodedPacketSink(video);
  }

  /** Opens video track number `stream`, or throws a `DecoderObstacle`. */
  static async open(path: string, stream: number): Promise<Track> {
    using onFailure = new DisposableStack();
    try {
      const structure = await readStructure(path, stream);
      const source = new FilePathSource(path, { maxCacheSize: CACHE_BYTES });
      const file = onFailure.use(new Input({ source, formats: [MP4, QTFF, MATROSKA, WEBM] }));
      const video = (await file.getVideoTracks())[stream];
      if (!video) throw new DecoderObstacle(`it has no video stream ${stream}`);
      const codec = CODECS[await video.getCodec() ?? ""];
      if (!codec) throw new DecoderObstacle("it is not H.264, HEVC, VP9 or AV1");
      if (await video.canBeTransparent()) throw new DecoderObstacle("it has alpha");
      const track = new Track(file, video, codec, structure);
      await track.#readOpening();
      onFailure.move();
      return track;
    } catch (cause) {
      if (cause instanceof DecoderObstacle) throw cause;
      throw new DecoderObstacle(`its index cannot be read (${cause})`, { cause });
    }
  }

  async #readOpening(): Promise<void> {
    const key = await this.#packets.getFirstKeyPacket(TRUE_KEYS);
    if (!key) throw new DecoderObstacle("it has no key frame");
    this.#firstKey = key;
    const earliest = Math.max(key.timestamp, this.structure.edit?.start ?? -Infinity) - ROUNDING;
    const shown = [];
    let packet: Packet | null = key;
    for (; packet && shown.length < MOST_REORDERED; packet = await this.next(packet)) {
      if (packet.timestamp >= earliest) shown.push(packet.timestamp);
    }
    if (shown.length === 0) throw new DecoderObstacle("it has no frames");
    this.start = Math.min(...shown);

    const { codec } = this;
    if (codec !== "h264" && codec !== "hevc") return;
    const { description } = await this.video.getDecoderConfig() ?? {};
    if (!description) throw new DecoderObstacle("its track has no header");
    this.#units = { codec, ...parseRecord(codec, description as Uint8Array) };
    this.sequence = this.#sequenceIn([...this.#units.parameterSets, ...this.setsIn(key)]);
  }

  /** When the edit list stops showing pictures. */
  get end(): number {
    return this.#micros(this.structure.edit?.end ?? Infinity);
  }

  /** When a packet's picture is shown. */
  timeOf(packet: Packet): number {
    return this.#micros(packet.timestamp);
  }

  /** When the picture that is on show at `time` began. */
  async shownAt(time: number): Promise<number> {
    const packet = await this.#packets.getPacket(this.#seconds(time), { metadataOnly: true });
    return Math.max(0, packet ? this.timeOf(packet) : 0);
  }

  /** Whether the container is broken somewhere between two times. */
  async isBrokenBetween(from: number, to: number): Promise<boolean> {
    const ticks = await this.video.getTimeResolution();
    const { clusters } = this.structure;
    return await clusters?.isBrokenBetween(
      ticks * this.#seconds(from),
      ticks * this.#seconds(to),
    ) ??
      false;
  }

  /** The key frame to start from for the picture at `time`. */
  async keyFor(time: number): Promise<Packet> {
    return await this.#packets.getKeyPacket(this.#seconds(time), TRUE_KEYS) ?? this.#firstKey;
  }

  /** The next key frame. */
  nextKey(key: Packet): Promise<Packet | null> {
    return this.#packets.getNextKeyPacket(key, TRUE_KEYS);
  }

  /** The next packet, in the order of decoding. */
  next(packet: Packet): Promise<Packet | null> {
    return this.#packets.getNextPacket(packet);
  }

  /** The parameter sets that a packet brings along. */
  setsIn({ data }: Packet): Uint8Array[] {
    if (!this.#units) return [];
    const { codec, lengthBytes } = this.#units;
    return unitsOf(data, lengthBytes)?.filter((unit) => isParameterSet(codec, unit)) ?? [];
  }

  /** Whether a packet brings a header that describes the pictures in another way. */
  changesTags(packet: Packet): boolean {
    const sequence = packet.type === "key" && this.#sequenceIn(this.setsIn(packet));
    return Boolean(sequence) && JSON.stringify(sequence) !== JSON.stringify(this.sequence);
  }

  /**
   * A packet as the decoder takes it, which is empty if it is broken. One that starts a run gets the
   * track's parameter sets, and the `laterSets` that have come since.
   */
  bytesOf({ data }: Packet, scratch: Scratch, laterSets?: readonly Uint8Array[]): Uint8Array {
    if (!this.#units) return data;
    const sets = laterSets ? [...this.#units.parameterSets, ...laterSets] : [];
    return withStartCodes([...sets, ...unitsOf(data, this.#units.lengthBytes) ?? []], scratch);
  }

  #sequenceIn(sets: readonly Uint8Array[]): SequenceFacts | undefined {
    const unit = sets.findLast((unit) => isSequenceSet(this.#units!.codec, unit));
    return unit && parseSequenceSet(this.#units!.codec, unit);
  }

  #micros(seconds: number): number {
    return Math.round(1e6 * (seconds - this.start));
  }

  /** Just after the time, which was rounded. */
  #seconds(micros: number): number {
    return this.start + (micros + 0.5) / 1e6;
  }

  [Symbol.dispose](): void {
    this.file.dispose();
  }
}
