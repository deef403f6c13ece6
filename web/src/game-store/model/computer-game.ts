// A game against the computer stores who played as tags. Its names are made when they are shown.
import type { GameDetails } from 'flipline/formats';

/** The user's side, and the computer's level. */
export interface ComputerGame {
  side: 'black' | 'white';
  level: number;
}

export interface ComputerWords {
  you: string;
  /** With `#` where the number goes. */
  level: string;
}

/** The names that version 1 stored and that exports carry, in either language. */
const YOU = /^(?:You|あなた)$/;
const LEVEL = /^(?:Level |レベル)(\d+)$/;

export function computerTags({ side, level }: ComputerGame): Record<string, string> {
  return { FliplineUser: side, FliplineLevel: String(level) };
}

export function computerGameOf({ tags }: Pick<GameDetails, 'tags'>): ComputerGame | undefined {
  const side = tags?.FliplineUser;
  if ((side !== 'black' && side !== 'white') || !tags?.FliplineLevel) return undefined;
  return { side, level: Number(tags.FliplineLevel) };
}

/** Turns "You" and "Level 3" into tags. Any other game comes back as it is. */
export function withComputerTags<Game extends GameDetails>(game: Game): Game {
  const side = YOU.test(game.black ?? '') ? 'black' : 'white';
  const level = LEVEL.exec(game[side === 'black' ? 'white' : 'black'] ?? '');
  if (!level || !YOU.test(game[side] ?? '')) return game;
  const tags = { ...game.tags, ...computerTags({ side, level: Number(level[1]) }) };
  return { ...game, black: null, white: null, tags };
}

/** The reverse, for the screen and for other programs. */
export function withComputerNames<Game extends Pick<GameDetails, 'black' | 'white' | 'tags'>>(
  game: Game,
  words: ComputerWords,
): Game {
  const against = computerGameOf(game);
  if (!against) return game;
  const computer = words.level.replace('#', String(against.level));
  const [black, white] = against.side === 'black' ? [words.you, computer] : [computer, words.you];
  // Names that the user has entered come first. They do not tell the level, so the tags stay.
  if (game.black || game.white) {
    return { ...game, black: game.black ?? black, white: game.white ?? white };
  }
  return { ...withoutTags(game, 'FliplineUser', 'FliplineLevel'), black, white };
}

export function withoutTags<Game extends Pick<GameDetails, 'tags'>>(
  { tags = {}, ...game }: Game,
  ...names: string[]
): Game {
  const kept = Object.entries(tags).filter(([name]) => !names.includes(name));
  return (kept.length > 0 ? { ...game, tags: Object.fromEntries(kept) } : game) as Game;
}
