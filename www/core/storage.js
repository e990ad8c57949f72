// The one owner of the browser's storage, which may be full, blocked or corrupt, and which other
// tabs write to as well. Play goes on without it.

const PREFIX = "wumpus.v1.";

export class BrowserStorage {
  #area;
  /** @type {Map<string, string | undefined>} What the browser would not take lasts as long as the tab. */
  #refused = new Map();
  /** @type {{key: string, onChange: (value: string | undefined) => void}[]} */
  #watchers = [];

  /**
   * @param {() => Storage} area Even naming `localStorage` throws where it is blocked.
   * @param {EventTarget} events The window.
   */
  constructor(area, events) {
    this.#area = area;
    events.addEventListener("storage", (event) =>
      this.#notify(/** @type {StorageEvent} */ (event).key),
    );
    // A page that Back brings out of the cache has missed what other tabs did meanwhile.
    events.addEventListener("pageshow", (event) => {
      if (/** @type {PageTransitionEvent} */ (event).persisted) this.#notify(null);
    });
  }

  /** @param {string} key */
  get(key) {
    if (this.#refused.has(key)) return this.#refused.get(key);
    return orNothing(() => this.#area().getItem(PREFIX + key)) ?? undefined;
  }

  /**
   * Says whether the browser kept it. No value removes the key.
   * @param {string} key
   * @param {string} [value]
   */
  set(key, value) {
    try {
      if (value === undefined) this.#area().removeItem(PREFIX + key);
      else this.#area().setItem(PREFIX + key, value);
      this.#refused.delete(key);
      return true;
    } catch {
      this.#refused.set(key, value);
      return false;
    }
  }

  /**
   * The JSON list under a key, without the items that are not well formed.
   * @template T
   * @param {string} key
   * @param {(item: any) => boolean} isWellFormed It may throw.
   * @returns {T[]}
   */
  list(key, isWellFormed) {
    return listOf(this.get(key) ?? "[]", isWellFormed);
  }

  /**
   * Changes a list as it stands now, so that what another tab put in it stays.
   * @template T
   * @param {string} key
   * @param {(item: any) => boolean} isWellFormed
   * @param {(items: T[]) => T[]} change
   */
  changeList(key, isWellFormed, change) {
    return this.set(key, JSON.stringify(change(this.list(key, isWellFormed))));
  }

  /**
   * Calls back when another tab has changed the key.
   * @param {string} key
   * @param {(value: string | undefined) => void} onChange
   */
  watch(key, onChange) {
    this.#watchers.push({ key, onChange });
  }

  /** @param {string | null} changed Null if any key may have. */
  #notify(changed) {
    for (const { key, onChange } of this.#watchers)
      if (changed === null || changed === PREFIX + key) onChange(this.get(key));
  }
}

/** @type {(json: string, isWellFormed: (item: any) => boolean) => any[]} */
export function listOf(json, isWellFormed) {
  const items = orNothing(() => [...JSON.parse(json)]) ?? [];
  return items.filter((item) => orNothing(() => isWellFormed(item)));
}

/**
 * @template T
 * @param {() => T} read
 */
export function orNothing(read) {
  try {
    return read();
  } catch {
    return undefined;
  }
}
