import { makeScore } from 'flipline';
import type { Ending } from 'flipline/play';
import type { VNode } from 'preact';
import { countText, endingText } from '../../game/describe.ts';
import { t } from '../../i18n/play.ts';
import { engineState } from '../../state/engine.ts';
import { accuracy, judgedSide } from './accuracy.ts';
import { NewGameButton } from './Controls.tsx';
import { SendButton } from './friend/Send.tsx';
import { ratingPoint, suggestion } from './help/guidance.ts';
import { ownSide } from './saved-game.ts';
import { game, savedGame } from './state.ts';

export function Result({ ending }: { ending: Ending }): VNode {
  const { ladder } = t();
  const point = ratingPoint.value;
  return (
    <section>
      <div>
        <h2>{endingText(ending, ownSide(savedGame.value))}</h2>
        <p class="muted">{countText(game.value)}</p>
      </div>
      <dl class="play-figures">
        <Accuracy />
        {point && (
          <div>
            <dt>{ladder.rating}</dt>
            <dd>
              {point.rating}{' '}
              <small class={point.change < 0 ? 'down' : 'up'}>{makeScore(point.change)}</small>
            </dd>
          </div>
        )}
      </dl>
      {savedGame.value.sent && <SendButton />}
      {/* The ladder's suggestion has taken this button's place under the board. */}
      {suggestion.value && <NewGameButton />}
    </section>
  );
}

function Accuracy(): VNode | null {
  const { value } = accuracy;
  const isComing = judgedSide.value && engineState.value.status !== 'failed';
  if (value === undefined && !isComing) return null;
  return (
    <div>
      <dt>{t().play.accuracy}</dt>
      <dd aria-live="polite">
        {value === undefined ? <span class="spinner" /> : `${Math.round(value)}%`}
      </dd>
    </div>
  );
}
