// The phone's share sheet posts a form to the installed app. No server takes it, so this does.
declare const self: ServiceWorkerGlobalScope;

/** The name of the cache, and of its one entry, where `app/shared.ts` looks. */
const SHARED = 'flipline-shared';

async function keepForPage(request: Request): Promise<Response> {
  const cache = await caches.open(SHARED);
  await cache.put(SHARED, new Response(await request.formData()));
  return Response.redirect('./#/analyse', 303);
}

export function takeShares(): void {
  const address = new URL('share', self.registration.scope).href;
  self.addEventListener('fetch', (event) => {
    const { request } = event;
    if (request.method === 'POST' && request.url === address)
      event.respondWith(keepForPage(request));
  });
}
