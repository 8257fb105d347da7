// A service worker that keeps one version of the site, to play offline. Installing the site puts
// VERSION and FILES, from each name to its hash, above this text: see cmake/stamp_site.py.
// The name of index.html is "".
/* global VERSION, FILES */
const SCOPE = self.registration.scope;
const CACHE = `${SCOPE} ${VERSION}`;

// The rest are stored when they are first used.
const isNeededToPlay = (name) => !name.includes("/") && name !== "benchmark.js";

// The hash refuses a file of any other version, as when a site is half uploaded.
async function download(name) {
  const response = await fetch(SCOPE + name, { cache: "no-cache", integrity: FILES[name] });
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

async function storeAll() {
  const cache = await caches.open(CACHE);
  const names = Object.keys(FILES).filter(isNeededToPlay);
  await Promise.all(names.map(async (name) => cache.put(SCOPE + name, await download(name))));
}

async function forgetOtherVersions() {
  for (const name of await caches.keys())
    if (name.startsWith(`${SCOPE} `) && name !== CACHE) await caches.delete(name);
}

async function serve(name) {
  const cache = await caches.open(CACHE);
  const stored = await cache.match(SCOPE + name);
  if (stored) return stored;
  const response = await download(name);
  await cache.put(SCOPE + name, response.clone()).catch(() => {}); // the disk is full
  return response;
}

// A whole version takes over at once, while the old one has no requests to finish. Open pages play
// on, as each loads all its files when it starts.
addEventListener("install", (event) => event.waitUntil(storeAll().then(() => self.skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(forgetOtherVersions()));
addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const name = address.slice(SCOPE.length).replace(/^index\.html$/, "");
  if (address.startsWith(SCOPE) && Object.hasOwn(FILES, name)) event.respondWith(serve(name));
});
