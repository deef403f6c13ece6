import './styles/tokens.css';
import './styles/base.css';
import './ui/ui.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { App } from './app/App.tsx';
import { keepFocusNearby } from './app/focus.ts';
import { loadScreensWhenWanted } from './app/screens.ts';
import { openWhatWasShared } from './app/shared.ts';
import { warnUnsaved } from './game-store/page/backup.ts';
import { fileUnfiledGames } from './game-store/page/games.ts';
import { warnOfDamagedItems } from './game-store/page/unreadable.ts';
import { t } from './i18n/index.ts';
import { language } from './i18n/language.ts';
import { catchInstallOffer } from './state/install.ts';
import { workOffline } from './state/offline.ts';
import { route } from './state/route.ts';
import { theme } from './state/settings.ts';
import { askToPersist, storageRefused } from './storage/stored.ts';
import { guardAgainstDoubleTaps } from './ui/double-tap.ts';
import { keepScroll } from './ui/scroll.ts';

effect(() => {
  document.documentElement.lang = language.value;
  document.documentElement.dataset.theme = theme.value;
  document.title = `${t().screens[route.value.screen]} · flipline`;
});

storageRefused.subscribe((refused) => {
  if (refused) warnUnsaved();
});

warnOfDamagedItems();
catchInstallOffer(() => askToPersist({ again: true }));
void fileUnfiledGames();

loadScreensWhenWanted();
keepFocusNearby();
keepScroll();
guardAgainstDoubleTaps();
render(<App />, document.body.appendChild(document.createElement('div')));

// Where service workers are missing or blocked the app still runs, online.
if (import.meta.env.PROD) workOffline().catch(() => undefined);
if (navigator.serviceWorker?.controller) void openWhatWasShared();
