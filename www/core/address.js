// Keeps the present game in the address bar: one history entry a cave, rewritten as it is played.

/** The milliseconds between rewrites of the address. Safari throws after 100 in 30 seconds. */
const PAUSE = 400;

export class Address {
  /** Names this history entry. */
  #entry = "";
  /** How many of our entries come before it, which tells the browser's Back from its Forward. */
  #depth = 0;
  /** @type {string | undefined} The link that the address bar is yet to show. */
  #pending;
  #timer = 0;

  #tabStore;
  /** Such as `?view=present`. It is the same for every entry. */
  search = location.search;

  /**
   * @param {import("./storage.js").BrowserStorage} tabStore
   * @param {() => void} onNavigate
   * @param {() => boolean} closeDialog Says whether one was open. Back then does no more than that.
   */
  constructor(tabStore, onNavigate, closeDialog) {
    this.#tabStore = tabStore;
    // Chromium drops an entry's state if it is rewritten while a reload is on its way.
    if (!history.state && wasReloaded()) history.replaceState({ entry: tabStore.get("entry") }, "");
    addEventListener("popstate", () => {
      const { entry, depth } = history.state ?? {};
      // The browser has left this entry already, so it is sent forward to it again.
      if (depth < this.#depth && closeDialog()) return history.go(this.#depth - depth);
      if (entry === this.#entry) return this.#flush();
      this.#pending = undefined;
      onNavigate();
    });
  }

  /** The link to open: what this entry showed last, even if the address bar had not caught up. */
  read() {
    this.#depth = history.state?.depth ?? this.#depth + 1;
    this.#enter(history.state?.entry ?? newEntry());
    return this.#tabStore.get(this.#entry) ?? (location.hash || "#");
  }

  /** @param {string} link */
  update(link) {
    // Once a reload or Back has begun it is too late to rewrite the entry, so storage has a copy.
    this.#tabStore.set(this.#entry, link);
    this.#pending = link;
    if (!this.#timer) this.#tick();
  }

  /** @param {string} search Storage has no copy of it, so it is written at once. */
  setSearch(search) {
    this.search = search;
    this.#pending ??= location.hash || "#";
    this.#flush();
  }

  /** Starts a new history entry, for the next update to fill. */
  push() {
    this.#flush();
    this.#enter(newEntry());
    history.pushState({ entry: this.#entry, depth: ++this.#depth }, "");
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  /** @param {string} entry */
  #enter(entry) {
    this.#entry = entry;
    this.#tabStore.set("entry", entry);
  }

  #tick() {
    this.#timer = this.#pending ? window.setTimeout(() => this.#tick(), PAUSE) : 0;
    this.#flush();
  }

  #flush() {
    const isElsewhere = history.state?.depth < this.#depth;
    if (!this.#pending || isElsewhere) return;
    // Without the origin, a path that begins with two slashes would name another host.
    const url = location.origin + location.pathname + this.search + this.#pending;
    history.replaceState({ entry: this.#entry, depth: this.#depth }, "", url);
    this.#pending = undefined;
  }
}

function wasReloaded() {
  const [load] = performance.getEntriesByType("navigation");
  return load instanceof PerformanceNavigationTiming && load.type === "reload";
}

function newEntry() {
  return `entry.${Math.random().toString(36).slice(2)}`;
}
