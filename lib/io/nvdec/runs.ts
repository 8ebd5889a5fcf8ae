// Cuts a track into runs of GOPs that decoders can take side by side. Times are the track's.
import { Scratch } from "../../base/scratch.ts";
import type { CodedPacket } from "../../driver/video.ts";
import { MOST_REORDERED, type Packet, type Track } from "./track.ts";

// Starting a run costs about as much as a few pictures.
const LEAST_RUN_MICROS = 900_000;
// The pictures that are shown before a key frame come straight after it, or after its other field.
const KEY_FRAME_PACKETS = 3;

/** The pictures that are shown from `from` until `to`, and the packets that they need. */
export class Run {
  /** When the picture after the last is shown, or the last one ends. Known once it is all read. */
  following = Infinity;
  /** Whether the track ended before `to`. */
  isLast = false;
  /** When a new header first describes the pictures in another way. */
  tagsChange = Infinity;
  /** Why the packets could not all be read. */
  fault?: string;
  readonly #track: Track;
  readonly #key: Packet;
  readonly #sets: readonly Uint8Array[];
  readonly #lookAhead: number;

  constructor(
    track: Track,
    readonly from: number,
    readonly to: number,
    start: { key: Packet; sets: readonly Uint8Array[]; endsAtKey: boolean },
  ) {
    this.#track = track;
    this.#key = start.key;
    this.#sets = start.sets;
    this.#lookAhead = start.endsAtKey ? KEY_FRAME_PACKETS : MOST_REORDERED;
  }

  /** The time of the picture with a stamp, if that is one of the run's own. */
  timeOf(stamp: number): number | undefined {
    const time = stamp + this.#track.timeOf(this.#key);
    return time >= this.from && time < this.to ? time : undefined;
  }

  /**
   * In an open GOP the last pictures are coded after the next key frame, and need it. So packets
   * that are shown later are held back, and given only if one of the run's own comes after them.
   */
  async *packets(): AsyncGenerator<CodedPacket> {
    const track = this.#track;
    const held: Packet[] = [];
    const scratch = new Scratch();
    let packet: Packet | null = this.#key;
    let lastEnd = this.from;
    try {
      for (; packet && held.length < this.#lookAhead; packet = await track.next(packet)) {
        const time = track.timeOf(packet);
        held.push(packet);
        if (time >= this.to) this.following = Math.min(this.following, time);
        else {
          lastEnd = Math.max(lastEnd, time + Math.round(1e6 * packet.duration));
          if (track.changesTags(packet)) this.tagsChange = Math.min(this.tagsChange, time);
          for (const needed of held.splice(0)) yield this.#coded(needed, scratch);
        }
      }
      // The next packet may be the last picture's second field.
      if (track.codec === "h264" && held[0]?.type === "delta") yield this.#coded(held[0], scratch);
    } catch (error) {
      this.fault = String(error);
    }
    this.isLast = this.following === Infinity;
    if (this.isLast) this.following = lastEnd;
  }

  #coded(packet: Packet, scratch: Scratch): CodedPacket {
    const track = this.#track;
    scratch.reset();
    const data = track.bytesOf(packet, scratch, packet === this.#key ? this.#sets : undefined);
    return { data, stamp: track.timeOf(packet) - track.timeOf(this.#key) };
  }
}

/** The runs for the picture that is on show at `start`, and those that follow it until `end`. */
export async function* runsOf(track: Track, start: number, end: number): AsyncGenerator<Run> {
  end = Math.min(end, track.end);
  let from = await track.shownAt(Math.min(start, end - 1));
  let key: Packet | null = await track.keyFor(from);
  /** The parameter sets that key frames have brought, by their bytes, with the latest last. */
  const sets = new Map<string, Uint8Array>();
  while (key) {
    const opening = { key, sets: [...sets.values()] };
    do {
      for (const set of track.setsIn(key)) {
        sets.delete(set.toHex());
        sets.set(set.toHex(), set.slice());
      }
      // The run itself reports what cannot be read, when it gets there.
      key = await track.nextKey(key).catch(() => null);
    } while (key && track.timeOf(key) < Math.min(from + LEAST_RUN_MICROS, end));
    if (key && track.timeOf(key) >= end) key = null;
    const to = key ? track.timeOf(key) : end;
    yield new Run(track, from, to, { ...opening, endsAtKey: key !== null });
    from = to;
  }
}
