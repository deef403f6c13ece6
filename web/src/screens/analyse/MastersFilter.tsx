import { computed, signal } from '@preact/signals';
import type { ExploreOptions } from 'flipline/analysis';
import type { VNode } from 'preact';
import { PlayerInput } from '../../game/PlayerInput.tsx';
import { t } from '../../i18n/analyse.ts';
import { Choice } from '../../ui/Choice.tsx';

const choices = signal({
  own: false,
  name: '',
  color: 'player' as 'player' | 'black' | 'white',
  from: '',
  to: '',
});

function choose(change: Partial<typeof choices.value>): void {
  choices.value = { ...choices.value, ...change };
}

/** A year that is still being typed is no limit yet. */
const yearOf = (text: string): number | undefined =>
  /^\d{4}$/.test(text) ? Number(text) : undefined;

export const filter = computed((): { own: boolean; options: ExploreOptions } => {
  const { own, name, color, from, to } = choices.value;
  return { own, options: { [color]: name, from: yearOf(from), to: yearOf(to) } };
});

/** Whose games count. Closed, it shows what is chosen. */
export function MastersFilter(): VNode {
  const words = t().masters;
  const { own, name, color, from, to } = choices.value;
  const summary = [
    own && words.sources.own,
    name.trim(),
    name.trim() && color !== 'player' && t().side[color],
    (yearOf(from) || yearOf(to)) && `${yearOf(from) ?? ''}–${yearOf(to) ?? ''}`,
  ];
  return (
    <details class="masters-filter">
      <summary>{summary.filter(Boolean).join(' · ') || words.filter}</summary>
      <div class="stack">
        <Choice
          hideLabel
          label={words.games}
          options={words.sources}
          value={own ? 'own' : 'masters'}
          onChange={(value) => choose({ own: value === 'own' })}
        />
        <PlayerInput
          label={words.player}
          own={own}
          value={name}
          onInput={(name) => choose({ name })}
        />
        <Choice
          label={words.color}
          options={{ player: words.either, ...t().side }}
          value={color}
          onChange={(color) => choose({ color })}
        />
        <div class="row">
          {(['from', 'to'] as const).map((end) => (
            <label class="field grow" key={end}>
              <span class="field-label">{words[end]}</span>
              <input
                class="input"
                inputMode="numeric"
                maxLength={4}
                value={choices.value[end]}
                onInput={(event) => choose({ [end]: event.currentTarget.value.normalize('NFKC') })}
              />
            </label>
          ))}
        </div>
      </div>
    </details>
  );
}
