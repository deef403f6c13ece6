import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { t } from '../../i18n/play.ts';
import { coachOn } from './help/advice.ts';
import { ladderOn } from './help/guidance.ts';

export function Settings(): VNode {
  return (
    <fieldset class="field">
      <legend class="field-label">{t().advice.title}</legend>
      <CoachSwitch />
      <Switch label={t().ladder.setting} state={ladderOn} />
    </fieldset>
  );
}

export function CoachSwitch(): VNode {
  return <Switch label={t().advice.setting} state={coachOn} />;
}

function Switch({ label, state }: { label: string; state: Signal<boolean> }): VNode {
  return (
    <label class="row play-switch">
      <input
        type="checkbox"
        checked={state.value}
        onChange={(event) => {
          state.value = event.currentTarget.checked;
        }}
      />
      {label}
    </label>
  );
}
