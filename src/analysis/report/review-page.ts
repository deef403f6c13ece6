import { escape as escapeHtml } from 'html-escaper';
import { isMistake } from '../review/losses.ts';
import type { Review, ReviewedMove } from '../review/types.ts';
import { BOARD_DEFINITION, drawDiagram, drawGraph } from './pictures.ts';
import {
  describeAllLosses,
  describeGame,
  describeMistake,
  describeMoves,
  describePlayers,
  LEGEND,
  LOSS_COLUMNS,
  MOVE_COLUMNS,
} from './wording.ts';

const LONGEST_LINE = 12;

const STYLE = `
:root{color-scheme:light dark;--rule:#8885;--accent:#2e7d4f;font:16px/1.5 system-ui,sans-serif}
body{max-width:56rem;margin:0 auto;padding:1rem}
article{content-visibility:auto;contain-intrinsic-size:auto 80rem;margin-bottom:3rem}
h1,h2,p{overflow-wrap:anywhere}h1{font-size:1.5rem}h2{font-size:1.25rem;margin-bottom:0}h3{font-size:1rem}
.note{font-size:.875rem;opacity:.8}.scroll{overflow-x:auto}summary{cursor:pointer;font-weight:600}
table{border-collapse:collapse;font-variant-numeric:tabular-nums}details table{white-space:nowrap}
th,td{padding:.15rem .75rem .15rem 0;border-bottom:1px solid var(--rule);text-align:left}
.right{text-align:right}
.mistakes{display:grid;grid-template-columns:repeat(auto-fill,minmax(15rem,1fr));gap:1.5rem;margin-bottom:1.5rem}
figure{margin:0;break-inside:avoid}figure:target{outline:2px solid var(--accent);outline-offset:6px}
.board path{fill:none;stroke-linecap:round}.board .black{stroke:#111;stroke-width:8.4}
.board .white{stroke:#fafafa;stroke-width:8.4}.played{stroke:#ffb4a8;stroke-width:1.4}
.best{stroke:#ffe55c;stroke-width:1.3}
.graph text{fill:currentColor;font-size:12px}.grid{stroke:var(--rule)}.graph polygon{fill:#3a9d6440}
.graph polyline{fill:none;stroke:#3a9d64;stroke-width:2.5;stroke-linejoin:round}
.graph .estimate{stroke-dasharray:5 3;stroke-width:2}.graph circle{stroke:#e5484d;stroke-width:2}
.by-black{fill:#111}.by-white{fill:#fff}
@media(max-width:30rem){.graph text{font-size:18px}.graph circle{r:7px}table{font-size:.875rem}}`;

/** One HTML page of reviews, with a graph for each game and a diagram for each mistake. It loads nothing. */
export function makeReviewPage(reviews: readonly Review[]): string {
  const title = reviews.length === 1 ? describePlayers(reviews[0]) : `${reviews.length} games`;
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Review: ${escapeHtml(title)}</title>
<style>${STYLE}
</style>
<main>
<h1>Game review</h1>
<p class="note">${LEGEND}${BOARD_DEFINITION}</p>
${reviews.map(makeArticle).join('\n')}
</main>
</html>
`;
}

function makeArticle(review: Review, index: number): string {
  const anchor = ({ number }: ReviewedMove): string => `game-${index + 1}-move-${number}`;
  const figures = review.moves.filter(isMistake).map((move) => makeFigure(move, anchor(move)));
  const mistakes = `<p class="note">The cross is the move played, and the ring the best one. Those in bold changed the result.</p>
<div class="mistakes">\n${figures.join('\n')}\n</div>`;
  return `<article>
<h2>${escapeHtml(describePlayers(review))}</h2>
<p>${escapeHtml(describeGame(review))}</p>
${drawGraph(review, anchor)}
<p class="note">Black's lead after each move, dashed where it is an estimate. Each dot is a mistake by that colour.</p>
${makeTable(LOSS_COLUMNS, describeAllLosses(review))}
<h3>Mistakes</h3>
${figures.length > 0 ? mistakes : '<p>None was found.</p>'}
<details><summary>All moves</summary>
${makeTable(MOVE_COLUMNS, describeMoves(review, LONGEST_LINE))}
</details>
</article>`;
}

function makeFigure(move: ReviewedMove, id: string): string {
  const text = escapeHtml(describeMistake(move));
  const line = `<span class="note">Best line: ${escapeHtml(move.pv.join(' '))}</span>`;
  const caption = `${move.changedResult ? `<strong>${text}</strong>` : text}<br>${line}`;
  return `<figure id="${id}">${drawDiagram(move)}<figcaption>${caption}</figcaption></figure>`;
}

function makeTable(
  columns: readonly { title: string; right?: boolean }[],
  rows: readonly string[][],
): string {
  const row = (tag: string, cells: readonly string[]): string =>
    `<tr>${cells.map((cell, i) => `<${tag}${columns[i].right ? ' class="right"' : ''}>${escapeHtml(cell)}`).join('')}`;
  const titles = columns.map(({ title }) => title);
  const body = rows.map((cells) => row('td', cells)).join('\n');
  return `<div class="scroll" tabindex="0"><table>${row('th', titles)}\n${body}</table></div>`;
}
