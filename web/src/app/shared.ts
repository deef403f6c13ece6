// What another app has shared with the installed one. The service worker has left it in a cache.

import { t } from '../i18n/index.ts';
import { warn } from '../state/notices.ts';
import { openGames } from './open-games.ts';

/** The same as in `service-worker/share-target.ts`. */
const SHARED = 'flipline-shared';

export async function openWhatWasShared(): Promise<void> {
  const form = await (await caches.match(SHARED, { cacheName: SHARED }))?.formData();
  if (!form) return;
  await caches.delete(SHARED);
  const files = form
    .getAll('files')
    .filter((file): file is File => file instanceof File && file.size > 0);
  if (files.length > 0) return openFiles(files);

  const text = [form.get('text'), form.get('url')].filter(Boolean).join('\n').trim();
  const ownLink = text
    .split(/\s/)
    .find((word) => word.startsWith(new URL('./#/', location.href).href));
  if (ownLink) location.replace(ownLink);
  else await openGames(text);
}

/** Any site can post to the share address, and a file may be a backup, so only pictures open unasked. */
function openFiles(files: File[]): void {
  const run = (): void => void openGames(files);
  const detail = files.map(({ name }) => name).join('\n');
  if (files.every(({ type }) => type.startsWith('image/'))) run();
  else
    warn('shared', () => ({ text: t().app.shared, detail, action: { label: t().app.open, run } }));
}
