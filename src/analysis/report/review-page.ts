import { escape as escapeHtml } from 'html-escaper';
import * as v from 'valibot';
import { checkArgument } from '../../arguments.ts';
import { drawGraph, GRAPH_STYLE } from '../../diagram/graph.ts';
import { defineBoard } from '../../diagram/position.ts';
import { sizeOfPosition } from '../position.ts';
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
  describePlayers,
  describeWhy,
  LEGEND,
  LOSS_COLUMNS,
  MOVE_COLUMNS,
  nameMove,
} from './wording.ts';

const LONGEST_LINE = 12;

/** One HTML page of reviews, with a graph for each game and a diagram for each mistake. It loads nothing. */
export function makeReviewPage(stored: readonly Review[]): string {
  checkArgument('reviews', stored, v.array(v.object({}, 'a review')));
  const reviews = stored.map(parseReview);
  const title = reviews.length === 1 ? describePlayers(reviews[0]) : `${reviews.length} games`;
  const boards = [...new Set(reviews.map(({ start }) => sizeOfPosition(start)))]
    .map(defineBoard)
    .join('');
  const body = `<h1>Game review</h1>
<p class="note">${LEGEND.join(' ')} ${MARKS_LEGEND}${boards}</p>
${reviews.map(makeArticle).join('\n')}`;
  return makePage(`Review: ${title}`, GRAPH_STYLE, body);
}

function makeArticle(review: Review, index: number): string {
  const anchor = ({ number }: ReviewedMove): string => `game-${index + 1}-move-${number}`;
  const mistakes = review.moves.filter(isMistake);
  const dots = mistakes.map((move) => ({
    played: move.number - 1,
    color: move.color,
    title: describeMistake(move),
    href: `#${anchor(move)}`,
    large: move.key,
  }));
  const section = (title: string, moves: readonly ReviewedMove[]): string =>
    moves.length === 0
      ? ''
      : `<h3>${title}</h3><div class="figures">\n${moves.map((move) => makeFigure(move, anchor(move))).join('\n')}\n</div>`;
  const keys = mistakes.filter(({ key }) => key);
  const others = mistakes.filter(({ key }) => !key);
  const praise = review.highlights.map(
    (highlight) =>
      `<p>${escapeHtml(`${nameMove(highlight)}! ${describeHighlight(highlight)}`)}</p>`,
  );
  return `<article>
<h2>${escapeHtml(describePlayers(review))}</h2>
<p>${escapeHtml(describeGame(review))}</p>
${drawGraph(graphOf(review), dots, "Black's lead after each move")}
<p class="note">Black's lead after each move. Where it is an estimate, the line is dashed and the band shows how far off it may be. Each dot is a mistake by that colour, and the large ones are key moments.</p>
${mistakes.length > 0 ? section('Key moments', keys) : '<p>No mistake was found.</p>'}
${praise.join('')}
${makeTable(LOSS_COLUMNS, describeAllLosses(review))}
${section(keys.length > 0 ? 'Other mistakes' : 'Mistakes', others)}
<details><summary>All moves</summary>
${makeTable(MOVE_COLUMNS, describeMoves(review, LONGEST_LINE))}
</details>
</article>`;
}

function makeFigure(move: ReviewedMove, id: string): string {
  const text = escapeHtml(describeMistake(move));
  const cost = move.changedResult ? `<strong>${text}</strong>` : text;
  const line = `<span class="note">Best line: ${escapeHtml(move.pv.join(' '))}</span>`;
  const caption = `${cost} ${escapeHtml(describeWhy(move))}<br>${line}`;
  return `<figure id="${escapeHtml(id)}">${drawMistake(move)}<figcaption>${caption}</figcaption></figure>`;
}
