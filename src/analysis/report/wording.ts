// The words and figures that the terminal and the page of a review share.

import type { GameRecord } from '../../formats/record/record.ts';
import { outcomeOf } from '../../formats/record/result.ts';
import { otherSide, SIDES } from '../../rules/color.ts';
import { makeLine } from '../../rules/index.ts';
import { sizeOfPosition } from '../../rules/position-text.ts';
import { GAME_WORDS } from '../../words/game.ts';
import { REVIEW_WORDS } from '../../words/review.ts';
import { describeBasis, lossText, marginText, scoreText } from '../../words/score.ts';
import { describeCost, describeCount, describeMerit, describeReason } from '../../words/verdict.ts';
import { isDoubtful } from '../review/grade.ts';
import type { Highlight, Loss, Review, ReviewedMove } from '../review/types.ts';

export const SIDE_NAMES = GAME_WORDS.en.side;
const WORDS = REVIEW_WORDS.en;
const MARKS = { best: '', good: '', mistake: '?', blunder: '??' } as const;
export const LEGEND = [
  'Scores are discs for the mover. One with a decimal is an estimate.',
  'The true loss is within ± nine times in ten. ?! may be a mistake, or may not.',
];

export const MOVE_COLUMNS = [
  { title: 'no.', right: true },
  { title: 'side' },
  { title: 'move' },
  { title: 'score', right: true },
  { title: 'loss', right: true },
  { title: 'best', right: true },
  { title: 'basis' },
  { title: 'best line' },
];
export const LOSS_COLUMNS = ['discs lost', 'in all', 'midgame', 'endgame'].map((title) => ({
  title,
}));

/** `12 (1.20 a move)`. */
function describeLosses({ moves, total, mean, exact }: Loss): string {
  if (moves === 0) return '-';
  return `${lossText(total, exact ? 'exact' : 'search')} (${mean.toFixed(2)} a move)`;
}

export function describePlayers({ black, white }: Review): string {
  const named = (name: string | null, side: string): string => (name ? `${name} (${side})` : side);
  return `${named(black, 'Black')} against ${named(white, 'White')}`;
}

/** The discs on the board, and beside them the recorded result if that says something else. */
export function describeResult(
  game: Pick<GameRecord, 'discs' | 'finished' | 'result' | 'size'>,
): string {
  const { discs, finished, result } = game;
  const board = `${discs.black}-${discs.white}${finished ? '' : ' unfinished'}`;
  if (!result?.winner) return board;
  const { winner, score } = outcomeOf({ ...game, result: null });
  if (winner === result.winner && (result.score ?? score) === score) return board;
  const margin = result.score ? ` by ${Math.abs(result.score)}` : '';
  const verdict =
    result.winner === 'draw' ? 'a draw' : `a win for ${SIDE_NAMES[result.winner]}${margin}`;
  return `${board}, recorded as ${verdict}`;
}

/** The event, date, opening and result, as far as they are known. */
export function describeGame(review: Review): string {
  const { event, date, opening } = review;
  const name = opening && `${opening.name.en} (${opening.name.ja})`;
  return [event, date, name, describeResult({ ...review, size: sizeOfPosition(review.start) })]
    .filter(Boolean)
    .join(' · ');
}

/** `41. Black's `, to go before a sentence that starts with the move. */
export function numberMove({ number, color }: ReviewedMove | Highlight): string {
  return `${number}. ${SIDE_NAMES[color]}'s `;
}

/** What a mistake cost, why, and what the best move achieves: a sentence each. */
export function describeMistake(reviewed: ReviewedMove): string[] {
  const { move, best } = reviewed;
  const marked = move + markOf(reviewed);
  if (isDoubtful(reviewed)) return [WORDS.doubtful(marked, best)];
  return [
    describeCost(reviewed, 'en', marked),
    describeReason(reviewed, 'en', 'It'),
    describeMerit(reviewed, 'en', `${best} was best, as it`) ?? WORDS.wasBest(best),
    describeCount(reviewed, 'en'),
  ].filter((sentence) => sentence !== undefined);
}

/** `h2! is well found. It wins the corner h1. The next best move, h8, is 12 discs worse.` */
export function describeHighlight(highlight: Highlight): string {
  const { move, second, gain, kind } = highlight;
  const why = describeMerit(highlight, 'en', 'It');
  const lead = WORDS.nextBest(second, gain, kind === 'exact');
  return [`${move}! is well found.`, why, lead].filter(Boolean).join(' ');
}

/** `Accuracy: Black 74%, White 61%.` */
export function describeAccuracies({ performance: { black, white } }: Review): string {
  return `${WORDS.accuracy}: Black ${Math.round(black.accuracy)}%, White ${Math.round(white.accuracy)}%.`;
}

/** A line for each side that has moved: `Black: accuracy 74%, played like 1530 ±240`. */
export function describePerformances({ performance, losses }: Review): string[] {
  return SIDES.flatMap((side) => {
    const { accuracy, rating, margin } = performance[side];
    const like = rating === null ? '' : `, played like ${rating} ±${margin}`;
    return losses[side].moves > 0
      ? `${SIDE_NAMES[side]}: accuracy ${Math.round(accuracy)}%${like}`
      : [];
  });
}

function markOf(reviewed: ReviewedMove): string {
  return isDoubtful(reviewed) ? '?!' : MARKS[reviewed.grade];
}

/** A move as a row under `MOVE_COLUMNS`. The best move is given only where it is another. */
function describeMove(reviewed: ReviewedMove, longestLine: number): string[] {
  const { number, color, move, grade, bestScore, loss, margin, kind, pv } = reviewed;
  const better = grade !== 'best';
  return [
    String(number),
    SIDE_NAMES[color],
    move + markOf(reviewed),
    scoreText(reviewed),
    better ? `${lossText(loss, kind)} ${marginText(margin)}`.trim() : '',
    better ? scoreText({ score: bestScore, kind }) : '',
    describeBasis(reviewed),
    makeLine(pv, longestLine),
  ];
}

/** Every turn as a row, so that a pass is seen to happen. */
export function describeMoves({ moves }: Review, longestLine: number): string[][] {
  return moves.flatMap((move) => {
    const passer = SIDE_NAMES[otherSide(move.color)];
    const pass = ['', passer, 'pass', '', '', '', '', ''];
    return [...(move.afterPass ? [pass] : []), describeMove(move, longestLine)];
  });
}

/** Each player's losses as a row under `LOSS_COLUMNS`. */
export function describeAllLosses({ losses }: Review): string[][] {
  return SIDES.map((color) => {
    const own = losses[color];
    return [SIDE_NAMES[color], ...[own, own.midgame, own.endgame].map(describeLosses)];
  });
}
