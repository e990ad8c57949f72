// A browser may erase a site's storage. Safari does so after seven days without a visit.

const KEY = "warned";

/**
 * Gives the function to call when the person has made something. It asks the browser to keep the
 * storage for good, and if that is refused, it says once how to keep a copy.
 * @param {(warning: string) => void} warn
 * @param {import("./storage.js").BrowserStorage} storage
 */
export function persistenceOf(warn, storage) {
  let hasAsked = false;
  /** @param {string} how It ends the sentence "To keep a copy, …". */
  return async (how) => {
    if (hasAsked) return;
    hasAsked = true;
    // A page that is served over plain HTTP cannot ask.
    if ((await navigator.storage?.persist().catch(() => false)) || storage.get(KEY)) return;
    storage.set(KEY, "yes");
    warn(`This browser may erase your work if you stay away for a week. To keep a copy, ${how}.`);
  };
}
