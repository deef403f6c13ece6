import { columnName, makeScore, parseSquare } from '../../rules/index.ts';
import { type GraphPoint, graphOf, graphRange } from '../review/graph.ts';
import { isMistake } from '../review/losses.ts';
import type { Review, ReviewedMove } from '../review/types.ts';
import { describeMistake, SIDES } from './wording.ts';

// The pictures on a review's page, as SVG. They hold no text that came from a user.

const CELL = 10;
const EIGHT = [0, 1, 2, 3, 4, 5, 6, 7];

/** The empty board, drawn once for the whole page. */
export const BOARD_DEFINITION = [
  '<svg width="0" height="0" aria-hidden="true"><defs><g id="board">',
  '<rect width="80" height="80" fill="#2e7d4f"/>',
  `<path stroke="#17452b" stroke-width=".3" d="${EIGHT.map((i) => `M${i * CELL} 0v80M0 ${i * CELL}h80`).join('')}"/>`,
  '<g fill="currentColor" font-size="3.6" text-anchor="middle">',
  ...EIGHT.map((i) => `<text x="${i * CELL + 5}" y="-1.5">${columnName(i)}</text>`),
  ...EIGHT.map((i) => `<text x="-2.5" y="${i * CELL + 6.3}">${i + 1}</text>`),
  '</g></g></defs></svg>',
].join('');

/** The position before a move, with a cross on the square played and a ring on the best. */
export function drawDiagram({ position, move, best, color }: ReviewedMove): string {
  const centre = (square = 0): string =>
    `M${(square % 8) * CELL + 5} ${Math.floor(square / 8) * CELL + 5}`;
  // A line of no length with round ends is the shortest way to write a disc.
  const discs = (letter: RegExp): string =>
    Array.from(position.slice(0, 64).matchAll(letter), ({ index }) => `${centre(index)}h0`).join(
      '',
    );
  return [
    `<svg class="board" viewBox="-5 -5 86 86" role="img" aria-label="${SIDES[color]} played ${move}; ${best} was best">`,
    '<use href="#board"/>',
    `<path class="black" d="${discs(/X/g)}"/><path class="white" d="${discs(/O/g)}"/>`,
    `<path class="played" d="${centre(parseSquare(move))}m-2.5-2.5l5 5m0-5l-5 5"/>`,
    `<path class="best" d="${centre(parseSquare(best))}m-3 0a3 3 0 0 0 6 0a3 3 0 0 0-6 0"/>`,
    '</svg>',
  ].join('');
}

const WIDTH = 600;
const HALF_HEIGHT = 80;

/** Black's lead through the game: dashed where it is an estimate. Each mistake links to `anchor`. */
export function drawGraph(review: Review, anchor: (move: ReviewedMove) => string): string {
  const points = graphOf(review);
  const range = graphRange(points);
  const [first, last] = [points[0].played, points[points.length - 1].played];
  const x = (played: number): number =>
    Math.round((WIDTH * (played - first)) / Math.max(1, last - first));
  const y = (score: number): number => Math.round((-HALF_HEIGHT * score) / range);
  const at = ({ played, score }: GraphPoint): string => `${x(played)} ${y(score)}`;
  const line = (part: readonly GraphPoint[]): string => part.map(at).join(' ');
  const lastEstimate = points.findLastIndex(({ exact }) => !exact);

  const levels = [range, 0, -range].map(
    (score) =>
      `<path class="grid" d="M0 ${y(score)}h${WIDTH}"/><text x="-8" y="${y(score) + 4}" text-anchor="end">${score ? makeScore(score) : 0}</text>`,
  );
  const numbers = points
    .filter(({ played }) => played % 10 === 0)
    .map(
      ({ played }) =>
        `<text x="${x(played)}" y="${HALF_HEIGHT + 18}" text-anchor="middle">${played}</text>`,
    );
  const mistakes = review.moves.filter(isMistake).map((move) => {
    const { played, score } = points[move.number - first];
    const title = `<title>${describeMistake(move)}</title>`;
    return `<a href="#${anchor(move)}"><circle class="by-${move.color}" cx="${x(played)}" cy="${y(score)}" r="4.5">${title}</circle></a>`;
  });
  return [
    `<svg class="graph" viewBox="-48 ${-HALF_HEIGHT - 10} ${WIDTH + 62} ${2 * HALF_HEIGHT + 34}" role="group" aria-label="Black's lead after each move">`,
    ...levels,
    ...numbers,
    `<polygon points="0 0 ${line(points)} ${x(last)} 0"/>`,
    lastEstimate < 0
      ? ''
      : `<polyline class="estimate" points="${line(points.slice(0, lastEstimate + 2))}"/>`,
    `<polyline points="${line(points.slice(lastEstimate + 1))}"/>`,
    ...mistakes,
    '</svg>',
  ].join('');
}
