// The service worker. It keeps one whole release. A newer one takes over once no tab uses the old,
// or when the player asks and every tab reloads, so files of two releases never meet.

/** @type {any} The DOM's typings do not know a service worker's globals. */
const scope = self;
const RELEASE_FILE = "pkg/release.js";
scope.importScripts(RELEASE_FILE);

/** @type {{version: string, files: Record<string, string>}} Each file has its integrity hash. */
const release = scope.RELEASE;
const family = `wumpus ${scope.registration.scope} `;
const name = family + release.version;
const isLoopback = /^((.+\.)?localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname);

async function install() {
  const cache = await caches.open(name);
  const kept = Object.entries(release.files).map(async ([path, integrity]) => {
    const response = await fetch(path, { integrity, cache: "no-cache" });
    // Some hosts redirect index.html to its folder. Browsers refuse to open a page from a
    // response that remembers a redirect, and a copy does not.
    await cache.put(path, new Response(await response.blob(), response));
  });
  await Promise.all(kept);
}

/** @param {string} [spared] */
async function deleteCaches(spared) {
  const doomed = (await caches.keys()).filter((key) => key.startsWith(family) && key !== spared);
  await Promise.all(doomed.map((key) => caches.delete(key)));
}

async function activate() {
  await deleteCaches(name);
  await scope.clients.claim();
}

/** Whether another program answers where the game was served. */
async function isPortTaken() {
  try {
    const response = await fetch(RELEASE_FILE, { cache: "no-store", redirect: "manual" });
    return !response.ok || !(await response.text()).startsWith("self.RELEASE =");
  } catch {
    return false;
  }
}

/** @param {Request} request */
async function respond(request) {
  // On a developer's machine, one port serves many programs in turn.
  if (isLoopback && request.mode === "navigate" && (await isPortTaken())) {
    await Promise.all([deleteCaches(), scope.registration.unregister()]);
  }
  const path = new URL(request.url).pathname.replace(/\/$/, "/index.html");
  const kept =
    request.method === "GET" && (await caches.match(path, { cacheName: name, ignoreVary: true }));
  return kept || fetch(request);
}

scope.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
scope.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
scope.onmessage = (/** @type {any} */ event) => event.data === "take over" && scope.skipWaiting();
scope.onfetch = (/** @type {any} */ event) => {
  if (event.request.url.startsWith(scope.registration.scope))
    event.respondWith(respond(event.request));
};
