// Several pictures of positions, with words under them, as one SVG.

import { escape as escapeXml } from 'html-escaper';
import { FONT } from './position.ts';

/** A board as SVG, and what is written under it. */
export interface Figure {
  readonly svg: string;
  readonly label: string;
  /** Such as whose move it is. It comes first, in bold. */
  readonly heading?: string;
  readonly caption?: string;
}

/** In pixels. Every board gets the same width, whatever its size. */
const [BOARD, GAP, FONT_SIZE, LINE] = [360, 24, 17, 23];
const EMS_PER_LINE = BOARD / FONT_SIZE;

/** A picture cannot measure its font, so these widths, in ems, err on the wide side. */
function widthOf(text: string): number {
  const widths = [...text].map((letter) => {
    if (letter > '\u2e7f' || /[MWmw@%]/.test(letter)) return 1;
    return /\p{Lu}/u.test(letter) ? 0.75 : 0.54;
  });
  return widths.reduce((sum, width) => sum + width, 0);
}

/** Breaks text into lines that fit under a board: between words, or else anywhere. */
function wrap(text: string): string[] {
  return text.split(/\r?\n/).flatMap((paragraph) => {
    const words = paragraph.match(/[^\s\u2e80-\uffff]+\s*|\S[、。）」]?\s*/gu) ?? [];
    const lines = [''];
    for (const piece of words.flatMap((word) =>
      widthOf(word) > EMS_PER_LINE ? [...word] : word,
    )) {
      if (widthOf(lines.at(-1) + piece.trimEnd()) > EMS_PER_LINE) lines.push('');
      lines[lines.length - 1] += piece;
    }
    return lines.map((line) => line.trimEnd());
  });
}

/** XML has no way to write control characters. */
const asText = (text: string): string =>
  escapeXml(text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' '));

export function drawSheet(figures: readonly Figure[], columns: number): string {
  const parts: string[] = [];
  let top = 0;
  for (let first = 0; first < figures.length; first += columns) {
    const heights = figures
      .slice(first, first + columns)
      .map(({ svg, heading, caption }, column) => {
        const lines = [...(heading ? [heading] : []), ...(caption ? wrap(caption) : [])];
        const texts = lines.map((line, i) => {
          const weight = heading && i === 0 ? ' font-weight="bold"' : '';
          return `<text x="${BOARD / 2}" y="${BOARD + (i + 1) * LINE}"${weight}>${asText(line)}</text>`;
        });
        const board = svg.replace(/width="\d+" height="\d+"/, `width="${BOARD}" height="${BOARD}"`);
        parts.push(
          `<g transform="translate(${column * (BOARD + GAP)} ${top})">${board}${texts.join('')}</g>`,
        );
        return BOARD + (lines.length && (lines.length + 0.5) * LINE);
      });
    top += Math.ceil(Math.max(...heights)) + GAP;
  }
  const [width, height] = [Math.min(columns, figures.length) * (BOARD + GAP) - GAP, top - GAP];
  const label = figures.map(({ label, caption }) => (caption ? `${caption}: ${label}` : label));
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" aria-label="${asText(label.join('; '))}">`,
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    `<g ${FONT} font-size="${FONT_SIZE}">${parts.join('')}</g></svg>`,
  ].join('');
}
