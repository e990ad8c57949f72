// The browser's storage, which may be full, blocked or corrupt. Play goes on without it.

const PREFIX = "wumpus.v1.";

/** @param {"localStorage" | "sessionStorage"} area */
function wrap(area) {
  return {
    /** @param {string} key */
    get(key) {
      try {
        return window[area].getItem(PREFIX + key) ?? undefined;
      } catch {
        return undefined;
      }
    },

    /**
     * Says whether it worked. No value removes the key.
     * @param {string} key
     * @param {string} [value]
     */
    set(key, value) {
      try {
        if (value === undefined) window[area].removeItem(PREFIX + key);
        else window[area].setItem(PREFIX + key, value);
        return true;
      } catch {
        return false;
      }
    },
  };
}

export const store = wrap("localStorage");
export const tabStore = wrap("sessionStorage");
