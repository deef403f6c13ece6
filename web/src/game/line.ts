import { colorName, Game, PASS, type Side } from 'flipline';
import * as v from 'valibot';

/** A start and the squares played from it. Passes are implied. */
export interface Line {
  readonly start: string;
  readonly moves: readonly string[];
}

export const SIDES = ['black', 'white'] as const;

export const START = new Game().position;

/** The game after a line's first moves, with the turn handed over if the side to move must pass. */
export function replay({ start, moves }: Line, length = moves.length): Game {
  const game = new Game(start);
  for (const move of moves.slice(0, length)) game.play(move);
  if (game.mustPass) game.play(PASS);
  return game;
}

/** The squares played in a game, with who played them. */
export function playedMoves(game: Game): { side: Side; move: string }[] {
  return game.history
    .filter(({ move }) => move !== PASS)
    .map(({ color, move }) => ({ side: colorName(color), move }));
}

export function lineOf(game: Game): Line {
  return { start: game.start, moves: playedMoves(game).map(({ move }) => move) };
}

export function extend<T extends Line>(line: T, move: string): T {
  return { ...line, moves: [...line.moves, move] };
}

/** A line as other programs read it: the transcript, after the start if that is not the usual one. */
export function lineText({ start, moves }: Line): string {
  return `${start === START ? '' : start} ${moves.join('')}`.trim();
}

export function isPlayable(line: Line): boolean {
  try {
    replay(line);
    return true;
  } catch {
    return false;
  }
}

/** The fields of a stored line. */
export const LINE_FIELDS = { start: v.string(), moves: v.pipe(v.array(v.string()), v.readonly()) };

/** The schema of a stored side. */
export const SIDE = v.picklist(SIDES);
