// Files that most users never need. Each is fetched when first used, and kept from then on.
import { isPageInstead } from './real-files.ts';

declare const self: ServiceWorkerGlobalScope;

const CACHE = `flipline-on-demand-${self.registration.scope}`;

/** `paths` are fingerprinted, so a kept file is right for as long as a version lists it. */
export function keepOnceUsed(paths: readonly string[]): void {
  const urls = new Set(paths.map((path) => new URL(path, self.location.href).href));

  self.addEventListener('fetch', (event) => {
    if (urls.has(event.request.url)) event.respondWith(keptOrFetched(event.request));
  });

  // On a first visit, the page fetches before there is a service worker to see it.
  self.addEventListener('message', (event) => {
    if (event.data?.type !== 'ALREADY_USED') return;
    const used = [...urls].filter((url) => event.data.urls.includes(url));
    event.waitUntil(Promise.allSettled(used.map((url) => keptOrFetched(new Request(url)))));
  });

  self.addEventListener('activate', (event) => event.waitUntil(dropAllBut(urls)));
}

async function keptOrFetched(request: Request): Promise<Response> {
  const { url } = request;
  const cache = await caches.open(CACHE);
  const kept = await cache.match(url);
  if (kept && !isPageInstead(url, kept)) return kept;
  const response = await fetch(request);
  // Full storage must not stop the game.
  if (response.ok && !isPageInstead(url, response))
    await cache.put(url, response.clone()).catch(() => {});
  return response;
}

async function dropAllBut(urls: ReadonlySet<string>): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const { url } of await cache.keys()) if (!urls.has(url)) await cache.delete(url);
}
