import { colorName, EMPTY, type Game, makeSquare, opponent, parseSquare } from 'flipline';
import type { Marks } from '../board/Board.tsx';
import { t } from '../i18n/play.ts';

/** A sentence, and the squares that it is about. */
export interface Remark {
  text: string;
  marks: Marks;
}

const DIRECTIONS = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy]));

/** Why the side to move cannot play a square. */
export function whyIllegal(game: Game, square: string): Remark {
  const { illegal, side } = t();
  const { board, size, turn } = game;
  const index = parseSquare(square, size) ?? 0;
  const [x, y] = [index % size, Math.floor(index / size)];
  const marks: Marks = { [square]: { ring: 'wrong', spoken: illegal.spoken } };
  if (board.disc(board.pos(x, y)) !== EMPTY) return { text: illegal.taken(square), marks };

  const untrapped = DIRECTIONS.flatMap(([dx, dy]) => opponentsRun(game, x, y, dx, dy));
  for (const disc of untrapped) marks[disc] = { tint: true, spoken: illegal.untrapped };
  const sentence = untrapped.length > 0 ? illegal.open : illegal.apart;
  return { text: sentence(square, side[colorName(turn)], side[colorName(opponent(turn))]), marks };
}

/** The opponent's discs that follow a square in one direction. */
function opponentsRun(game: Game, x: number, y: number, dx: number, dy: number): string[] {
  const { board, size, turn } = game;
  const [nextX, nextY] = [x + dx, y + dy];
  const inside = Math.min(nextX, nextY) >= 0 && Math.max(nextX, nextY) < size;
  if (!inside || board.disc(board.pos(nextX, nextY)) !== opponent(turn)) return [];
  return [makeSquare(nextY * size + nextX, size), ...opponentsRun(game, nextX, nextY, dx, dy)];
}
