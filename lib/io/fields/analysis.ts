import type { FrameFormat } from "../../image/format.ts";
import type { DeviceFrame } from "../../image/device_frame.ts";
import { Frame } from "../../image/frame.ts";

/** What the pictures of a clip say about their fields. */
export interface FieldFinding {
  /** "unknown" when too little moves, or when the frames disagree. */
  readonly order: "tff" | "bff" | "progressive" | "unknown";
  /** Whether enough frames agree to rely on it. */
  readonly sure: boolean;
  /** Whether fields repeat as they do in film after 3:2 pulldown. */
  readonly telecined: boolean;
  /** Frames that were compared with the one before. */
  readonly compared: number;
  /** Those in which enough moved to tell. */
  readonly telling: number;
  /** Those that showed `order`. */
  readonly agreeing: number;
  /** Whether a run of frames is flagged interlaced or plainly combs, whatever the rest show. */
  readonly hasInterlacedPart: boolean;
}

/** What one frame shows beside the one before, if anything. */
export type Vote = "tff" | "bff" | "progressive" | undefined;

/** How much evidence an analysis wants. */
export interface AnalysisOptions {
  /**
   * Whether only plain interlacing counts. Without this, a picture that scrolls by one row a frame
   * can pass for interlaced.
   */
  readonly isStrict?: boolean;
}

// No measure looks sideways, so a few whole columns stand for the picture.
const MOST_SAMPLES = 32768;
// Samples are scaled to 10 bits. A change of less than this is taken for noise.
const SCALE = 1023;
const LEAST_MOTION = 24;
const LEAST_MOVING_SHARE = 0.002;
// How much more one weave must comb than another to count.
const ORDER_MARGIN = 1.25;
const PROGRESSIVE_MARGIN = 2;
// A field that changed this many times less than the other one is a repeat.
const REPEAT_MARGIN = 4;
// In real footage the close weave combs about as much as the frame, and the far one twice as much.
const LEAST_PLAIN_SHARE = 0.6;
const PLAIN_ORDER_MARGIN = 1.5;
const INTERLACED_RUN = 8;

/**
 * Finds the field order from motion. Weaving two fields combs more the further apart they were
 * shot. With the top field first, the last frame's bottom field is one period from this frame's top
 * field, while its top field is three from this frame's bottom field; bottom first, it is the other
 * way round. In progressive video those two weaves comb alike, and the frame's own hardly at all.
 */
export class FieldAnalysis {
  readonly #columns: number;
  readonly #isStrict: boolean;
  readonly #votes = { tff: 0, bff: 0, progressive: 0 };
  #previous: Int16Array;
  #current: Int16Array;
  #onHost?: Frame;
  #hasPrevious = false;
  #compared = 0;
  #moving = 0;
  #run = 0;
  #hasInterlacedPart = false;
  #repeats: [top: number, bottom: number] = [0, 0];

  constructor({ width, height }: FrameFormat, { isStrict = false }: AnalysisOptions = {}) {
    this.#isStrict = isStrict;
    this.#columns = Math.min(width, Math.ceil(MOST_SAMPLES / height));
    this.#previous = new Int16Array(this.#columns * height);
    this.#current = new Int16Array(this.#columns * height);
  }

  /** Takes the next frame. */
  add(frame: Frame | DeviceFrame): Vote {
    [this.#previous, this.#current] = [this.#current, this.#previous];
    sampleColumns(
      frame instanceof Frame ? frame : this.#fetched(frame),
      this.#columns,
      this.#current,
    );
    const comparison = this.#hasPrevious
      ? compare(this.#previous, this.#current, this.#columns)
      : undefined;
    this.#hasPrevious = true;
    const vote = comparison && this.#vote(comparison);
    if (vote) this.#votes[vote]++;

    const isFlagged = frame.fieldOrder === "tff" || frame.fieldOrder === "bff";
    const isCombed = (vote === "tff" || vote === "bff") && isPlain(comparison!);
    if (isFlagged || isCombed) this.#run++;
    else if (vote === "progressive") this.#run = 0;
    this.#hasInterlacedPart ||= this.#run >= INTERLACED_RUN;
    return vote;
  }

  #fetched(frame: DeviceFrame): Frame {
    frame.copyTo(this.#onHost ??= Frame.alloc(frame.format));
    return this.#onHost;
  }

  /** Says that the next frame does not follow the last. */
  cut(): void {
    this.#hasPrevious = false;
  }

  #vote(comparison: Comparison): Vote {
    const { moving, own, topFirst, bottomFirst, change: [top, bottom] } = comparison;
    this.#compared++;
    if (moving < Math.max(8, LEAST_MOVING_SHARE * this.#current.length)) return;
    this.#moving++;
    if (top * REPEAT_MARGIN < bottom) this.#repeats[0]++;
    if (bottom * REPEAT_MARGIN < top) this.#repeats[1]++;
    const [less, more] = [Math.min(topFirst, bottomFirst), Math.max(topFirst, bottomFirst)];
    if (less > own * PROGRESSIVE_MARGIN) return "progressive";
    if (more <= less * ORDER_MARGIN || (this.#isStrict && !isPlain(comparison))) return;
    return topFirst === less ? "tff" : "bff";
  }

  /** The verdict on the frames so far. */
  finding(): FieldFinding {
    const { tff, bff, progressive } = this.#votes;
    const telling = tff + bff + progressive;
    const lead = Math.abs(tff - bff);
    // Combing left in is worse than a progressive scene deinterlaced, so a minority decides.
    const order = lead > progressive / 4 && lead >= (tff + bff) / 2
      ? tff > bff ? "tff" : "bff"
      : progressive > 2 * (tff + bff)
      ? "progressive"
      : "unknown";
    const agreeing = order === "unknown" ? 0 : this.#votes[order];
    // Pulldown repeats one top and one bottom field in every five frames.
    const telecined = this.#moving >= 9 &&
      this.#repeats.every((count) => count >= 0.1 * this.#moving && count <= 0.3 * this.#moving);
    const rivals = telling - agreeing - (telecined ? progressive : 0);
    const sure = agreeing >= 4 && agreeing >= 5 * rivals && agreeing >= this.#moving / 3;
    const [compared, hasInterlacedPart] = [this.#compared, this.#hasInterlacedPart];
    return { order, sure, telecined, compared, telling, agreeing, hasInterlacedPart };
  }
}

/** Such as "top field first (sure: 22 of 23 moving frames agree)". */
export function describeFinding(finding: FieldFinding): string {
  const { order, sure, compared, telling, agreeing } = finding;
  if (order !== "unknown") {
    const evidence = `${agreeing} of ${telling} moving frames agree`;
    return `${ORDER_NAMES[order]} (${sure ? "sure" : "unsure"}: ${evidence})`;
  }
  const frames = compared === 0 ? "one frame" : `${compared + 1} frames`;
  return `undecided (${telling > 0 ? "they disagree" : "no clear motion"} in ${frames})`;
}

/** Field orders in words. */
export const ORDER_NAMES = {
  tff: "top field first",
  bff: "bottom field first",
  progressive: "progressive",
  mixed: "mixed",
  unknown: "not marked",
} as const;

function sampleColumns({ planes, layout }: Frame, columns: number, into: Int16Array): void {
  const { data, stride, width, height, channels } = planes[0]!;
  const scale = layout.float ? SCALE : SCALE / (2 ** (layout.depth + layout.shift) - 1);
  const step = Math.floor(width / columns) * channels;
  // RGB that was made from 4:2:0 has its fields mixed in each colour, but not in their luma.
  const [red, green, blue] = [..."rgb"].map((name) =>
    Math.max(0, layout.planes[0]!.channels.indexOf(name as "r"))
  ) as [number, number, number];
  const first = (width * channels - step * (columns - 1)) / channels >> 1;
  for (let y = 0, i = 0; y < height; y++) {
    let at = y * stride + first * channels;
    for (let x = 0; x < columns; x++, at += step) {
      into[i++] = channels === 1
        ? data[at]! * scale
        : (5 * data[at + red]! + 9 * data[at + green]! + 2 * data[at + blue]!) / 16 * scale;
    }
  }
}

interface Comparison {
  /** How many samples moved. */
  moving: number;
  /** Combing where they moved: within each frame, and in the weave that each order makes close. */
  own: number;
  topFirst: number;
  bottomFirst: number;
  /** How much the top and the bottom field changed there. */
  change: [top: number, bottom: number];
}

function compare(previous: Int16Array, current: Int16Array, columns: number): Comparison {
  const total: Comparison = { moving: 0, own: 0, topFirst: 0, bottomFirst: 0, change: [0, 0] };
  for (let y = 1; y < current.length / columns - 1; y++) {
    addRow(total, previous, current, y, columns);
  }
  return total;
}

function addRow(
  total: Comparison,
  previous: Int16Array,
  current: Int16Array,
  y: number,
  columns: number,
): void {
  const { abs } = Math;
  // The last two are the combing with this row, then its neighbours, taken from the current frame.
  let moving = 0, change = 0, own = 0, newRow = 0, newNeighbours = 0;
  for (let i = y * columns; i < (y + 1) * columns; i++) {
    const was = previous[i]!, wasAbove = previous[i - columns]!, wasBelow = previous[i + columns]!;
    const now = current[i]!, above = current[i - columns]!, below = current[i + columns]!;
    const moved = abs(now - was);
    if (moved < LEAST_MOTION && abs(above - wasAbove + below - wasBelow) < 2 * LEAST_MOTION) {
      continue;
    }
    moving++;
    change += moved;
    // Combing is how far a sample lies outside the span of its neighbours, so a slope or an edge has
    // none. Its distances from them exceed the span by twice that.
    const span = abs(above - below), wasSpan = abs(wasAbove - wasBelow);
    own += abs(now - above) + abs(now - below) - span;
    own += abs(was - wasAbove) + abs(was - wasBelow) - wasSpan;
    newRow += abs(now - wasAbove) + abs(now - wasBelow) - wasSpan;
    newNeighbours += abs(was - above) + abs(was - below) - span;
  }
  total.moving += moving;
  total.own += own / 2;
  total.change[y % 2]! += change;
  total.topFirst += y % 2 ? newNeighbours : newRow;
  total.bottomFirst += y % 2 ? newRow : newNeighbours;
}

/** In true interlacing, a frame's own fields are as far apart in time as those of the close weave. */
function isPlain({ own, topFirst, bottomFirst }: Comparison): boolean {
  const [less, more] = [Math.min(topFirst, bottomFirst), Math.max(topFirst, bottomFirst)];
  return own > 0 && less > own * LEAST_PLAIN_SHARE && more > less * PLAIN_ORDER_MARGIN;
}
