// Text in an SVG file, which is XML, and so stricter than a page.

export const FONT_SIZE = 12;
const MOST_CHARACTERS = 100;

/** One line that XML can hold, cut short if it is long. */
export function oneLine(words: string, most = MOST_CHARACTERS): string {
  const characters = [...words.toWellFormed().replace(/[\p{Cc}\ufffe\uffff]+/gu, " ")];
  return characters.length > most
    ? `${characters.slice(0, most - 1).join("")}…`
    : characters.join("");
}

/** About how many pixels wide `words` are, since there is no font here to measure. */
export function widthOf(words: string, size = FONT_SIZE): number {
  const ems = [...words].map((it) => it >= "\u2e80" ? 1 : /[A-Z]/.test(it) ? 0.72 : 0.56);
  return Math.ceil(size * ems.reduce((sum, em) => sum + em, 0));
}

/** A line of text, centred on `y`. `words` come from {@linkcode oneLine}; `attributes` are ours. */
export function text(x: number, y: number, words: string, attributes = ""): string {
  const escaped = words.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<text x="${x}" y="${y}" dy="0.32em" ${attributes}>${escaped}</text>`;
}

export function moved(x: number, y: number, markup: string): string {
  return `<g transform="translate(${x},${y})">${markup}</g>`;
}
