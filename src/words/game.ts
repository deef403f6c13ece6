// What any board says of its game. A page of boards fetches all of this, so keep it small.

import { colorName } from '../rules/color.ts';
import type { Game } from '../rules/game.ts';
import type { Translated } from './language.ts';

const en = {
  side: { black: 'Black', white: 'White' },
  count: (black: number, white: number) => `Black ${black}, White ${white}`,
  toMove: (side: string) => `${side} to move`,
  played: (side: string, move: string) => `${side} played ${move}`,
  passed: (side: string) => `${side} has no move and passes`,
  wins: (side: string, margin: number) => `${side} wins by ${margin}`,
  draw: 'Draw',
  pass: 'pass',
  moves: 'Moves',
  first: 'Go to the start',
  back: 'Previous move',
  forward: 'Next move',
  last: 'Go to the end',
};

export type GameWords = typeof en;

const ja: GameWords = {
  side: { black: '黒', white: '白' },
  count: (black, white) => `黒${black}、白${white}`,
  toMove: (side) => `${side}番`,
  played: (side, move) => `${side}が${move}に打ちました`,
  passed: (side) => `${side}は打てないのでパス`,
  wins: (side, margin) => `${side}の${margin}石勝ち`,
  draw: '引き分け',
  pass: 'パス',
  moves: '手順',
  first: '最初へ',
  back: '1手戻る',
  forward: '1手進む',
  last: '最後へ',
};

export const GAME_WORDS: Translated<GameWords> = { en, ja };

/** Whose turn it is, or how the game ended. */
export function describeTurn(
  { result, turn }: Pick<Game, 'result' | 'turn'>,
  words: GameWords,
): string {
  if (!result) return words.toMove(words.side[colorName(turn)]);
  if (!result.winner) return words.draw;
  return words.wins(words.side[colorName(result.winner)], Math.abs(result.score));
}
