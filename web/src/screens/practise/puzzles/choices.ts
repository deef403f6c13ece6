// Which puzzles the user wants.
import type { PuzzleOptions, Theme } from 'flipline/analysis';
import { puzzleDifficulty } from 'flipline/analysis';
import * as v from 'valibot';
import { stored } from '../../../storage/stored.ts';

const EMPTIES = { easy: 6, medium: 10, hard: 14 };
/** An idea does not come up at every size, so an ending on a theme may be this much larger. */
const THEME_LEEWAY = 4;
const LARGEST_ENDING = 18;
/** A wedge needs empty squares along an edge. */
const WEDGE_EMPTIES = 14;

export const THEME = v.picklist(['corner', 'wedge', 'quiet', 'parity'] satisfies Theme[]);

export const difficulty = stored(
  'localStorage',
  'difficulty',
  v.picklist(['auto', 'easy', 'medium', 'hard']),
  'auto',
);
export const origin = stored(
  'localStorage',
  'puzzle-origin',
  v.picklist(['any', 'mine', 'masters', 'generated']),
  'any',
);
/** These two belong to the tab, since a link from the insights sets them. */
export const theme = stored(
  'sessionStorage',
  'puzzle-theme',
  v.picklist(['any', ...THEME.options]),
  'any',
);
export const stage = stored(
  'sessionStorage',
  'puzzle-stage',
  v.picklist(['either', 'midgame', 'endgame']),
  'endgame',
);

/**
 * Reads the choices, so that an effect follows them, and gives the function that turns the results of
 * past endings, the oldest first, into the next puzzle's options.
 */
export function chooser(): (past: Parameters<typeof puzzleDifficulty>[0]) => PuzzleOptions {
  const idea = theme.value === 'any' ? undefined : theme.value;
  const isMidgame = stage.value === 'either' ? Math.random() < 0.5 : stage.value === 'midgame';
  const chosen = difficulty.value;
  return (past) => {
    if (isMidgame && idea !== 'parity') return { theme: idea, stage: 'midgame' };
    const least = chosen === 'auto' ? puzzleDifficulty(past) : EMPTIES[chosen];
    if (!idea) return { empties: least };
    const most = Math.max(least + THEME_LEEWAY, idea === 'wedge' ? WEDGE_EMPTIES : 0);
    return { theme: idea, empties: [least, Math.min(LARGEST_ENDING, most)] };
  };
}
