// What a person can ask for at the table, beyond moves and the timeline.

import { seatKeys } from "../core/links.js";
import { agentOf, isPlaying, showsKnowledge } from "../core/state.js";

/** @import { App } from "../app.js" */
/** @import { Hazard } from "../core/look.js" */
/** @import { Playing } from "../core/state.js" */
/** @import { Agent, Square } from "../pkg/wumpus.js" */

/** @param {App} app */
export function gameActions(app) {
  const { store, playback } = app;
  const state = () => /** @type {Playing} */ (store.state);

  /** @param {(state: Playing) => Partial<Playing["look"]>} change */
  const changeLook = (change) =>
    playback.look((now) => ({ look: { ...now.look, ...change(now) } }));

  /**
   * @param {string} formula
   * @param {Square} [square] The selected square, if the formula is about it.
   */
  const ask = (formula, square) =>
    playback.look(({ look }) => ({ look: { ...look, formula }, square: square ?? null }));

  return {
    ask,

    /** @param {(selected: Square | undefined, state: Playing) => Square | undefined} choose */
    select: (choose) =>
      playback.look((now) => ({
        look: { ...now.look, formula: "" },
        square: choose(now.snapshot.selected, now) ?? null,
      })),

    /** @param {"reveal" | "truth" | "pencil"} overlay */
    toggle: (overlay) => changeLook(({ look }) => ({ [overlay]: !look[overlay] })),

    toggleKnowledge: () =>
      changeLook((now) => {
        const knowledge = !showsKnowledge(now);
        return { knowledge: knowledge === now.snapshot.watching ? undefined : knowledge };
      }),

    toggleOdds: () => changeLook(({ look }) => ({ odds: look.odds ? undefined : "death" })),

    /** @param {Hazard} odds */
    showOdds: (odds) => changeLook(() => ({ odds })),

    /** @param {string} typed */
    type: (typed) => store.update({ typed }),

    hint() {
      const { hints, snapshot, jobs } = state();
      if (snapshot.hasEnded) return;
      if (jobs.hint?.status === "failed" || jobs.hint?.status === "cancelled")
        app.jobs.retry("hint");
      else store.update({ hints: hints + 1, isAiming: false });
    },

    /** @param {boolean} isAiming */
    aim: (isAiming) => store.update({ isAiming, hints: 0 }),

    /** @param {boolean} review */
    review(review) {
      if (review && state().jobs.review?.status === "failed") app.jobs.retry("review");
      return changeLook(() => ({ review }));
    },

    /** @param {number} pace */
    setPace: (pace) => store.update({ pace }),

    /**
     * @param {number} seat
     * @param {Agent | undefined} agent
     */
    seat: (seat, agent) =>
      playback.seat(state().snapshot.seats.map((old, place) => (place === seat ? agent : old))),

    watch: () => playback.seat(state().snapshot.seats.map((agent) => agent ?? agentOf(state()))),

    watchFromStart() {
      const { about, snapshot } = state();
      return app.navigation.open(
        about.caveLink + seatKeys(snapshot.seats.map(() => agentOf(state()))),
      );
    },

    /** @param {number} [seat] */
    takeOver(seat = 0) {
      return this.seat(seat, undefined);
    },

    /** The agent makes its own move, whatever the recording holds. */
    async playOn() {
      const { recorded, isGuest } = state().snapshot;
      if (recorded || isGuest) await playback.cut();
      await playback.step();
    },

    async restart() {
      await changeLook(() => ({ reveal: false, review: false }));
      await playback.restart();
    },

    /** @param {number} at */
    async retryFrom(at) {
      await changeLook(() => ({ review: false }));
      await playback.seek(at);
      if (isPlaying(store.state) && store.state.snapshot.watching)
        await this.takeOver(store.state.snapshot.view.seat);
    },
  };
}
