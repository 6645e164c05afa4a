/**
 * The part of the service worker that keeps the reader of pictures. Unlike the rest of the app, the
 * reader is fetched only once it is used, and from then on with each update.
 *
 * The build puts the list `READER_FILES` before this.
 */

const CACHE = `nonet reader ${self.registration.scope}`;
const addresses = READER_FILES.map((file) => new URL(file, self.location.href).href);

async function kept(address) {
  const cache = await caches.open(CACHE);
  const found = await cache.match(address);
  if (found) return found;
  const response = await fetch(address);
  // With no room to keep it, it still serves this once.
  if (response.ok) await cache.put(address, response.clone()).catch(() => {});
  return response;
}

function keepAll() {
  return Promise.all(addresses.map(kept));
}

async function dropEarlierVersions() {
  const cache = await caches.open(CACHE);
  const earlier = (await cache.keys()).filter(({ url }) => !addresses.includes(url));
  await Promise.all(earlier.map((request) => cache.delete(request)));
}

function onceUsed(act) {
  return (event) => event.waitUntil(caches.has(CACHE).then((isUsed) => isUsed && act()));
}

self.addEventListener("install", onceUsed(keepAll));
self.addEventListener("activate", onceUsed(dropEarlierVersions));

self.addEventListener("fetch", (event) => {
  if (addresses.includes(event.request.url)) event.respondWith(kept(event.request.url));
});

self.addEventListener("message", (event) => {
  if (event.data?.type === "KEEP_READER") event.waitUntil(keepAll());
});
