// The rated opponents are levels 1 to 8. The game store's worker reads their names too.
import { ratingOfLevel } from 'flipline/player';
import type { Translated } from 'flipline/words';

export const OPPONENT_NAMES: Translated<string[]> = {
  en: ['Sprout', 'Seashell', 'Feather', 'Anchor', 'Compass', 'Lantern', 'Summit', 'Crown'],
  ja: ['ふたば', '貝がら', '羽根', 'いかり', 'コンパス', 'ランタン', '山頂', '王冠'],
};

/** An opponent as a game's record names it: `Sprout (800)`. */
export function opponentLabel(level: number, language: keyof typeof OPPONENT_NAMES): string {
  return `${OPPONENT_NAMES[language][level - 1]} (${ratingOfLevel(level)})`;
}
