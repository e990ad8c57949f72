// The page's side of the offline copy, which offline.js keeps.

/**
 * Keeps the game for use offline, where the browser allows it.
 * @param {(apply: () => void) => void} onUpdate Called when a newer release is waiting.
 *   `apply` makes it take over, and reloads every tab of the game.
 */
export async function keepOffline(onUpdate) {
  try {
    const { serviceWorker } = navigator;
    // The first service worker has the release that is already showing, so it needs no reload. Any
    // later one brings a new release, and the page reloads when that takes over.
    let isFirstInstall = !serviceWorker.controller;
    serviceWorker.addEventListener("controllerchange", () => {
      if (!isFirstInstall) location.reload();
      isFirstInstall = false;
    });
    const registration = await serviceWorker.register("offline.js", { updateViaCache: "none" });
    // A forced reload leaves the page without a worker, though one is installed.
    if (registration.active?.state === "activated") isFirstInstall = false;
    watchForUpdates(registration, onUpdate);
  } catch {
    // Private windows, sandboxed frames and plain HTTP have no service workers. The game needs none.
  }
}

/**
 * @param {ServiceWorkerRegistration} registration
 * @param {(apply: () => void) => void} onUpdate
 */
function watchForUpdates(registration, onUpdate) {
  const apply = () => {
    if (registration.waiting) registration.waiting.postMessage("take over");
    else location.reload();
  };
  const watchInstall = () => {
    const worker = registration.installing;
    worker?.addEventListener("statechange", () => {
      if (worker.state === "installed" && registration.active) onUpdate(apply);
    });
  };
  registration.addEventListener("updatefound", watchInstall);
  watchInstall();
  if (registration.waiting && registration.active) onUpdate(apply);
  // An installed game may stay open for weeks, and browsers look for updates only when it loads.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}
