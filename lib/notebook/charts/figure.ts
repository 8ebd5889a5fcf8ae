// A whole chart as one SVG file: a heading, a panel, its labels, and a key beside it.
import { Buffer } from "node:buffer";
import type { MediaBundle } from "../display.ts";
import { html } from "../html.ts";
import type { Drawing, Panel } from "./panel.ts";
import { FONT_SIZE, moved, oneLine, text, widthOf } from "./svg.ts";

export interface Figure {
  readonly title?: string;
  /** Lines that say what is drawn. They are also what shows where a picture cannot. */
  readonly notes: readonly string[];
  readonly panel: Panel;
  readonly xLabel?: string;
  readonly yLabel?: string;
  /** What the colours mean, from the top. */
  readonly keys?: readonly Drawing[];
}

const MARGIN = 12;
const LINE = 18;
const TITLE_SIZE = 14;
export const MOST_IN_NAME = 32;

/** A key of names and their colours. */
export function legend(entries: readonly (readonly [name: string, colour: string])[]): Drawing {
  const names = entries.map(([name]) => oneLine(name, MOST_IN_NAME));
  const rows = entries.map(([, colour], row) =>
    moved(
      0,
      row * LINE,
      `<rect width="12" height="12" fill="${colour}"/>${text(LINE, 6, names[row]!)}`,
    )
  );
  return {
    markup: rows.join(""),
    width: Math.max(0, ...names.map((name) => LINE + widthOf(name))),
    height: entries.length * LINE,
  };
}

export function figure({ title, notes, panel, xLabel, yLabel, keys = [] }: Figure): MediaBundle {
  const parts: string[] = [];
  let [right, top] = [0, MARGIN];
  const heading = (words: string, size: number, attributes: string): void => {
    parts.push(text(MARGIN, top + size / 2, words, `font-size="${size}" ${attributes}`));
    right = Math.max(right, MARGIN + widthOf(words, size));
    top += size + 6;
  };
  if (title) heading(oneLine(title), TITLE_SIZE, 'font-weight="bold"');
  for (const note of notes) heading(oneLine(note, Infinity), FONT_SIZE, 'fill="#666"');
  top += MARGIN;

  const left = MARGIN + Math.max(panel.yLabelsWidth + (yLabel ? LINE + 4 : 0), panel.overhang);
  const label = (words: string, room: number): string =>
    text(0, 0, oneLine(words, Math.floor(room / 6)), 'text-anchor="middle"');
  parts.push(moved(left, top, panel.markup));
  let bottom = top + panel.height + LINE + 4;
  if (xLabel) {
    parts.push(moved(left + panel.width / 2, bottom + MARGIN, label(xLabel, panel.width)));
    bottom += LINE;
  }
  if (yLabel) {
    const upright = `<g transform="rotate(-90)">${label(yLabel, panel.height)}</g>`;
    parts.push(moved(MARGIN + 6, top + panel.height / 2, upright));
  }
  right = Math.max(right, left + panel.width + panel.overhang);

  const keyLeft = left + panel.width + Math.max(LINE, panel.overhang + 4);
  for (const { markup, width, height } of keys.filter(({ height }) => height > 0)) {
    parts.push(moved(keyLeft, top, markup));
    [right, bottom] = [Math.max(right, keyLeft + width), Math.max(bottom, top + height)];
    top += height + LINE;
  }

  const [width, height] = [right + MARGIN, bottom + MARGIN];
  // Its own background and ink, so that it reads the same in a dark theme.
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" ` +
    `viewBox="0 0 ${width} ${height}" color="#222" fill="currentColor" font-size="${FONT_SIZE}" ` +
    `font-family="Helvetica, Arial, sans-serif"><rect width="${width}" height="${height}" ` +
    `fill="#fff"/>${parts.join("")}</svg>`;
  // As an image too, since JupyterLab shows no SVG output of a notebook that is not yet trusted.
  const source = `data:image/svg+xml;base64,${Buffer.from(svg).toString("base64")}`;
  return {
    "text/plain": [...title ? [title] : [], ...notes].join("\n"),
    "text/html":
      html`<img alt="A chart" width="${width}" style="max-width:100%;height:auto" src="${source}">`
        .markup,
    "image/svg+xml": svg,
  };
}
