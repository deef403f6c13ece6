import type { GameRecord } from '../../formats/record/record.ts';
import { outcomeOf } from '../../formats/record/result.ts';
import { makeLine, makeScore } from '../../rules/index.ts';
import { sizeOfPosition } from '../position.ts';
import { isDoubtful } from '../review/grade.ts';
import type { Highlight, Loss, Review, ReviewedMove, Value } from '../review/types.ts';
import { describeReason } from './reasons.ts';

// The words and figures that the terminal and the page of a review share.

export const SIDES = { black: 'Black', white: 'White' } as const;
const MARKS = { best: '', good: '', mistake: '?', blunder: '??' } as const;
const OTHER_SIDE = { black: 'White', white: 'Black' } as const;
export const LEGEND = [
  'Scores are discs for the mover. ~ marks an estimate; the rest are proved.',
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

/** `+4` if it is proved, and `~+3.7` if not. */
export function describeScore(score: number, kind: Value['kind']): string {
  return kind === 'exact' ? makeScore(score) : `~${makeScore(score, 1)}`;
}

/** `4` if it is proved, and `3.7 ±2` if not. */
function describeLoss({ loss, margin, kind }: ReviewedMove): string {
  if (kind === 'exact') return String(loss);
  return margin ? `${loss.toFixed(1)} ±${margin.toFixed(1)}` : `~${loss.toFixed(1)}`;
}

function describeDepth({ kind, depth }: Value): string {
  return kind === 'search' ? `depth ${depth}` : kind;
}

/** `12 (1.20 a move)`. */
function describeLosses({ moves, total, mean, exact }: Loss): string {
  if (moves === 0) return '-';
  const mark = exact ? '' : '~';
  return `${mark}${total.toFixed(exact ? 0 : 1)} (${mark}${mean.toFixed(2)} a move)`;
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
    result.winner === 'draw' ? 'a draw' : `a win for ${SIDES[result.winner]}${margin}`;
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

/** `41. Black's g7`. */
export function nameMove({ number, color, move }: ReviewedMove | Highlight): string {
  return `${number}. ${SIDES[color]}'s ${move}`;
}

/** `turned a win (+4) into a loss (-2); h8 was best.` */
function describeCost(reviewed: ReviewedMove): string {
  const { score, best, bestScore, kind, changedResult } = reviewed;
  const [from, to] = [bestScore, score].map((value) => describeScore(value, kind));
  const word = (value: number): string => ['a loss', 'a draw', 'a win'][Math.sign(value) + 1];
  const verb = isDoubtful(reviewed) ? 'may have lost' : 'lost';
  const effect = changedResult
    ? `turned ${word(bestScore)} (${from}) into ${word(score)} (${to})`
    : `${verb} ${describeLoss(reviewed)} discs, from ${from} to ${to}`;
  return `${effect}; ${best} ${isDoubtful(reviewed) ? 'looks' : 'was'} best.`;
}

/** `41. Black's g7 turned a win (+4) into a loss (-2); h8 was best.` */
export function describeMistake(reviewed: ReviewedMove): string {
  return `${nameMove(reviewed)} ${describeCost(reviewed)}`;
}

/** `It lets White take the corner h8.`, or nothing if no reason is known. */
export function describeWhy({ reasons, color }: Pick<ReviewedMove, 'reasons' | 'color'>): string {
  return reasons.length > 0 ? `It ${describeReason(reasons[0], OTHER_SIDE[color])}.` : '';
}

/** A mistake as a comment on its move. */
export function describeVerdict(reviewed: ReviewedMove): string {
  const { move, key } = reviewed;
  const cost = `${move}${markOf(reviewed)} ${describeCost(reviewed)}`;
  return [key && 'Key moment:', cost, describeWhy(reviewed)].filter(Boolean).join(' ');
}

/** `Well found: the next best move, h8, loses 12 discs.` */
export function describeHighlight({ second, gain, kind }: Highlight): string {
  const discs = kind === 'exact' ? gain : `about ${Math.round(gain)}`;
  return `Well found: the next best move, ${second}, loses ${discs} discs.`;
}

function markOf(reviewed: ReviewedMove): string {
  return isDoubtful(reviewed) ? '?!' : MARKS[reviewed.grade];
}

/** A move as a row under `MOVE_COLUMNS`. The best move is given only where it is another. */
function describeMove(reviewed: ReviewedMove, longestLine: number): string[] {
  const { number, color, move, grade, score, bestScore, kind, pv } = reviewed;
  const better = grade !== 'best';
  return [
    String(number),
    SIDES[color],
    move + markOf(reviewed),
    describeScore(score, kind),
    better ? describeLoss(reviewed) : '',
    better ? describeScore(bestScore, kind) : '',
    describeDepth(reviewed),
    makeLine(pv, longestLine),
  ];
}

/** Every turn as a row, so that a pass is seen to happen. */
export function describeMoves({ moves }: Review, longestLine: number): string[][] {
  return moves.flatMap((move) => {
    const passer = OTHER_SIDE[move.color];
    const pass = ['', passer, 'pass', '', '', '', '', ''];
    return [...(move.afterPass ? [pass] : []), describeMove(move, longestLine)];
  });
}

/** Each player's losses as a row under `LOSS_COLUMNS`. */
export function describeAllLosses({ losses }: Review): string[][] {
  return (['black', 'white'] as const).map((color) => {
    const own = losses[color];
    return [SIDES[color], ...[own, own.midgame, own.endgame].map(describeLosses)];
  });
}
