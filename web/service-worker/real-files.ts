// Many hosts answer an unknown path with index.html and status 200. Kept in place of a file that
// a deploy left out, that page would break the app for good.
import type { WorkboxPlugin } from 'workbox-core';

export function isPageInstead(url: string, response: Response): boolean {
  const isPage = response.headers.get('Content-Type')?.startsWith('text/html') === true;
  return isPage && /\.(?!html$)\w+$/.test(new URL(url).pathname);
}

/** While a file is missing the install fails, and the browser tries it again at the next visit. */
export const realFilesOnly: WorkboxPlugin = {
  // The browser's own cache may hold the page from before the repair.
  fetchDidSucceed: async ({ request, response }) =>
    isPageInstead(request.url, response) ? fetch(request.url, { cache: 'reload' }) : response,
  cacheWillUpdate: async ({ request, response }) =>
    response.ok && !isPageInstead(request.url, response) ? response : null,
  // An earlier version of this worker may have kept one.
  cachedResponseWillBeUsed: async ({ request, cachedResponse }) =>
    cachedResponse && !isPageInstead(request.url, cachedResponse) ? cachedResponse : null,
};
