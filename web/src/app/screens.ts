import { effect, signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { Settings } from '../screens/play/Settings.tsx';
import { engineState } from '../state/engine.ts';
import { earlyCalls } from '../state/entrance.ts';
import { orOfferReload } from '../state/offline.ts';
import { route, type Screen } from '../state/route.ts';
import { PlayTab } from './PlayTab.tsx';

/** What a screen gives to the shell. */
interface ScreenParts {
  View: FunctionComponent;
  /** Its part of the Settings dialog, which `onDone` closes. */
  Settings?: FunctionComponent<{ onDone: () => void }>;
}

/** Once the engine has loaded, its first move goes before screens that nobody has asked for. */
const HEAD_START_MS = 1000;

/** The screens that have loaded. */
export const screens = signal<Partial<Record<Screen, ScreenParts>>>({
  play: { View: PlayTab, Settings },
});

async function loadTheRest(): Promise<void> {
  const { LATER_SCREENS } = await import('./later-screens.ts');
  if (!screens.value.analyse) screens.value = { ...screens.value, ...LATER_SCREENS };
}

export function needEveryScreen(): void {
  void orOfferReload(loadTheRest());
}

export function loadScreensWhenWanted(): void {
  effect(() => {
    if (route.value.screen !== 'play' || earlyCalls.value > 0) needEveryScreen();
  });
  effect(() => {
    if (engineState.value.status === 'loading') return;
    // A failure is told when a screen is needed.
    setTimeout(() => loadTheRest().catch(() => undefined), HEAD_START_MS);
  });
}
