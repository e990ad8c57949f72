// Goes where the address bar or a button asks: to a game, or to another room.

import { Address } from "./address.js";
import { Cancelled, cause, isCancelled } from "./errors.js";
import { freshSeed } from "./links.js";
import { lensOf, readLook, writeLook } from "./look.js";
import { fetchRoom, ROOMS, ROOMS_BY_GAME, roomOf } from "./rooms.js";
import { isPlaying } from "./state.js";

/** @import { App } from "../app.js" */
/** @import { Room, RoomName } from "./rooms.js" */
/** @import { Playing, State } from "./state.js" */

const GUIDED = "#preset=book&show=guide";

export class Navigation {
  /** @type {Partial<Record<string, Room>>} Those that have been entered. */
  rooms = {};
  #app;
  #address;
  /** Calls the latest opening off, so that a slow one does not replace a later one. */
  #opening = new AbortController();
  /** Whether the history entry is one whose game is not on the table yet. */
  #isBetween = false;
  /** @type {Map<string, string>} Each game as it was left, so that looking elsewhere loses nothing. */
  #left = new Map();

  /**
   * @param {App} app
   * @param {import("./storage.js").Shelf} tabShelf
   */
  constructor(app, tabShelf) {
    this.#app = app;
    this.#address = new Address(tabShelf, () => this.openAddress());
    app.store.subscribe((state, before) => {
      if (isPlaying(state) && !this.#isBetween && state.snapshot !== before.snapshot)
        this.#remember(state, before);
    });
  }

  /**
   * Opens a link, a room's address or a cave file's text. If it is broken, this throws and the page
   * stays as it was.
   * @param {string} source
   * @param {boolean} [inPlace] Whether it keeps the present history entry.
   */
  async open(source, inPlace = false) {
    this.abandon();
    const { signal } = this.#opening;
    const arrive = () => {
      signal.throwIfAborted();
      this.#isBetween = false;
      if (!inPlace) this.#address.push();
    };
    const room = roomOf(source);
    await (room ? this.#enterRoom(room, arrive) : this.#openGame(source, arrive, signal));
  }

  /** Gives up what is being opened. */
  abandon() {
    this.#opening.abort(new Cancelled());
    this.#opening = new AbortController();
    this.#app.jobs.want("open");
  }

  async openAddress() {
    const { store, shelf, playback } = this.#app;
    const link = this.#address.read();
    const isFirst =
      link === "#" && !store.state.frame && !store.state.snapshot && !shelf.get("guided");
    this.#isBetween = true;
    playback.pause();
    const opened = this.open(isFirst ? GUIDED : link, true);
    const { signal } = this.#opening;
    try {
      await opened;
    } catch (error) {
      if (signal.aborted) return;
      const trouble = isCancelled(error)
        ? { title: "Stopped", canDeal: true }
        : { title: "This link does not open", cause: cause(error), canDeal: true };
      store.update({ place: "trouble", trouble, dialog: undefined });
    }
  }

  /** @param {string} name A game or a room. */
  go(name) {
    if (ROOMS_BY_GAME.includes(name)) return this.open(`#${name}=${this.#app.store.state.game}`);
    if (name in ROOMS) return this.open(`#${name}`);
    return this.open(this.#left.get(name) ?? `#game=${name}`);
  }

  /**
   * Lets the room on show keep its state in the address.
   * @param {string} link
   */
  rewrite(link) {
    if (!this.#isBetween) this.#address.update(link);
  }

  /** @param {State["frame"]} frame */
  setFrame(frame) {
    this.#address.setSearch(frame ? `?view=${frame}` : "");
    this.#app.store.update({ frame });
  }

  /**
   * @param {{name: RoomName, game?: string, address: string}} room
   * @param {() => void} arrive
   */
  async #enterRoom({ name, game, address }, arrive) {
    const { store, playback } = this.#app;
    const { catalogue } = store.state;
    const entry = catalogue.find((entry) => !game || entry.game === game.toLowerCase());
    if (!entry) {
      const games = catalogue.map((entry) => entry.game).join(", ");
      throw new Error(`there is no game “${game?.slice(0, 40)}”: choose from ${games}`);
    }
    const fetched = this.rooms[name] ? undefined : await fetchRoom(name);
    await playback.pause();
    arrive();
    this.rooms[name] ??= fetched?.createRoom(this.#app);
    this.#address.update(address);
    this.rooms[name]?.enter(entry.game, address);
    store.update({ place: name, game: entry.game, dialog: menuOf(store.state) });
  }

  /**
   * @param {string} source
   * @param {() => void} arrive
   * @param {AbortSignal} signal
   */
  async #openGame(source, arrive, signal) {
    const { jobs, playback, toast } = this.#app;
    const look = readLook(source);
    const ownDaily = source.match(/#daily=([\d-]+)(&(show|ask)=[^&]*)*$/)?.[1];
    const kept = ownDaily && this.#app.dailies.day(ownDaily).link;
    const seed = freshSeed();
    /** @param {string} link */
    const openAtOnce = (link) => jobs.call("referee", "openAtOnce", link, seed, lensOf(look));
    // A kept game that is damaged must not bar the way to the day's cave.
    let opened =
      (kept && (await openAtOnce(kept).catch(() => undefined))) || (await openAtOnce(source));
    signal.throwIfAborted();
    if (!opened) {
      const { link, warnings } = await jobs.run("open", {
        lane: "opening",
        job: "open",
        args: [source, seed],
      });
      opened = await openAtOnce(link);
      if (warnings.length) toast(warnings.map(cause).join(" "));
    }
    signal.throwIfAborted();
    await playback.begin(() => {
      arrive();
      const game = opened?.snapshot.view.game;
      return {
        ...opened,
        place: "game",
        game,
        look,
        typed: look.formula,
        ownDaily,
        dialog: menuOf(this.#app.store.state),
      };
    });
  }

  /**
   * @param {Playing} state
   * @param {State} before
   */
  #remember({ snapshot, look, ownDaily, game, about, frame }, before) {
    const old = about === before.about ? before.snapshot : undefined;
    const wasShown = old?.recorded && (old.watching || frame === "present");
    // A recording that was being watched stays one entry back when it is cut.
    if (
      old &&
      (old.isGuest ? !snapshot.isGuest : wasShown && old.recording !== snapshot.recording)
    ) {
      this.#address.update(old.link + writeLook(before.look));
      this.#address.push();
    }
    if (look.guide ? snapshot.hasEnded : before.look.guide) this.#app.shelf.set("guided", "yes");
    const link = ownDaily && this.#app.dailies.areKept ? `#daily=${ownDaily}` : snapshot.link;
    this.#address.update(link + writeLook(look));
    if (!about.daily) this.#left.set(game, link + writeLook(look));
  }
}

/**
 * An arrival closes a dialog, but does not snatch away a menu that was opened while it was loading.
 * @param {State} state
 */
function menuOf({ dialog }) {
  return dialog?.name === "places" || dialog?.name === "more" ? dialog : undefined;
}
