// A game against the computer stores who played as tags. Its names are made when they are shown.
import { otherSide, type Side } from 'flipline';
import type { GameDetails } from 'flipline/formats';
import { ratingOfLevel } from 'flipline/player';
import { LANGUAGES, type Language } from 'flipline/words';
import { OPPONENT_NAMES, opponentLabel } from '../../i18n/opponents.ts';

/** The user's side, and the computer's level. */
export interface ComputerGame {
  side: Side;
  level: number;
  /** Set for a rated opponent. In older games the low levels had no rating, and no name. */
  rating?: number;
}

export interface ComputerWords {
  you: string;
  /** With `#` where the number goes. */
  level: string;
  /** The language in which to name a rated opponent. */
  language: Language;
}

/** The names that version 1 stored and that exports carry, in either language. */
const YOU = /^(?:You|あなた)$/;
const LEVEL = /^(?:Level |レベル)(\d+)$/;

export function computerTags({ side, level, rating }: ComputerGame): Record<string, string> {
  return {
    FliplineUser: side,
    FliplineLevel: String(level),
    ...(rating && { FliplineRating: String(rating) }),
  };
}

export function computerGameOf({ tags }: Pick<GameDetails, 'tags'>): ComputerGame | undefined {
  const side = tags?.FliplineUser;
  if ((side !== 'black' && side !== 'white') || !tags?.FliplineLevel) return undefined;
  return {
    side,
    level: Number(tags.FliplineLevel),
    rating: Number(tags.FliplineRating) || undefined,
  };
}

function computerNamed(name: string): Omit<ComputerGame, 'side'> | undefined {
  const isNamed = (level: number): boolean =>
    LANGUAGES.some((language) => opponentLabel(level, language) === name);
  const rated = OPPONENT_NAMES.en.map((_, index) => index + 1).find(isNamed);
  if (rated) return { level: rated, rating: ratingOfLevel(rated) };
  const level = LEVEL.exec(name);
  return level ? { level: Number(level[1]) } : undefined;
}

/** Turns "You" and "Level 12" or "Sprout (800)" into tags. Any other game comes back as it is. */
export function withComputerTags<Game extends GameDetails>(game: Game): Game {
  const side = YOU.test(game.black ?? '') ? 'black' : 'white';
  const computer = YOU.test(game[side] ?? '') && computerNamed(game[otherSide(side)] ?? '');
  if (!computer) return game;
  const tags = { ...game.tags, ...computerTags({ side, ...computer }) };
  return { ...game, black: null, white: null, tags };
}

/** The reverse, for the screen and for other programs. */
export function withComputerNames<Game extends Pick<GameDetails, 'black' | 'white' | 'tags'>>(
  game: Game,
  words: ComputerWords,
): Game {
  const against = computerGameOf(game);
  if (!against) return game;
  const { level, rating } = against;
  const isRated = rating !== undefined && rating === ratingOfLevel(level);
  const computer = isRated
    ? opponentLabel(level, words.language)
    : words.level.replace('#', String(level));
  const [black, white] = against.side === 'black' ? [words.you, computer] : [computer, words.you];
  // Names that the user has entered come first. They do not tell the level, so the tags stay.
  if (game.black || game.white) {
    return { ...game, black: game.black ?? black, white: game.white ?? white };
  }
  return { ...withoutTags(game, 'FliplineUser', 'FliplineLevel', 'FliplineRating'), black, white };
}

export function withoutTags<Game extends Pick<GameDetails, 'tags'>>(
  { tags = {}, ...game }: Game,
  ...names: string[]
): Game {
  const kept = Object.entries(tags).filter(([name]) => !names.includes(name));
  return (kept.length > 0 ? { ...game, tags: Object.fromEntries(kept) } : game) as Game;
}
