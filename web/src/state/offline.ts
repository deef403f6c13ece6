import { t } from '../i18n/index.ts';
import { storageRefused } from '../storage/stored.ts';
import { engineSettled } from './engine.ts';
import { type Warning, warn } from './notices.ts';

const reload = (): void => location.reload();

function offerReload(why: 'partMissing' | 'updateReady' | 'threadsReady'): void {
  const words: Warning['words'] = () => ({
    text: t().app[why],
    action: { label: t().app.reload, run: reload },
  });
  warn(why, words, { everywhere: true });
}

/** For a part of the app that loads when wanted. A browser may remember a failed import. */
export function orOfferReload<Part>(loading: Promise<Part>): Promise<Part | undefined> {
  return loading.catch(() => void offerReload('partMissing'));
}

/** Installs the service worker, which gives the app offline use, threads on any host, and updates. */
export async function workOffline(): Promise<void> {
  let controlled = Boolean(navigator.serviceWorker.controller);
  // A first install fetches the whole app, which would hold up the game on a slow line.
  if (!controlled) await engineSettled;
  const { Workbox } = await import('workbox-window');
  const worker = new Workbox('./sw.js');

  worker.addEventListener('waiting', async ({ sw }) => {
    // A first install waits for a moment too, and then becomes the active worker by itself.
    if ((await navigator.serviceWorker.ready).active === sw) return;
    const run = (): void => worker.messageSkipWaiting();
    warn(
      'updateReady',
      () => ({ text: t().app.updateReady, action: { label: t().app.update, run } }),
      { everywhere: true },
    );
  });

  worker.addEventListener('controlling', () => {
    // What the page fetched before the worker took over, such as a small board's files, is kept too.
    const urls = performance.getEntriesByType('resource').map(({ name }) => name);
    navigator.serviceWorker.controller?.postMessage({ type: 'ALREADY_USED', urls });
    if (controlled) {
      // The files of this tab's version are gone. A reload would lose a game that is not stored.
      if (storageRefused.value) offerReload('updateReady');
      else reload();
    } else if (!crossOriginIsolated) {
      // Only a page that the worker served has threads. Reload only if nobody has touched it.
      if (navigator.userActivation?.hasBeenActive === false) reload();
      else offerReload('threadsReady');
    }
    controlled = true;
  });

  await worker.register();
}
