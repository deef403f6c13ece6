// The ways into a game from outside this screen.

import { untracked } from '@preact/signals';
import { colorName, isBoardSize } from 'flipline';
import { playOn, sparWith } from '../../game/entrances/play.ts';
import { replay } from '../../game/line.ts';
import { t } from '../../i18n/play.ts';
import { notify, warn } from '../../state/notices.ts';
import { go, route } from '../../state/route.ts';
import { receiveLink } from './friend/receive.ts';
import { moreShown } from './options.ts';
import { newGame, savedGame } from './state.ts';

playOn.answer((line) => {
  const { isOver, turn } = replay(line);
  if (isOver) return notify({ text: t().play.alreadyOver });
  newGame({ opponent: 'computer', side: colorName(turn) }, line);
  go('play');
});

sparWith.answer((partner, side = savedGame.value.side) => {
  newGame({ opponent: 'computer', opening: 'sparring', size: 8, partner, side });
  moreShown.value = true;
  go('play');
});

/** `#/play?size=6` starts a game, and `#/play/friend?…` continues one. */
export function followLink(): undefined {
  const { screen, section, query } = route.value;
  if (screen === 'play' && section === 'friend') {
    void untracked(() => receiveLink(query)).then(leaveLink);
    return;
  }
  const size = query.get('size');
  if (screen !== 'play' || size === null) return;
  untracked(() => {
    if (isBoardSize(Number(size))) newGame({ size: Number(size) });
    else warn('link', () => ({ text: t().play.badSize, detail: t().play.sizes }));
  });
  leaveLink();
}

/** A link leaves the address once it has been followed, or a reload would follow it again. */
function leaveLink(): void {
  if (route.peek().screen === 'play') location.replace('#/play');
}
