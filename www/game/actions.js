// What a person can ask for at the table, beyond moves and the timeline.

import { seatKeys } from "../core/links.js";
import { agentOf, isPlaying, showsKnowledge, topicOnTop } from "../core/state.js";

/** @import { App } from "../app.js" */
/** @import { Hazard } from "../core/look.js" */
/** @import { Playing, Topic } from "../core/state.js" */
/** @import { Agent, Square } from "../pkg/wumpus.js" */

/** @param {App} app */
export function gameActions(app) {
  const { store, playback } = app;
  const state = () => /** @type {Playing} */ (store.state);

  /** @param {(state: Playing) => Partial<Playing["look"]>} change */
  const changeLook = (change) =>
    playback.look((now) => ({ look: { ...now.look, ...change(now) } }));

  /** @param {Topic} topic */
  const turnTo = (topic) => store.update({ asked: { topic } });

  /**
   * @param {string} formula
   * @param {Square} [square] The selected square, if the formula is about it.
   */
  const ask = (formula, square) => {
    // Closing a proof leaves the knowledge base on top if the question came from there.
    if (formula) turnTo("why");
    else turnTo(state().isNarrow && state().look.knowledge ? "knowledge" : "why");
    return playback.look(({ look }) => ({ look: { ...look, formula }, square: square ?? null }));
  };

  /** @param {boolean} knowledge */
  const showKnowledge = (knowledge) =>
    changeLook((now) => ({
      knowledge: knowledge === now.snapshot.watching ? undefined : knowledge,
    }));

  return {
    ask,

    /** @param {(selected: Square | undefined, state: Playing) => Square | undefined} choose */
    select(choose) {
      turnTo("why");
      return playback.look((now) => ({
        look: { ...now.look, formula: "" },
        square: choose(now.snapshot.selected, now) ?? null,
      }));
    },

    /** @param {"reveal" | "truth" | "pencil"} overlay */
    toggle(overlay) {
      if (overlay === "pencil") turnTo("sentence");
      return changeLook(({ look }) => ({ [overlay]: !look[overlay] }));
    },

    /** A phone shows one topic at a time, so there the knowledge base may be open but out of sight. */
    turnToKnowledge() {
      const now = state();
      const isInSight = now.isNarrow ? topicOnTop(now) === "knowledge" : showsKnowledge(now);
      turnTo(isInSight ? "sentence" : "knowledge");
      return showKnowledge(!isInSight || (now.isNarrow && now.snapshot.watching));
    },

    toggleOdds() {
      turnTo("odds");
      return changeLook(({ look }) => ({ odds: look.odds ? undefined : "death" }));
    },

    /** @param {Hazard} odds */
    showOdds: (odds) => changeLook(() => ({ odds })),

    /** @param {string} typed */
    type: (typed) => store.update({ typed }),

    hint() {
      const { hints, jobs } = state();
      turnTo("sentence");
      if (jobs.hint?.status === "failed" || jobs.hint?.status === "cancelled")
        app.jobs.retry("hint");
      else store.update({ hints: hints + 1, isAiming: false });
    },

    /** @param {boolean} isAiming */
    aim: (isAiming) => store.update({ isAiming, hints: 0, asked: { topic: "sentence" } }),

    /** @param {boolean} review */
    review(review) {
      if (review && state().jobs.review?.status === "failed") app.jobs.retry("review");
      // A review is of the recording, so it comes with the timeline.
      if (review) store.update({ isReplay: true, asked: { topic: "review" } });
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

    /** The agent plays on from here at once. After the end, it plays the same cave from the start. */
    async watch() {
      const { about, snapshot } = state();
      const agents = snapshot.seats.map((agent) => agent ?? agentOf(state()));
      turnTo("sentence");
      if (snapshot.hasEnded) await app.navigation.open(about.caveLink + seatKeys(agents));
      else playback.seat(agents);
      if (!snapshot.hasEnded && (snapshot.recorded || snapshot.isGuest)) playback.cut();
      await playback.toggleRun();
    },

    lookBack: () => store.update({ isReplay: true, hints: 0, isAiming: false }),

    /** @param {number} [seat] The seat that the person takes, if agents have them all. */
    async takeOver(seat = 0) {
      turnTo("sentence");
      const { watching, hasEnded, seats, view } = state().snapshot;
      store.update({ isReplay: false });
      if (watching) await this.seat(seat, undefined);
      // A game that is over has nothing left to take over, so the person gets the cave from its start.
      if (hasEnded) await this.restart();
      else if (!watching) await (seats[view.seat] ? playback.reply() : playback.pause());
    },

    /** The agent makes its own move, whatever the recording holds. */
    async playOn() {
      await playback.cut();
      await playback.step();
    },

    async restart() {
      await changeLook(() => ({ reveal: false, review: false }));
      store.update({ isReplay: false });
      await playback.restart();
    },

    /** @param {number} at */
    async retryFrom(at) {
      await changeLook(() => ({ review: false }));
      await playback.seek(at);
      if (isPlaying(store.state)) await this.takeOver(store.state.snapshot.view.seat);
    },
  };
}
