// The service worker. It keeps one whole release, and a newer one takes over only once no tab
// uses the old, so files of two releases never meet.

/** @type {any} The DOM's typings do not know a service worker's globals. */
const scope = self;
scope.importScripts("pkg/release.js");

/** @type {{version: string, files: Record<string, string>}} Each file has its integrity hash. */
const release = scope.RELEASE;
const family = `wumpus ${scope.registration.scope} `;
const name = family + release.version;

async function install() {
  const files = Object.entries(release.files);
  const requests = files.map(
    ([path, integrity]) => new Request(path, { integrity, cache: "no-cache" }),
  );
  await (await caches.open(name)).addAll(requests);
}

async function activate() {
  const outdated = (await caches.keys()).filter((key) => key.startsWith(family) && key !== name);
  await Promise.all(outdated.map((key) => caches.delete(key)));
  await scope.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const path = new URL(request.url).pathname.replace(/\/$/, "/index.html");
  return (await caches.match(path, { cacheName: name, ignoreVary: true })) ?? fetch(request);
}

scope.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
scope.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
scope.onfetch = (/** @type {any} */ event) => event.respondWith(respond(event.request));
