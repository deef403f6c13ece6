import { computed, signal } from '@preact/signals';
import type { ExploreOptions } from 'flipline/analysis';
import type { VNode } from 'preact';
import { ColorAndYears, filterOf, type Narrowing } from '../../game/ColorAndYears.tsx';
import { PlayerInput } from '../../game/PlayerInput.tsx';
import { t } from '../../i18n/analyse.ts';
import { Choice } from '../../ui/Choice.tsx';

const choices = signal<Narrowing & { own: boolean; name: string }>({
  own: false,
  name: '',
  color: 'player',
  from: '',
  to: '',
});

function choose(change: Partial<typeof choices.value>): void {
  choices.value = { ...choices.value, ...change };
}

export const filter = computed((): { own: boolean; options: ExploreOptions } => {
  const { own, name } = choices.value;
  return { own, options: filterOf(name, choices.value) };
});

/** Whose games count. Closed, it shows what is chosen. */
export function MastersFilter(): VNode {
  const words = t().masters;
  const { own, name, color } = choices.value;
  const { from, to } = filter.value.options;
  const summary = [
    own && words.sources.own,
    name.trim(),
    name.trim() && color !== 'player' && t().side[color],
    (from ?? to) && `${from ?? ''}–${to ?? ''}`,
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
        <ColorAndYears value={choices.value} onChange={choose} />
      </div>
    </details>
  );
}
