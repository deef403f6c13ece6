import { type Game, PASS, type Side } from 'flipline';
import type { Mark, Marks } from '../board/Board.tsx';
import { t } from '../i18n/index.ts';
import { lineOf, playedMoves, replay } from './line.ts';

export interface NumberedMove {
  number: number;
  side: Side;
  move: string;
}

/** The moves of a line that goes on from a game, numbered as they would be in it. */
export function numberLine(game: Game, line: readonly string[]): NumberedMove[] {
  const { start, moves } = lineOf(game);
  const whole = replay({ start, moves: [...moves, ...line.filter((move) => move !== PASS)] });
  return playedMoves(whole)
    .map((played, index) => ({ ...played, number: index + 1 }))
    .slice(moves.length);
}

/** Each move as a small numbered disc. */
export function lineMarks(line: NumberedMove[]): Marks {
  const marks = line.map(({ number, side, move }): [string, Mark] => [
    move,
    {
      label: String(number),
      disc: side === 'black' ? 'X' : 'O',
      spoken: `${t().game.move(number)}, ${t().side[side]}`,
    },
  ]);
  return Object.fromEntries(marks);
}
