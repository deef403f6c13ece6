import { otherSide } from 'flipline';
import type { VNode } from 'preact';
import { t } from '../../../i18n/friend.ts';
import { remark } from '../help/remark.ts';
import { begun, savedGame } from '../state.ts';
import { news } from './Send.tsx';

/** Whose turn it is in a game by link, and what to do about it. */
export function FriendStatus(): VNode {
  const { side, names, sent } = savedGame.value;
  const words = t();
  const name = names[otherSide(side)];
  const [heading, help] = !news.value
    ? [words.game.yourMove, begun.value ? words.playThenSend(words.side[side], name) : words.about]
    : sent
      ? [words.waitingFor(name), words.openTheAnswer]
      : [words.nowSend, words.about];
  return (
    <section>
      <div>
        <h2 class="play-heading">{heading}</h2>
        <p class="play-remark" aria-live="polite">
          {remark.value?.text ?? help}
        </p>
      </div>
    </section>
  );
}
