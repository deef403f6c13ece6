// How every screen shows why a move is a mistake.
import { type Reason, type ReviewedMove, squaresOfReason } from 'flipline/analysis';
import type { Marks } from '../board/Board.tsx';
import { t } from '../i18n/index.ts';
import { type Parties, sentences } from '../i18n/reasons.ts';

/** A reviewed move, or what `judgeMove` gives. */
type Judged = Pick<ReviewedMove, 'move' | 'color' | 'reasons'>;

/** The most telling reason as one sentence, which does not name the best move; or nothing. */
export function reasonText({ move, color, reasons }: Judged): string | undefined {
  const [reason] = reasons;
  if (!reason) return undefined;
  const { side } = t();
  const parties = { move, mover: side[color], other: side[color === 'black' ? 'white' : 'black'] };
  const sentence = sentences()[reason.kind] as (parties: Parties, reason: Reason) => string;
  return sentence(parties, reason);
}

/** Marks for the squares that the sentence is about. */
export function reasonMarks({ reasons }: Judged): Marks {
  const { spoken } = sentences();
  const squares = reasons.slice(0, 1).flatMap(squaresOfReason);
  return Object.fromEntries(squares.map((square) => [square, { tint: true, spoken }]));
}

/** The moves that show the reason on the board, from the position before the mistake. */
export function reasonLine({ move, reasons }: Judged): string[] {
  const [reason] = reasons;
  if (reason && 'line' in reason && reason.kind !== 'missedStable') return reason.line;
  return reason && 'bestLine' in reason ? reason.bestLine : [move];
}
