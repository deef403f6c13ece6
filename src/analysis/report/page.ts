// What the HTML reports share. They load nothing, and a policy in the page holds them to that.

import { escape as escapeHtml } from 'html-escaper';
import { drawPosition } from '../../diagram/position.ts';
import { squaresOfReason } from '../coach/reasons/illustrate.ts';
import type { ReviewedMove } from '../review/types.ts';
import { SIDE_NAMES } from './wording.ts';

const STYLE = `
:root{color-scheme:light dark;--rule:#8885;--accent:#2e7d4f;font:16px/1.5 system-ui,sans-serif}
body{max-width:56rem;margin:0 auto;padding:1rem}
article{content-visibility:auto;contain-intrinsic-size:auto 80rem;margin-bottom:3rem}
h1,h2,p,figcaption{overflow-wrap:anywhere}h1{font-size:1.5rem}h2{font-size:1.25rem;margin-bottom:0}h3{font-size:1rem}
.note{font-size:.875rem;opacity:.8}.scroll{overflow-x:auto}summary{cursor:pointer;font-weight:600}
table{border-collapse:collapse;font-variant-numeric:tabular-nums}details table{white-space:nowrap}
th,td{padding:.15rem .75rem .15rem 0;border-bottom:1px solid var(--rule);text-align:left}
.right{text-align:right}
.figures{display:grid;grid-template-columns:repeat(auto-fill,minmax(15rem,1fr));gap:1.5rem;margin:.75rem 0 1.5rem}
figure{margin:0;break-inside:avoid}figure:target{outline:2px solid var(--accent);outline-offset:6px}
figure svg{display:block;width:100%;height:auto;margin-bottom:.25rem}
@media(max-width:30rem){table{font-size:.875rem}}`;

export const MARKS_LEGEND =
  'On a board, the cross is the move played, the ring the best one, and the blue squares the reason.';

/** `title` is text; `body` is HTML. */
export function makePage(title: string, style: string, body: string, language = 'en'): string {
  return `<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escapeHtml(title)}</title>
<style>${STYLE}${style}
</style>
<main>
${body}
</main>
</html>
`;
}

/** The position before a move. The page must hold `defineBoard` for its size. */
export function drawMistake(
  mistake: Pick<ReviewedMove, 'position' | 'color' | 'move' | 'best' | 'reasons'>,
): string {
  const { position, color, move, best, reasons } = mistake;
  return drawPosition(position, {
    label: `${SIDE_NAMES[color]} played ${move}; ${best} was best`,
    compact: true,
    marks: { cross: [move], ring: [best], tint: reasons.slice(0, 1).flatMap(squaresOfReason) },
  });
}

export function makeTable(
  columns: readonly { title: string; right?: boolean }[],
  rows: readonly string[][],
): string {
  const row = (tag: string, cells: readonly string[]): string =>
    `<tr>${cells.map((cell, i) => `<${tag}${columns[i].right ? ' class="right"' : ''}>${escapeHtml(cell)}`).join('')}`;
  const titles = columns.map(({ title }) => title);
  const body = rows.map((cells) => row('td', cells)).join('\n');
  return `<div class="scroll" tabindex="0"><table>${row('th', titles)}\n${body}</table></div>`;
}
