/**
 * Keeps one whole version of the app for offline use, and adds the headers that threads need.
 * A new version waits until every tab has closed or the user accepts it, and then all tabs reload.
 */
import { clientsClaim } from 'workbox-core';
import {
  addPlugins,
  cleanupOutdatedCaches,
  type PrecacheEntry,
  precacheAndRoute,
} from 'workbox-precaching';
import { keepOnceUsed } from './on-demand.ts';
import { realFilesOnly } from './real-files.ts';
import { takeShares } from './share-target.ts';

declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build. */
declare const PAGE_HEADERS: Record<string, string>;

function withPageHeaders(response: Response): Response {
  const headers = new Headers(response.headers);
  for (const [name, value] of Object.entries(PAGE_HEADERS)) headers.set(name, value);
  return new Response(response.body, {
    status: response.status,
    statusText: response.statusText,
    headers,
  });
}

/** The files of small boards are named for their size, such as 6x6, and older kernels "first". */
const isSeldomUsed = (url: string): boolean => /-(\dx\d|first)-.*\.(bin|json|wasm)$/.test(url);
const files = self.__WB_MANIFEST as PrecacheEntry[];

keepOnceUsed(files.map(({ url }) => url).filter(isSeldomUsed));
addPlugins([
  realFilesOnly,
  { handlerWillRespond: async ({ response }) => withPageHeaders(response) },
]);
precacheAndRoute(
  files.filter(({ url }) => !isSeldomUsed(url)),
  { ignoreURLParametersMatching: [/./] },
);
takeShares();
cleanupOutdatedCaches();
clientsClaim();

self.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') void self.skipWaiting();
});
