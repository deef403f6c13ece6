import { MAX_LEVEL, MIN_LEVEL } from 'flipline/player';
import type { VNode } from 'preact';
import { t } from '../../../i18n/play.ts';
import { Choice } from '../../../ui/Choice.tsx';
import { moreShown } from '../options.ts';
import { CoachSwitch } from '../Settings.tsx';
import { savedGame, setOptions } from '../state.ts';
import { ClockForm } from './ClockForm.tsx';
import { SparringForm } from './SparringForm.tsx';

/** The lowest level of each of the named strengths. */
const STRENGTH_FROM = [1, 3, 6, 9, 14, 20];
const SIZES = [6, 8, 10];

/** Shown until the user's first move. Each choice takes effect at once. */
export function OptionsForm(): VNode {
  const { opponent, playedOn } = savedGame.value;
  const { play } = t();
  const computer = opponent === 'computer';
  return (
    <section class="roomy">
      {computer && playedOn && <SideChoice />}
      {computer && <Level />}
      <Choice
        label={play.opponent}
        hideLabel
        options={play.opponents}
        value={opponent}
        onChange={(opponent) => setOptions({ opponent })}
      />
      <details
        class="play-more"
        open={moreShown.value}
        onToggle={(event) => {
          moreShown.value = event.currentTarget.open;
        }}
      >
        <summary>{[play.more, ...unusualChoices()].join(' · ')}</summary>
        <div class="stack">
          {computer && !playedOn && <SideChoice />}
          {!playedOn && <SizeChoice />}
          <OpeningChoice />
          <ClockForm />
          {computer && <CoachSwitch />}
        </div>
      </details>
    </section>
  );
}

/** Options carry over to later games, so those that are folded away must not surprise. */
function unusualChoices(): string[] {
  const { size, opening, clock, playedOn } = savedGame.value;
  if (moreShown.value) return [];
  return [
    !playedOn && size !== 8 && `${size}×${size}`,
    !playedOn && opening !== 'normal' && t().play.openings[opening],
    clock && t().clock.minutes(clock.seconds / 60),
  ].filter((text) => typeof text === 'string');
}

function Level(): VNode {
  const { level } = savedGame.value;
  const strength = t().play.strengths[STRENGTH_FROM.findLastIndex((lowest) => level >= lowest)];
  return (
    <label class="field">
      <span class="field-label">
        {t().play.level}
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
        onInput={(event) => setOptions({ level: event.currentTarget.valueAsNumber })}
      />
    </label>
  );
}

function SideChoice(): VNode {
  return (
    <Choice
      label={t().common.yourSide}
      options={t().side}
      value={savedGame.value.side}
      onChange={(side) => setOptions({ side })}
    />
  );
}

/** A link can ask for a size that is not offered. */
function SizeChoice(): VNode {
  const { size } = savedGame.value;
  return (
    <Choice
      label={t().play.size}
      options={Object.fromEntries([...SIZES, size].map((one) => [one, `${one}×${one}`]))}
      value={String(size)}
      onChange={(size) => setOptions({ size: Number(size) })}
    />
  );
}

function OpeningChoice(): VNode | null {
  const { opponent, opening, playedOn } = savedGame.value;
  const { normal, balanced, sparring } = t().play.openings;
  const options = {
    normal,
    ...(!playedOn && { balanced }),
    ...(opponent === 'computer' && { sparring }),
  } as Record<typeof opening, string>;
  const chosen = opening in options ? opening : 'normal';
  if (Object.keys(options).length === 1) return null;
  return (
    <>
      <Choice
        label={t().play.opening}
        options={options}
        value={chosen}
        onChange={(opening) => setOptions({ opening })}
      />
      {chosen === 'balanced' && <p class="muted">{t().play.balanced}</p>}
      {chosen === 'sparring' && <SparringForm />}
    </>
  );
}
