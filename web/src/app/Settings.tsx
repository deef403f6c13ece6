import { Settings as Cog, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { t } from '../i18n/index.ts';
import { language } from '../i18n/language.ts';
import { engineState } from '../state/engine.ts';
import { theme } from '../state/settings.ts';
import { Button } from '../ui/Button.tsx';
import { Choice } from '../ui/Choice.tsx';
import { PARTS } from './screens.ts';

const LANGUAGES = { en: 'English', ja: '日本語' };

/** The header's end: what the engine runs on, and the dialog of settings. */
export function Settings(): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const { settings } = t();
  const state = engineState.value;
  const ready = state.status === 'ready';

  return (
    <div class="row">
      <span
        class={`engine-status ${state.status}`}
        title={ready && !state.shared ? t().engine.unshared : undefined}
      >
        {ready ? t().engine.threads(state.threads) : t().engine.status[state.status]}
      </span>
      <Button
        iconOnly
        look="quiet"
        icon={Cog}
        label={settings.title}
        onClick={() => dialog.current?.showModal()}
      />
      <dialog class="dialog card" ref={dialog} aria-label={settings.title} closedby="any">
        <div class="stack">
          <div class="row">
            <h2 class="grow">{settings.title}</h2>
            <Button
              iconOnly
              look="quiet"
              icon={X}
              label={t().common.close}
              onClick={() => dialog.current?.close()}
            />
          </div>
          <Choice
            label={settings.language}
            options={LANGUAGES}
            value={language.value}
            onChange={(value) => {
              language.value = value;
            }}
          />
          <Choice
            label={settings.theme}
            options={settings.themes}
            value={theme.value}
            onChange={(value) => {
              theme.value = value;
            }}
          />
          {Object.entries(PARTS).map(([name, { Settings }]) => Settings && <Settings key={name} />)}
          {ready && (
            <div>
              <h3 class="field-label">{t().engine.title}</h3>
              <p>{t().engine.summary(t().engine.threads(state.threads), state.hash)}</p>
              {!state.shared && <p class="muted">{t().engine.unshared}</p>}
            </div>
          )}
          <div>
            <h3 class="field-label">{settings.keyboard}</h3>
            <p class="muted">{settings.keys}</p>
          </div>
        </div>
      </dialog>
    </div>
  );
}
