// Goes where the address bar or a button asks: to a game, or to another room.

import { Address } from "./address.js";
import { Cancelled, cause, isCancelled, isRefusal } from "./errors.js";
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
  /**
   * Whether the address names something that is not open yet. Until it is, the game or room still
   * on show must not write its own link over that address.
   */
  #isBetween = false;
  /** The link of the position that was on show last. */
  #link = "";

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#address = new Address(
      app.tabStorage,
      () => this.openAddress(),
      () => {
        const isOpen = Boolean(app.store.state.dialog);
        if (isOpen) app.dialogs.close();
        return isOpen;
      },
    );
    app.store.subscribe((state, before) => {
      const hasChanged = state.snapshot !== before.snapshot || state.isReplay !== before.isReplay;
      if (isPlaying(state) && !this.#isBetween && hasChanged) this.#remember(state, before);
    });
  }

  /**
   * Opens a link, a room's address or a cave file's text. If it is broken, this throws and the page
   * stays as it was.
   * @param {string} source
   * @param {boolean} [inPlace] Whether it keeps the present history entry.
   * @param {() => void} [onArrival]
   */
  async open(source, inPlace = false, onArrival) {
    this.abandon();
    const { signal } = this.#opening;
    const arrive = () => {
      signal.throwIfAborted();
      this.#isBetween = false;
      // A toast is about the place that is being left.
      this.#app.toast("");
      if (!inPlace) this.#address.push();
      onArrival?.();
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
    const { store, storage, playback } = this.#app;
    const link = this.#address.read();
    const isFirst =
      link === "#" && !store.state.frame && !store.state.snapshot && !storage.get("guided");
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
    const { store, tabStorage } = this.#app;
    // A room leads back to the game that was left for it, even if that was a daily cave.
    const last = this.lastGame;
    const isAway = !isPlaying(store.state) || tabStorage.get(keyOfLook());
    if (isAway && last?.game === name) return this.open(last.link);
    return this.open(tabStorage.get(`left.${name}`) ?? `#game=${name}`);
  }

  /**
   * The game that this tab showed last. A daily's `link` holds only its date.
   * @returns {{game: string, link: string, position: string} | undefined}
   */
  get lastGame() {
    return this.#app.tabStorage.list("last", ({ link }) => link)[0];
  }

  /**
   * Opens a lesson about the last game, and notes the way back.
   * @param {string} lesson
   */
  openLesson(lesson) {
    this.#app.tabStorage.set("lesson.from", this.lastGame?.link);
    return this.open(lesson);
  }

  /**
   * Opens what a lesson points to. If that is a game, it is only being looked at: until a move is
   * made in it, the last game is still the player's own.
   * @param {string} link
   */
  lookFromLesson(link) {
    const own = this.lastGame;
    return this.open(link, false, () => {
      if (roomOf(link)) return;
      this.#app.tabStorage.set(keyOfLook(), "yes");
      if (own) this.#app.toast("Your own game is kept.", () => this.open(own.link));
    });
  }

  /** The link of the position that a lesson was reached from, until that game goes on. */
  get lessonsGame() {
    return this.#app.tabStorage.get("lesson.from");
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
    const isOwn = this.#app.tabStorage.list("playing", Boolean).includes(source);
    const seed = freshSeed();
    /** @param {string} link */
    const openAtOnce = (link) => jobs.call("referee", "openAtOnce", link, seed, lensOf(look));
    /**
     * A kept game that is damaged must not bar the way to the day's cave. Any other failure does,
     * or the next move would replace a game that is whole.
     * @param {unknown} error
     */
    const skipDamage = (error) => (isRefusal(error) ? undefined : Promise.reject(error));
    let opened = (kept && (await openAtOnce(kept).catch(skipDamage))) || (await openAtOnce(source));
    /** @type {string[]} */
    let warnings = [];
    signal.throwIfAborted();
    if (!opened) {
      const found = await jobs.run("open", {
        worker: "opening",
        job: "open",
        args: [source, seed],
      });
      opened = await openAtOnce(found.link);
      warnings = found.warnings;
    }
    signal.throwIfAborted();
    await playback.begin(() => {
      arrive();
      if (warnings.length) toast(warnings.map(cause).join(" "));
      const game = opened?.snapshot.view.game;
      return {
        ...opened,
        place: "game",
        game,
        look,
        typed: look.formula,
        ownDaily,
        // Moves that came in a link are there to be looked at, unless they are this tab's own game.
        isReplay: Boolean(
          look.review || (opened?.snapshot.view.length && !ownDaily && !isOwn && !look.guide),
        ),
        dialog: menuOf(this.#app.store.state),
      };
    });
  }

  /**
   * @param {Playing} state
   * @param {State} before
   */
  #remember({ snapshot, look, ownDaily, game, about, isReplay }, before) {
    const { storage, tabStorage, dailies } = this.#app;
    if (look.guide ? snapshot.hasEnded : before.look.guide) storage.set("guided", "yes");
    const link =
      (ownDaily && dailies.areKept ? `#daily=${ownDaily}` : snapshot.link) + writeLook(look);
    this.#address.update(link);
    if (about === before.about && snapshot.recording !== before.snapshot?.recording)
      tabStorage.set(keyOfLook());
    if (tabStorage.get(keyOfLook())) {
      this.#link = link;
      return;
    }
    // The latest link of each game that this tab was playing, so that a reload or Back plays on.
    tabStorage.changeList("playing", Boolean, (/** @type {string[]} */ links) => {
      const outdated = about === before.about ? [link, this.#link] : [link];
      return [...(isReplay ? [] : [link]), ...links.filter((it) => !outdated.includes(it))].slice(
        0,
        50,
      );
    });
    this.#link = link;
    tabStorage.set("last", JSON.stringify([{ game, link, position: snapshot.link }]));
    if (link !== this.lessonsGame) tabStorage.set("lesson.from");
    if (!about.daily) tabStorage.set(`left.${game}`, link);
  }
}

/** A look from a lesson is noted for its history entry, so that it is still one after a reload. */
const keyOfLook = () => `look.${history.state?.entry}`;

/**
 * The dialog that stays open when a game or room finishes loading. Only a menu does, since the
 * person may have opened it while they waited.
 * @param {State} state
 */
function menuOf({ dialog }) {
  return dialog?.name === "places" || dialog?.name === "more" ? dialog : undefined;
}
