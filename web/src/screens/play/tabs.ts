// Several tabs can show one game. The one that was used last is in charge: it alone runs the clocks
// and the computer. The others follow what it tells them.
import { signal } from '@preact/signals';
import * as v from 'valibot';
import { SAVED_GAME, type SavedGame } from './saved-game.ts';

/** `since` is when the sender took charge. It settles two claims that cross. */
const NEWS = v.object({ saved: SAVED_GAME, since: v.number() });

const channel = new BroadcastChannel('flipline-play');

export const inCharge = signal(false);
let since = 0;

/** Takes charge of a game, or stays in charge, and tells the other tabs how it stands. */
export function tellTabs(saved: SavedGame): void {
  if (!inCharge.peek()) since = Date.now();
  inCharge.value = true;
  channel.postMessage({ saved, since });
}

/** `shown` gives this tab's game, and `follow` hears how it stands in the tab that is in charge. */
export function followTabs(shown: () => SavedGame, follow: (saved: SavedGame) => void): void {
  channel.addEventListener('message', ({ data }) => {
    const own = shown();
    if (!v.is(NEWS, data) || data.saved.id !== own.id) return;
    const lead = data.saved.changed - own.changed;
    if (lead < 0) tellTabs(own);
    else if (lead > 0 || !inCharge.peek() || data.since >= since) {
      inCharge.value = false;
      follow(data.saved as SavedGame);
    }
  });

  function takeCharge(): void {
    if (!inCharge.peek() && !document.hidden) tellTabs(shown());
  }
  for (const type of ['pointerdown', 'keydown', 'focus', 'visibilitychange']) {
    addEventListener(type, takeCharge, { capture: true });
  }
}
