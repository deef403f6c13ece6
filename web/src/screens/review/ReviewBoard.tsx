import { isMistake, type ReviewedMove, squaresOfReason } from 'flipline/analysis';
import type { VNode } from 'preact';
import type { Marks } from '../../board/Board.tsx';
import { GameBoard } from '../../game/GameBoard.tsx';
import { type Line, replay } from '../../game/line.ts';
import { reasonMarks, tints } from '../../game/reason.ts';
import { scoreMark } from '../../game/score.ts';
import { t } from '../../i18n/review.ts';
import { type Detour, detour, tryAgain } from './detour.ts';
import { at, judged, moment } from './place.ts';

/** The game up to the judged move, and what a detour has added. */
export function lineOnBoard({ start, moves }: Line): Line {
  return { start, moves: [...moves.slice(0, at.value), ...addedBy(detour.value)] };
}

function addedBy(now: Detour | undefined): string[] {
  if (now?.kind === 'line') return now.moves.slice(0, now.shown);
  return now?.attempt && !isMistake(now.attempt) ? [now.attempt.move] : [];
}

export function ReviewBoard({ line }: { line: Line }): VNode {
  const now = detour.value;
  const isTrying = now?.kind === 'try' && addedBy(now).length === 0;
  const game = replay(lineOnBoard(line));
  return <GameBoard game={game} marks={marksNow()} onMove={isTrying ? tryAgain : undefined} />;
}

function marksNow(): Marks | undefined {
  const [move, now] = [judged.value, detour.value];
  if (!move) return undefined;
  if (now?.kind === 'line') return lineMarks(now);
  if (now) return now.attempt && isMistake(now.attempt) ? wrongMarks(now.attempt) : undefined;
  if (!moment.value) return scoreMarks(move);
  // A key moment hides the best move, so that the user can try to find it.
  return isMistake(move)
    ? wrongMarks(move)
    : { [move.move]: { ring: 'hint', spoken: t().review.played } };
}

/** The line's discs are numbered, and where it ends the squares that it is about are marked. */
function lineMarks({ moves, squares, shown }: Detour & { kind: 'line' }): Marks {
  const marks = shown === moves.length ? tints(squares) : {};
  for (const [index, move] of moves.slice(0, shown).entries()) {
    marks[move] = { ...marks[move], label: `${index + 1}`, spoken: t().game.move(index + 1) };
  }
  return marks;
}

function wrongMarks(wrong: Parameters<typeof reasonMarks>[0]): Marks {
  const marks = reasonMarks(wrong);
  return {
    ...marks,
    [wrong.move]: { ...marks[wrong.move], ring: 'wrong', spoken: t().review.played },
  };
}

/** The best move and the one that was played, each with its score. */
function scoreMarks(move: ReviewedMove): Marks {
  const played = scoreMark(move, move.move === move.best);
  return {
    ...tints(move.reasons.slice(0, 1).flatMap(squaresOfReason)),
    [move.best]: scoreMark({ ...move, score: move.bestScore }, true),
    [move.move]: {
      ...played,
      ring: played.best ? undefined : isMistake(move) ? 'wrong' : 'played',
      spoken: `${t().review.played}, ${played.spoken}`,
    },
  };
}
