import { colorName, type Game, PASS, type Side } from 'flipline';
import type { Ending } from 'flipline/play';
import { describeEnding, describeTurn, GAME_WORDS, PLAY_WORDS } from 'flipline/words';
import { t } from '../i18n/index.ts';
import { language } from '../i18n/language.ts';
import { playedMoves } from './line.ts';

/** Says who passed, if the last turn was a pass. */
export function passText(game: Game): string | undefined {
  const ply = game.history.at(-1);
  return ply?.move === PASS ? t().game.passed(t().side[colorName(ply.color)]) : undefined;
}

/** Says whose turn it is, or how the game ended. */
export function turnText(game: Game): string {
  return describeTurn(game, t().game);
}

/** The last move and what it led to, for screen readers. */
export function announcement(game: Game): string {
  const last = playedMoves(game).at(-1);
  const played = last && t().game.played(t().side[last.side], last.move);
  return [played, passText(game), countText(game), turnText(game)].filter(Boolean).join('. ');
}

/** Both sides' discs and, where the winner's margin is more than their difference, the reason. */
export function countText({ discs, result, empties }: Game): string {
  const count = t().game.count(discs.black, discs.white);
  return result?.winner && empties > 0 ? t().game.withEmpties(count, empties) : count;
}

/** How a game ended. Given the user's side, it speaks to them. */
export function endingText(ending: Ending, you?: Side): string {
  return describeEnding(
    ending,
    { ...GAME_WORDS[language.value], ...PLAY_WORDS[language.value] },
    you,
  );
}
