// Decides where a clip's picture lies, from the rows and columns of frames from across it.
import type { FrameFormat } from "../../image/format.ts";
import { cellMeans, type Grid, MAX_CELL_WIDTH } from "../brightness/grid.ts";
import { BRIGHTEST_BAR, type Edge, findEdges, type Profile, toleranceOf } from "./side.ts";

/** Pixels at each side of a frame. */
export interface Sides {
  readonly top: number;
  readonly bottom: number;
  readonly left: number;
  readonly right: number;
}

/** What some frames show of a clip's borders. */
export interface BorderFinding {
  /** The bars that all of them have. */
  readonly bars: Sides;
  /** The part of those that has no subtitles or logo in it. */
  readonly empty: Sides;
  /** The bars that most have, if those are clearly deeper, as when a film has adverts in it. */
  readonly usual?: Sides;
}

/** A segment's length evens out noise, and their number shows whether an edge is straight. */
const SEGMENTS = { most: 32, shortest: 8 };
/** A frame whose lines vary by less than this many codes is of one colour. */
const PLAIN = 12;
/** The share of frames that "most" means. */
const MOST = 0.75;

/** The grids that cut each row, and each column, into segments. */
export function lineGrids({ width, height }: FrameFormat): [rows: Grid, columns: Grid] {
  const segment = (side: number): number =>
    Math.min(Math.max(Math.floor(side / SEGMENTS.most), SEGMENTS.shortest), side, MAX_CELL_WIDTH);
  const [cellWidth, cellHeight] = [segment(width), segment(height)];
  return [
    { columns: Math.floor(width / cellWidth), rows: height, cellWidth, cellHeight: 1, rowStep: 1 },
    { columns: width, rows: Math.floor(height / cellHeight), cellWidth: 1, cellHeight, rowStep: 1 },
  ];
}

/** One frame's sums over its {@linkcode lineGrids}. */
export type LineSums = readonly [rows: Int32Array, columns: Int32Array];

/** The borders of the frames whose sums these are. */
export function findBorders(format: FrameFormat, frames: readonly LineSums[]): BorderFinding {
  const grids = lineGrids(format);
  const pictures = frames
    .map((sums) => sums.map((cells, axis) => cellMeans(format, grids[axis]!, cells)))
    .filter(([rows]) => !isPlainColour(rows!));
  // Each segment at its brightest, so that dark scenes and fades have no say.
  const [rows, columns] = grids.map((grid, axis) => ranked(pictures.map((it) => it[axis]!), grid));
  const edges = edgesOf(grids, [rows!.brightest, columns!.brightest]);
  const bars = mapSides(edges, (edge) => edge.depth);
  const usual = mapSides(edgesOf(grids, [rows!.mostly, columns!.mostly]), (edge) => edge.depth);
  const isDeeper = (side: keyof Sides, lines: number): boolean =>
    usual[side] > bars[side] + lines / 32;
  const differs = isDeeper("top", format.height) && isDeeper("bottom", format.height) ||
    isDeeper("left", format.width) && isDeeper("right", format.width);
  return { bars, empty: mapSides(edges, (edge) => edge.empty), ...differs ? { usual } : {} };
}

/** A flash or a recorder's blue screen covers the bars, but is no picture to keep. */
function isPlainColour(cells: Float32Array): boolean {
  let least = Infinity, most = -Infinity;
  for (const light of cells) least = Math.min(least, light), most = Math.max(most, light);
  return least > BRIGHTEST_BAR - PLAIN && most - least < PLAIN;
}

/** For each cell, its greatest light, and the light that most frames do not pass. */
function ranked(
  frames: readonly Float32Array[],
  { columns, rows }: Grid,
): { brightest: Float32Array; mostly: Float32Array } {
  const brightest = new Float32Array(columns * rows), mostly = new Float32Array(columns * rows);
  const lights = new Float32Array(frames.length);
  for (let cell = 0; cell < brightest.length && frames.length > 0; cell++) {
    for (let frame = 0; frame < frames.length; frame++) lights[frame] = frames[frame]![cell]!;
    lights.sort();
    brightest[cell] = lights[frames.length - 1]!;
    mostly[cell] = lights[Math.ceil(MOST * frames.length) - 1]!;
  }
  return { brightest, mostly };
}

type Edges = Readonly<Record<keyof Sides, Edge>>;

function mapSides({ top, bottom, left, right }: Edges, of: (edge: Edge) => number): Sides {
  return { top: of(top), bottom: of(bottom), left: of(left), right: of(right) };
}

function edgesOf(
  [ofRows, ofColumns]: readonly [Grid, Grid],
  [rows, columns]: readonly Float32Array[],
): Edges {
  const [top, bottom] = oppositeEdges({
    lines: ofRows.rows,
    segments: ofRows.columns,
    at: (line, segment) => rows![line * ofRows.columns + segment]!,
  });
  const [left, right] = oppositeEdges({
    lines: ofColumns.columns,
    segments: ofColumns.rows,
    at: (line, segment) => columns![segment * ofColumns.columns + line]!,
  });
  return { top, bottom, left, right };
}

const NO_BAR: Edge = { depth: 0, empty: 0, isCrossed: false };

function oppositeEdges(profile: Profile): [Edge, Edge] {
  const { lines } = profile;
  const near = findEdges(profile);
  const far = findEdges({
    ...profile,
    at: (line, segment) => profile.at(lines - 1 - line, segment),
  });
  // Subtitles that cross an edge look like a singer on a dark stage, but for the bar opposite.
  const choose = (own: Edge[], opposite: Edge[]): Edge => {
    const mirrors = ({ depth }: Edge): boolean =>
      opposite.some((edge) =>
        !edge.isCrossed && Math.abs(edge.depth - depth) <= 2 * toleranceOf(lines)
      );
    return own.find((edge) => !edge.isCrossed || mirrors(edge)) ?? NO_BAR;
  };
  const chosen: [Edge, Edge] = [choose(near, far), choose(far, near)];
  return chosen[0].depth + chosen[1].depth < lines ? chosen : [NO_BAR, NO_BAR];
}
