// What another app has shared with the installed one. The service worker has left it in a cache.

import { t } from '../i18n/index.ts';
import { warn } from '../state/notices.ts';
import { openGames } from './open-games.ts';

/** The same as in `service-worker/share-target.ts`. */
const SHARED = 'flipline-shared';
const TEXT_SHOWN = 120;

export async function openWhatWasShared(): Promise<void> {
  const form = await (await caches.match(SHARED, { cacheName: SHARED }))?.formData();
  if (!form) return;
  await caches.delete(SHARED);
  const files = form
    .getAll('files')
    .filter((file): file is File => file instanceof File && file.size > 0);
  if (files.length > 0) {
    if (files.every(({ type }) => type.startsWith('image/'))) await openGames(files);
    else offer(files, files.map(({ name }) => name).join('\n'));
    return;
  }

  const text = [form.get('text'), form.get('url')].filter(Boolean).join('\n').trim();
  const ownLink = text
    .split(/\s/)
    .find((word) => word.startsWith(new URL('./#/', location.href).href));
  if (ownLink) location.replace(ownLink);
  else offer(text, text.slice(0, TEXT_SHOWN));
}

/** Any site can post to the share address, so whatever would be stored waits for a tap. */
function offer(input: string | File[], detail: string): void {
  const run = (): void => void openGames(input);
  warn('shared', () => ({ text: t().app.shared, detail, action: { label: t().app.open, run } }));
}
