import { MAX_LEVEL, MIN_LEVEL } from 'flipline/player';
import type { VNode } from 'preact';
import { t } from '../../i18n/play.ts';
import { Choice } from '../../ui/Choice.tsx';
import { savedGame, setLevel, setOptions } from './state.ts';

/** The lowest level of each of the named strengths. */
const STRENGTH_FROM = [1, 3, 6, 9, 14, 20];

/** Shown until the user's first move. Each choice takes effect at once. */
export function OptionsForm(): VNode {
  const { opponent, side, level, opening } = savedGame.value;
  const { play } = t();
  const strength = play.strengths[STRENGTH_FROM.findLastIndex((lowest) => level >= lowest)];
  return (
    <section class="roomy">
      <Choice
        label={play.opponent}
        options={play.opponents}
        value={opponent}
        onChange={(opponent) => setOptions({ opponent })}
      />
      {opponent === 'computer' && (
        <>
          <Choice
            label={t().common.yourSide}
            options={t().side}
            value={side}
            onChange={(side) => setOptions({ side })}
          />
          <label class="field">
            <span class="field-label">
              {play.level}
              <span aria-hidden="true">
                {level} · {strength}
              </span>
            </span>
            <input
              type="range"
              min={MIN_LEVEL}
              max={MAX_LEVEL}
              value={level}
              aria-valuetext={`${level}, ${strength}`}
              onInput={(event) => setLevel(event.currentTarget.valueAsNumber)}
            />
          </label>
        </>
      )}
      <Choice
        label={play.opening}
        options={play.openings}
        value={opening}
        onChange={(opening) => setOptions({ opening })}
      />
      {opening === 'balanced' && <p class="muted">{play.balanced}</p>}
    </section>
  );
}
