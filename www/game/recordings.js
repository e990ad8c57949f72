// Keeps each game as it is played, and each recording that a new move departs from.

import { seatKeys } from "../core/links.js";
import { lensOf } from "../core/look.js";
import { entryOf, isPlaying } from "../core/state.js";

/** @import { Playing } from "../core/state.js" */
/** @import { Snapshot } from "../pkg/wumpus.js" */

/**
 * The whole timeline. That of a user's own agent has the agent's reasons too.
 * @param {Snapshot} snapshot
 */
function linkOf({ recording, position, isGuest, seats }) {
  return isGuest ? position : recording + (seats.length > 1 ? seatKeys(seats) : "");
}

/** @param {import("../app.js").App} app */
export function keepRecordings(app) {
  const { store, earlier, jobs } = app;
  /** @type {import("../core/earlier.js").Work} */
  const work = {
    key: "games",
    heading: "Games",
    what: "Your earlier game",
    present: () => store.state.snapshot && linkOf(store.state.snapshot),
    bringBack(link, { daily }) {
      if (daily) app.dailies.restore(daily.date, link, daily.helps);
      return app.navigation.open(daily ? `#daily=${daily.date}` : link);
    },
  };

  /**
   * @param {Playing} state
   * @param {Snapshot} end The same game at its last move, if that is at hand.
   */
  const versionOf = (state, { view, hasEnded } = state.snapshot) => {
    const { snapshot, ownDaily, helps } = state;
    const game = ownDaily
      ? `Daily cave of ${ownDaily},`
      : entryOf({ ...state, game: view.game }).title;
    const size = `${view.board.columns.length}×${view.board.rows.length}`;
    const moves = `${view.length} ${view.length === 1 ? "move" : "moves"}`;
    const score = view.at === view.length ? `, ${view.status.unit}: ${view.status.score}` : "";
    return {
      text: linkOf(snapshot),
      title: `${game} ${size}, ${moves}${score}. ${hasEnded ? view.message.lead : ""}`,
      ...(ownDaily && { daily: { date: ownDaily, helps } }),
    };
  };

  /**
   * A version is stored at once, so that it cannot be lost. Its title should say how the game
   * ended, so this asks the referee for the last position and stores it again.
   * @param {Playing} state
   */
  const retitle = async (state) => {
    const lens = lensOf({ formula: "" });
    const end = await jobs.call("referee", "openAtOnce", state.snapshot.recording, 0, lens);
    earlier.keep(work, versionOf(state, end?.snapshot));
  };

  store.subscribe((state, earlierState) => {
    if (!isPlaying(state) || !earlierState.snapshot) return;
    const before = /** @type {Playing} */ (earlierState);
    const [now, old] = [state.snapshot, before.snapshot];
    // The browser's Back reaches a game that is left only while this tab is open.
    if (state.about !== before.about)
      return old.view.length > 0 && earlier.replace(work, versionOf(before), undefined, true);
    if (now.recording === old.recording && now.isGuest === old.isGuest) return;
    // A link is packed, so it does not show that the move was made at the end of the timeline.
    const continues = old.recorded || old.isGuest ? undefined : linkOf(old);
    const version = { ...versionOf(state), continues };
    if (earlier.replace(work, versionOf(before), version)) retitle(before).catch(app.notices.fail);
    // An agent may move sixty times a second, so only a person's game is kept as it grows.
    if (!now.watching && now.view.length > 0) earlier.keep(work, version);
    if (state.ownDaily && now.hasEnded) app.persist("press Share, and save the link");
  });
  return work;
}
