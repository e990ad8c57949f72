// The day's game, kept from tab to tab, and what the player leaned on in it.

import { isPlaying, showsKnowledge } from "../core/state.js";

/** @import { PageStore, Playing } from "../core/state.js" */
/** @import { BrowserStorage } from "../core/storage.js" */
/** @import { Help } from "../pkg/full.js" */
/**
 * @typedef {object} Day
 * @property {string} date
 * @property {string} [link] The player's own game, as it was left.
 * @property {Help[]} seen Every help so far.
 * @property {Help[]} helps The helps used before the last new move. Only these count in the result,
 *   so looking back over a finished game does not spoil it.
 */

const KEY = "dailies";
const DAYS_KEPT = 400;

/** @param {Day} day */
const isDay = ({ date, link = "", seen, helps }) =>
  [date, link, ...seen.concat(helps)].every((text) => typeof text === "string");

export class Dailies {
  #storage;
  /** Whether the browser keeps what it is given, so that an address need only name the date. */
  areKept = true;

  /**
   * @param {PageStore} store
   * @param {BrowserStorage} storage
   * @param {(date: string) => void} onMovedElsewhere Another tab has played on in the game on show.
   */
  constructor(store, storage, onMovedElsewhere) {
    this.#storage = storage;
    store.subscribe((state, before) => {
      if (!isPlaying(state) || !state.about.daily) return;
      if (state.snapshot === before.snapshot && state.hints === before.hints) return;
      const helps = this.#record(state, state.about === before.about ? before.snapshot : undefined);
      if (`${helps}` !== `${state.helps}`) store.update({ helps });
    });
    storage.watch(KEY, () => {
      const { ownDaily, snapshot, place } = store.state;
      const link = ownDaily && this.day(ownDaily).link;
      if (place === "game" && link && link !== snapshot?.position) onMovedElsewhere(ownDaily);
    });
  }

  /**
   * @param {string} date
   * @returns {Day}
   */
  day(date) {
    const days = /** @type {Day[]} */ (this.#storage.list(KEY, isDay));
    return days.find((day) => day.date === date) ?? { date, seen: [], helps: [] };
  }

  /**
   * Makes an earlier game the day's own again, with the helps that it had. What was seen stays seen.
   * @param {string} date
   * @param {string} link
   * @param {Help[]} helps
   */
  restore(date, link, helps) {
    this.#store({ ...this.day(date), link, helps });
  }

  /** @param {Day} day */
  #store(day) {
    this.areKept = this.#storage.changeList(KEY, isDay, (/** @type {Day[]} */ days) => [
      day,
      ...days.filter(({ date }) => date !== day.date).slice(0, DAYS_KEPT - 1),
    ]);
  }

  /**
   * Keeps what has changed, and gives the helps of the game on show.
   * @param {Playing} state
   * @param {Playing["snapshot"] | undefined} before The last position, if it was of the same game.
   */
  #record(state, before) {
    const { snapshot, ownDaily } = state;
    const old = this.day(state.about.daily ?? "");
    const isNew = before && snapshot.recording !== before.recording;
    const leanedOn = union(old.seen, { undo: isNew && before.recorded });
    const day = {
      date: old.date,
      // Opening a game, or somebody else's link to this cave, never replaces the player's own.
      link:
        ownDaily && before && snapshot.position !== before.position ? snapshot.position : old.link,
      seen: union(leanedOn, helpsOnShow(state)),
      helps: ownDaily && isNew ? leanedOn : old.helps,
    };
    if (JSON.stringify(day) !== JSON.stringify(old)) this.#store(day);
    return isNew ? leanedOn : before ? state.helps : old.helps;
  }
}

/** @param {Playing} state */
function helpsOnShow(state) {
  const { look, snapshot, hints } = state;
  return {
    knowledge: showsKnowledge(state) || look.odds || look.formula || snapshot.selected,
    hint: hints > 0,
    reveal: look.reveal || look.truth || look.review || snapshot.view.outcome !== "playing",
    agent: snapshot.watching,
  };
}

/**
 * @param {Help[]} helps
 * @param {Partial<Record<Help, unknown>>} more
 */
function union(helps, more) {
  const added = Object.entries(more).flatMap(([help, isUsed]) => (isUsed ? [help] : []));
  return /** @type {Help[]} */ ([...new Set([...helps, ...added])]);
}
