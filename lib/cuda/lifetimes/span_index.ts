/** The bytes from `start` up to, but not including, `end`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/**
 * Finds the spans that overlap another without visiting the rest. Each is filed in the grid whose
 * cells are just wide enough for it, under the cell where it starts. It must not change meanwhile.
 */
export class SpanIndex<T extends Span> {
  readonly #gridsByWidth = new Map<number, Map<number, Set<T>>>();

  add(span: T): void {
    const width = cellWidth(span);
    this.#gridsByWidth.getOrInsertComputed(width, () => new Map())
      .getOrInsertComputed(Math.floor(span.start / width), () => new Set()).add(span);
  }

  delete(span: T): void {
    const width = cellWidth(span);
    const place = Math.floor(span.start / width);
    const grid = this.#gridsByWidth.get(width);
    const cell = grid?.get(place);
    if (cell?.delete(span) && cell.size === 0) grid!.delete(place);
  }

  /** Appends to `found` each span that shares a byte with the given one. */
  collect(start: number, end: number, found: T[]): void {
    for (const [width, grid] of this.#gridsByWidth) {
      // A span that starts in one cell may reach into the next.
      const [first, last] = [Math.floor(start / width) - 1, Math.floor(end / width)];
      if (last - first >= grid.size) {
        for (const cell of grid.values()) collectFrom(cell, start, end, found);
      } else {
        for (let at = first; at <= last; at++) collectFrom(grid.get(at) ?? [], start, end, found);
      }
    }
  }
}

function collectFrom<T extends Span>(
  spans: Iterable<T>,
  start: number,
  end: number,
  found: T[],
): void {
  for (const span of spans) if (start < span.end && span.start < end) found.push(span);
}

function cellWidth({ start, end }: Span): number {
  let width = 1;
  while (width < end - start) width *= 2;
  return width;
}
