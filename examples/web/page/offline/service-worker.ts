// Keeps the whole site, so that it opens without a network. A new build replaces it all at once.

declare const self: ServiceWorkerGlobalScope;
/** The build gives these. */
declare const FILES: string[], VERSION: string;

const FAMILY = `qilu ${self.registration.scope} `;
const CACHE = FAMILY + VERSION;

async function keepAll(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(["./", ...FILES].map((name) => new Request(name, { cache: "no-cache" })));
  await self.skipWaiting();
}

async function dropOlder(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  return (await caches.match(request, { cacheName: CACHE, ignoreSearch: true })) ?? fetch(request);
}

self.oninstall = (event) => event.waitUntil(keepAll());
self.onactivate = (event) => event.waitUntil(dropOlder());
self.onfetch = (event) => event.respondWith(answer(event.request));

export {};
