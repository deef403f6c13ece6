import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { t } from '../../i18n/play.ts';
import { soundOn, vibrationOn } from './feedback.ts';
import { coachOn } from './help/advice.ts';

export function Settings(): VNode {
  return (
    <fieldset class="field">
      <legend class="field-label">{t().screens.play}</legend>
      <CoachSwitch />
      <Switch label={t().play.sound} state={soundOn} />
      {'vibrate' in navigator && <Switch label={t().play.vibration} state={vibrationOn} />}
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
