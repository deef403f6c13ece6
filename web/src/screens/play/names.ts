import { otherSide, type Side } from 'flipline';
import { ratingOfLevel } from 'flipline/player';
import { withNames } from '../../game/names.ts';
import { t as friendWords } from '../../i18n/friend.ts';
import { language } from '../../i18n/language.ts';
import { OPPONENT_NAMES, opponentLabel } from '../../i18n/opponents.ts';
import { t } from '../../i18n/play.ts';
import { recordOf, type SavedGame } from './saved-game.ts';

/** `Sprout`, or `Level 12`. */
export function levelName(level: number): string {
  return OPPONENT_NAMES[language.value][level - 1] ?? t().game.computerAt(level);
}

/** Whom a game is against, for a list of games. */
export function opponentName({ opponent, level, names, side }: SavedGame): string {
  if (opponent === 'remote') return names[otherSide(side)] ?? friendWords().someone;
  if (opponent === 'person') return t().play.opponents.person;
  return ratingOfLevel(level) ? opponentLabel(level, language.value) : levelName(level);
}

/** The names to show above the board. */
export function playerNames(saved: SavedGame): Partial<Record<Side, string | null>> {
  if (saved.opponent !== 'remote') return withNames(recordOf(saved));
  return { [saved.side]: t().game.you, [otherSide(saved.side)]: opponentName(saved) };
}
