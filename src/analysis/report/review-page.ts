import { escape as escapeHtml } from 'html-escaper';
import * as v from 'valibot';
import { checkArgument } from '../../arguments.ts';
import { drawGraph, GRAPH_STYLE } from '../../diagram/graph.ts';
import { defineBoard, drawPosition } from '../../diagram/position.ts';
import { Game } from '../../rules/index.ts';
import { sizeOfPosition } from '../../rules/position-text.ts';
import { GAME_WORDS } from '../../words/game.ts';
import { REVIEW_WORDS } from '../../words/review.ts';
import { type Illustration, illustrateMove } from '../coach/reasons/illustrate.ts';
import { isMistake } from '../review/grade.ts';
import { graphOf } from '../review/graph.ts';
import { parseReview } from '../review/parse.ts';
import type { Review, ReviewedMove } from '../review/types.ts';
import { drawMistake, MARKS_LEGEND, makePage, makeTable } from './page.ts';
import {
  describeAllLosses,
  describeGame,
  describeHighlight,
  describeMistake,
  describeMoves,
  describePerformances,
  describePlayers,
  LEGEND,
  LOSS_COLUMNS,
  MOVE_COLUMNS,
  numberMove,
  SIDE_NAMES,
} from './wording.ts';

const LONGEST_LINE = 12;
const WORDS = REVIEW_WORDS.en;
const STYLE = `
.keys{grid-template-columns:1fr}.boards{display:grid;grid-template-columns:repeat(3,1fr);gap:.75rem;margin-top:.5rem}
@media(max-width:36rem){.boards{grid-template-columns:1fr 1fr}.boards>:first-child{grid-column:1/-1}}`;

/** One HTML page of reviews, with a graph for each game and a diagram for each mistake. It loads nothing. */
export function makeReviewPage(stored: readonly Review[]): string {
  checkArgument('reviews', stored, v.array(v.object({}, 'a review')));
  const reviews = stored.map(parseReview);
  const title = reviews.length === 1 ? describePlayers(reviews[0]) : `${reviews.length} games`;
  const boards = [...new Set(reviews.map(({ start }) => sizeOfPosition(start)))]
    .map(defineBoard)
    .join('');
  const body = `<h1>Game review</h1>
${reviews.map(makeArticle).join('\n')}
<p class="note">${MARKS_LEGEND} ${LEGEND.join(' ')}${boards}</p>`;
  return makePage(`Review: ${title}`, GRAPH_STYLE + STYLE, body);
}

function makeArticle(review: Review, index: number): string {
  const anchor = ({ number }: ReviewedMove): string => `game-${index + 1}-move-${number}`;
  const mistakes = review.moves.filter(isMistake);
  const dots = mistakes.map((move) => ({
    played: move.number - 1,
    color: move.color,
    title: numberMove(move) + describeMistake(move)[0],
    href: `#${anchor(move)}`,
    large: move.key,
  }));
  const section = (title: string, moves: readonly ReviewedMove[]): string =>
    moves.length === 0
      ? ''
      : `<h3>${title}</h3><div class="figures${moves[0].key ? ' keys' : ''}">\n${moves.map((move) => makeFigure(move, anchor(move))).join('\n')}\n</div>`;
  const keys = mistakes.filter(({ key }) => key);
  const others = mistakes.filter(({ key }) => !key);
  const praise = review.highlights.map(
    (highlight) => `<p>${escapeHtml(numberMove(highlight) + describeHighlight(highlight))}</p>`,
  );
  return `<article>
<h2>${escapeHtml(describePlayers(review))}</h2>
<p>${escapeHtml(describeGame(review))}</p>
<p><strong>${describePerformances(review).join('<br>')}</strong></p>
${drawGraph(graphOf(review), dots, "Black's lead after each move")}
<p class="note">Black's lead after each move. Where it is an estimate, the line is dashed and the band shows how far off it may be. Each dot is a mistake by that colour, and the large ones are key moments.</p>
${mistakes.length > 0 ? section(WORDS.keyMoments, keys) : '<p>No mistake was found.</p>'}
${praise.join('')}
${section(keys.length > 0 ? 'Other mistakes' : WORDS.mistakes, others)}
<details><summary>${WORDS.allMoves}</summary>
${makeTable(LOSS_COLUMNS, describeAllLosses(review))}
${makeTable(MOVE_COLUMNS, describeMoves(review, LONGEST_LINE))}
</details>
</article>`;
}

/** A key moment has both of its lines drawn, beside the position. */
function makeFigure(move: ReviewedMove, id: string): string {
  const [cost, ...why] = describeMistake(move).map(escapeHtml);
  const caption = `<figcaption><strong>${escapeHtml(numberMove(move))}${cost}</strong> ${why.join(' ')}</figcaption>`;
  if (!move.key) return `<figure id="${id}">${drawMistake(move)}${caption}</figure>`;
  const { played, best } = illustrateMove(move);
  const boards = [
    captioned(drawMistake({ ...move, reasons: [] }), GAME_WORDS.en.toMove(SIDE_NAMES[move.color])),
    drawLine(move.position, played, 'Played'),
    drawLine(move.position, best, 'Best'),
  ];
  return `<figure id="${id}">${caption}<div class="boards">${boards.join('')}</div></figure>`;
}

function drawLine(position: string, { line, squares }: Illustration, name: string): string {
  const label = `${name}: ${line.join(' ')}`;
  const end = Game.fromTranscript(line.join(' '), position).position;
  const picture = { label, compact: true, numbered: line, marks: { tint: squares } };
  return captioned(drawPosition(end, picture), label);
}

function captioned(picture: string, text: string): string {
  return `<div>${picture}<span class="note">${escapeHtml(text)}</span></div>`;
}
