import type { VNode } from 'preact';
import { t } from '../../../i18n/play.ts';
import { Choice } from '../../../ui/Choice.tsx';
import { moreShown } from '../options.ts';
import { CoachSwitch } from '../Settings.tsx';
import { savedGame, setOptions } from '../state.ts';
import { ClockForm } from './ClockForm.tsx';
import { Opponents } from './Opponents.tsx';
import { SparringForm } from './SparringForm.tsx';

const SIZES = [6, 8, 10];

/** Shown until the user's first move. Each choice takes effect at once. */
export function OptionsForm(): VNode {
  const { opponent, playedOn } = savedGame.value;
  const { play } = t();
  const computer = opponent === 'computer';
  const byLink = opponent === 'remote';
  // A link holds a game from the usual start.
  const { remote: _, ...here } = play.opponents;
  const opponents = (playedOn ? here : play.opponents) as typeof play.opponents;
  return (
    <section class="roomy">
      {computer && playedOn && <SideChoice />}
      <Choice
        label={play.opponent}
        hideLabel
        options={opponents}
        value={opponent}
        onChange={(opponent) => setOptions({ opponent })}
      />
      {computer && <Opponents />}
      {byLink ? (
        <>
          <SideChoice />
          <SizeChoice />
        </>
      ) : (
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
      )}
    </section>
  );
}

/** Options carry over to later games, so the closed section names those that are not the default. */
function unusualChoices(): string[] {
  const { size, opening, clock, playedOn } = savedGame.value;
  if (moreShown.value) return [];
  return [
    !playedOn && size !== 8 && `${size}×${size}`,
    !playedOn && opening !== 'normal' && t().play.openings[opening],
    clock && t().clock.minutes(clock.seconds / 60),
  ].filter((text) => typeof text === 'string');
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
