import { Settings as Cog } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isBoardShown } from '../game/BoardLayout.tsx';
import { t } from '../i18n/index.ts';
import { language } from '../i18n/language.ts';
import { engineState } from '../state/engine.ts';
import { theme } from '../state/settings.ts';
import { Button } from '../ui/Button.tsx';
import { boundTo, Choice } from '../ui/Choice.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { OwnBook } from './OwnBook.tsx';
import { needEveryScreen, screens } from './screens.ts';
import { TurnBoard } from './TurnBoard.tsx';
import { UndoList } from './UndoList.tsx';

const LANGUAGES = { en: 'English', ja: '日本語' };

/** The header's end: a light for the engine, and the dialog of settings. */
export function Settings(): VNode {
  const [open, setOpen] = useState(false);
  const { settings } = t();
  const state = engineState.value;
  const ready = state.status === 'ready';
  const status = ready ? t().engine.threads(state.threads) : t().engine.status[state.status];

  return (
    <div class="row header-tools">
      <span class={`engine-status ${state.status}`} title={status}>
        <span class="unseen">{status}</span>
      </span>
      <UndoList />
      {isBoardShown.value && <TurnBoard />}
      <Button
        iconOnly
        look="quiet"
        icon={Cog}
        label={settings.title}
        onClick={() => {
          needEveryScreen();
          setOpen(true);
        }}
      />
      {open && (
        <Dialog title={settings.title} onClose={() => setOpen(false)}>
          <Choice label={settings.language} options={LANGUAGES} {...boundTo(language)} />
          <Choice label={settings.theme} options={settings.themes} {...boundTo(theme)} />
          {Object.entries(screens.value).map(
            ([name, { Settings }]) =>
              Settings && <Settings key={name} onDone={() => setOpen(false)} />,
          )}
          <OwnBook />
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
        </Dialog>
      )}
    </div>
  );
}
