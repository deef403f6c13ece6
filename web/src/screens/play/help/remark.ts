// What the screen has to say about the position, in words and on the board.

import { computed } from '@preact/signals';
import { colorName, PASS } from 'flipline';
import { passText } from '../../../game/describe.ts';
import { type Remark, whyIllegal } from '../../../game/illegal.ts';
import { t } from '../../../i18n/play.ts';
import { levelName } from '../names.ts';
import { ending, forThisTurn, game, savedGame, usersTurn } from '../state.ts';
import { hint, warning } from './advice.ts';

/** The last square that was tapped but is not a legal move. */
export const refused = forThisTurn<string>();

export const remark = computed((): Remark | undefined => {
  if (ending.value) return undefined;
  if (warning.value) return warning.value();
  if (refused.value) return whyIllegal(game.value, refused.value);
  if (hint.value) return hint.value();
  const text = passText(game.value) ?? earlierPass() ?? aboutSparring();
  return text ? { text, marks: {} } : undefined;
});

/** After the user's pass the computer moves again, so the pass is still told after that move. */
function earlierPass(): string | undefined {
  const ply = game.value.history.at(-2);
  const usersPass = ply?.move === PASS && colorName(ply.color) === savedGame.value.side;
  return usersPass && savedGame.value.opponent === 'computer' ? t().play.youPassed : undefined;
}

/** Speaks of each move that came from the partner's games, and of the first that did not. */
function aboutSparring(): string | undefined {
  const { opponent, opening, sparred, moves, dealt, level } = savedGame.value;
  if (opponent !== 'computer' || opening !== 'sparring' || !usersTurn.value) return undefined;
  const last = moves.length - 1;
  const { at = dealt - 1, played = 0, games = 0 } = sparred.at(-1) ?? {};
  if (last < dealt || last > at + 2) return undefined;
  return at === last
    ? t().sparring.played(moves[last], played, games)
    : t().sparring.left(levelName(level));
}
