// A cell is the block of pixels that one thread converts. This plans it down to each word, so that
// the kernel has no choices left to make as it runs.
import { upTo } from "../../base/lists.ts";
import type { FrameFormat } from "../../image/format.ts";
import { type PixelLayout, pixelLayout, type SampleType } from "../../image/pixel_format.ts";
import { type Conversion, type Pass, planPasses, type Sampling } from "./conversion.ts";
import { type EdgePatch, edgePatches } from "./edges.ts";
import { tapsAt } from "./taps.ts";

export const WORD_BYTES = 4;
export const WIDEST_RUN = 4;

// A narrower frame takes the smallest cell, since compiling is nearly all of its time.
const LEAST_WIDE_FRAME = 128;

/** A cell's part of one plane. */
export interface Span {
  readonly subsampleX: number;
  readonly subsampleY: number;
  readonly elementBytes: number;
  readonly rows: number;
  /** Words across, and how many of them one instruction moves: a power of two that divides them. */
  readonly words: number;
  readonly run: number;
}

/** What a cell reads of a plane: its own span, and the neighbours that resampling needs. */
export interface PlaneRead extends Span {
  /** The rows, counted from the span's first. */
  readonly rowOffsets: readonly number[];
  /** The words on each side of the span. */
  readonly before: number;
  readonly after: number;
  readonly patches: readonly EdgePatch[];
}

/** A word's part in a sum. `row` and `word` count in what was read. */
export interface Term {
  readonly row: number;
  readonly word: number;
  /** The word's samples that count, and their weights. */
  readonly lanes: readonly { readonly lane: number; readonly weight: number }[];
  /** The same weights, one a byte. */
  readonly weights: number;
}

/** One component, resampled to a site. */
export interface Sum {
  readonly plane: number;
  readonly start: number;
  readonly terms: readonly Term[];
}

/** A place in the cell where a pass makes samples. */
export interface Site {
  readonly pass: number;
  readonly x: number;
  readonly y: number;
  readonly sums: readonly (Sum | null)[];
}

/** Which site makes a sample, and which component it is. */
export interface Made {
  readonly site: number;
  readonly component: number;
}

/** What a cell writes to a plane. */
export interface PlaneWrite extends Span {
  /** By row, by word, and by place in the word. */
  readonly samples: readonly (readonly (readonly Made[])[])[];
}

/** How samples lie in a word. */
export interface Packing {
  readonly sample: SampleType;
  readonly shift: number;
}

/** A cell's size in pixels. */
interface Shape {
  readonly width: number;
  readonly height: number;
  /** 2 where rows are resampled within their fields. */
  readonly fields: 1 | 2;
}

/** All that a thread does. `Arithmetic` is how that of a pass is held. */
export interface Cell<Arithmetic = Pass> extends Shape {
  /** Whether the frame's last cells stick out of it, across and down. */
  readonly overhangs: { readonly x: boolean; readonly y: boolean };
  /** How many pixels past its sides it reads. */
  readonly reach: { readonly x: number; readonly y: number };
  readonly source: Packing;
  readonly target: Packing;
  readonly reads: readonly (PlaneRead | null)[];
  readonly sites: readonly Site[];
  readonly passes: readonly Arithmetic[];
  readonly writes: readonly PlaneWrite[];
}

function spansOf({ planes, sampleBytes }: PixelLayout, shape: Omit<Shape, "fields">): Span[] {
  return planes.map(({ channels, subsampleX, subsampleY }) => {
    const elementBytes = channels.length * sampleBytes;
    const words = shape.width / subsampleX * elementBytes / WORD_BYTES;
    const run = Math.min(words & -words, WIDEST_RUN);
    return { subsampleX, subsampleY, elementBytes, rows: shape.height / subsampleY, words, run };
  });
}

/** Whole words and rows of every plane, in the widest runs that keep the thread's code short. */
function shapeOf({ source, target, operation }: Conversion, passes: readonly Pass[]): Shape {
  const layouts = [source, target].map(({ pixelFormat }) => pixelLayout(pixelFormat));
  const fields = passes.flatMap(({ reads }) => reads)
    .find((read) => read && read.down.count > 1)?.down.fields ?? 1;
  const subsampling = layouts.flatMap(({ planes }) => planes.map(({ subsampleY }) => subsampleY));
  const rows = fields * Math.max(...subsampling);
  const spans = (width: number) =>
    layouts.flatMap((layout) => spansOf(layout, { width, height: rows }));
  const mostPixels = source.width < LEAST_WIDE_FRAME ? 1 : operation ? 8 : 32;

  let width = 1;
  while (spans(width).some(({ words }) => !Number.isInteger(words))) width *= 2;
  while (2 * width * rows <= mostPixels && spans(width).every(({ run }) => run < WIDEST_RUN)) {
    width *= 2;
  }
  // A second row keeps more loads in flight.
  const isSmall = rows === 1 && 2 * width <= mostPixels &&
    spans(width).every(({ words }) => words <= WIDEST_RUN);
  return { width, height: isSmall ? 2 : rows, fields };
}

/** A site, with its column and row in its pass's grid. */
interface GridSite extends Omit<Site, "sums"> {
  readonly column: number;
  readonly row: number;
  readonly reads: Pass["reads"];
}

function sitesOf(passes: readonly Pass[], { width, height }: Shape): GridSite[] {
  return passes.flatMap(({ across, down, reads }, pass) =>
    upTo(height / down.step).flatMap((row) =>
      upTo(width / across.step).map((column) => (
        { pass, column, row, reads, x: column * across.step, y: row * down.step }
      ))
    )
  );
}

/**
 * What the sites need of a plane, and how many pixels past the cell that lies. The last cell of a row
 * has `spare` pixels outside the frame.
 */
function planRead(span: Span, plane: number, sites: readonly GridSite[], spare: number) {
  const columns: number[] = [];
  const rows = new Set<number>();
  for (const { reads, column, row } of sites) {
    const read = reads.find((read) => read?.plane === plane);
    if (!read) continue;
    for (const { index } of tapsAt(read.across, column)) columns.push(index);
    for (const { index } of tapsAt(read.down, row)) rows.add(index);
  }
  if (rows.size === 0) return undefined;
  const elements = span.words * WORD_BYTES / span.elementBytes;
  const left = Math.max(0, -Math.min(...columns));
  const right = Math.max(0, Math.max(...columns) + 1 - elements);
  const inWords = (count: number) => Math.ceil(count * span.elementBytes / WORD_BYTES);
  const window = { ...span, before: inWords(left), after: inWords(right) };
  const inLastCell = elements - Math.floor(spare / span.subsampleX);
  const read: PlaneRead = {
    ...window,
    rowOffsets: [...rows],
    patches: edgePatches(window, inLastCell, elements + right),
  };
  const rowsPast = Math.max(0, -Math.min(...rows), Math.max(...rows) + 1 - span.rows);
  return { read, x: Math.max(left, right) * span.subsampleX, y: rowsPast * span.subsampleY };
}

function planSum(
  { plane, channel, across, down, start }: Sampling,
  { column, row }: GridSite,
  { rowOffsets, before, elementBytes }: PlaneRead,
  sampleBytes: number,
): Sum {
  const samples = tapsAt(across, column).map(({ index, weight }) => (
    { byte: before * WORD_BYTES + index * elementBytes + channel * sampleBytes, weight }
  ));
  const words = [...Map.groupBy(samples, ({ byte }) => Math.floor(byte / WORD_BYTES))];
  const terms = tapsAt(down, row).flatMap((tap) =>
    words.map(([word, samples]): Term => {
      const lanes = samples.map(({ byte, weight }) => (
        { lane: byte % WORD_BYTES / sampleBytes, weight: weight * tap.weight }
      ));
      const weights = lanes.reduce((bytes, { lane, weight }) => bytes | weight << 8 * lane, 0);
      return { row: rowOffsets.indexOf(tap.index), word, lanes, weights };
    })
  );
  return { plane, start, terms };
}

function planWrite(
  span: Span,
  plane: number,
  passes: readonly Pass[],
  sites: readonly GridSite[],
  { sampleBytes }: PixelLayout,
): PlaneWrite {
  const pass = passes.findIndex(({ writes }) => writes.some((place) => place?.plane === plane));
  const [channels, perWord] = [span.elementBytes / sampleBytes, WORD_BYTES / sampleBytes];
  const made = (row: number, sample: number): Made => {
    const [column, channel] = [Math.floor(sample / channels), sample % channels];
    const component = passes[pass]!.writes
      .findIndex((place) => place?.plane === plane && place.channel === channel);
    return {
      site: sites.findIndex((at) => at.pass === pass && at.row === row && at.column === column),
      component,
    };
  };
  const samples = upTo(span.rows).map((row) =>
    upTo(span.words).map((word) => upTo(perWord).map((lane) => made(row, word * perWord + lane)))
  );
  return { ...span, samples };
}

function packingOf({ pixelFormat }: FrameFormat): Packing {
  const { sample, shift } = pixelLayout(pixelFormat);
  return { sample, shift };
}

/** The cell of a conversion. Of the frame's size, it depends only on what the last cells lack. */
export function planCell(conversion: Conversion, byField: boolean): Cell {
  const { source, target } = conversion;
  const [from, to] = [pixelLayout(source.pixelFormat), pixelLayout(target.pixelFormat)];
  const passes = planPasses(conversion, byField);
  const shape = shapeOf(conversion, passes);
  const sites = sitesOf(passes, shape);
  const spare = (shape.width - source.width % shape.width) % shape.width;
  const needs = spansOf(from, shape).map((span, plane) => planRead(span, plane, sites, spare));
  const reach = (axis: "x" | "y") => Math.max(...needs.map((need) => need?.[axis] ?? 0));
  return {
    ...shape,
    overhangs: { x: spare > 0, y: source.height % shape.height > 0 },
    reach: { x: reach("x"), y: reach("y") },
    source: packingOf(source),
    target: packingOf(target),
    reads: needs.map((need) => need?.read ?? null),
    sites: sites.map((site) => ({
      pass: site.pass,
      x: site.x,
      y: site.y,
      sums: site.reads.map((read) =>
        read ? planSum(read, site, needs[read.plane]!.read, from.sampleBytes) : null
      ),
    })),
    passes,
    writes: spansOf(to, shape).map((span, plane) => planWrite(span, plane, passes, sites, to)),
  };
}
