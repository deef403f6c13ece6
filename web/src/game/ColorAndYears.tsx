import type { Side } from 'flipline';
import type { GameFilter } from 'flipline/analysis';
import type { VNode } from 'preact';
import { t } from '../i18n/game-filter.ts';
import { Choice } from '../ui/Choice.tsx';

/** Which of a player's games count. The years are as they were typed. */
export interface Narrowing {
  color: Side | 'player';
  from: string;
  to: string;
}

/** A year that is still being typed is no limit yet. */
const yearOf = (text: string): number | undefined =>
  /^\d{4}$/.test(text) ? Number(text) : undefined;

export function filterOf(name: string, { color, from, to }: Narrowing): GameFilter {
  return { [color]: name, from: yearOf(from), to: yearOf(to) };
}

interface Props {
  value: Narrowing;
  onChange: (change: Partial<Narrowing>) => void;
}

export function ColorAndYears({ value, onChange }: Props): VNode {
  const words = t().filter;
  return (
    <>
      <Choice
        label={words.color}
        options={{ player: words.either, ...t().side }}
        value={value.color}
        onChange={(color) => onChange({ color })}
      />
      <div class="row">
        {(['from', 'to'] as const).map((end) => (
          <label class="field grow" key={end}>
            <span class="field-label">{words[end]}</span>
            <input
              class="input"
              inputMode="numeric"
              maxLength={4}
              value={value[end]}
              onInput={(event) => onChange({ [end]: event.currentTarget.value.normalize('NFKC') })}
            />
          </label>
        ))}
      </div>
    </>
  );
}
