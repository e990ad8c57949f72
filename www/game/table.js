// The board's canvases: what the state draws on them, and what a tap on them means.

import { isSame } from "../board/camera.js";
import { BoardCanvas } from "../board/canvas.js";
import { prefersReducedMotion } from "../board/motion.js";
import { HAZARDS } from "../core/look.js";
import { entryOf, isLooking, isPlaying, topicOnTop } from "../core/state.js";
import { nextMove } from "./questions.js";

/** @import { App } from "../app.js" */
/** @import { Marks } from "../board/scene.js" */
/** @import { Playing } from "../core/state.js" */
/** @import { Square } from "../pkg/wumpus.js" */

/** How long a phone buzzes at a slip, in milliseconds. */
const SKID = 60;

/** @param {App} app */
export function setTable(app) {
  const { store, playback, actions, pencil } = app;
  // The role "application" makes a screen reader pass the arrow keys on to the canvas.
  const canvas = Object.assign(document.createElement("canvas"), {
    id: "board",
    tabIndex: 0,
    role: "application",
    ariaLabel: "The cave. Arrow keys move; with Shift they read the squares.",
  });
  const truthCanvas = Object.assign(document.createElement("canvas"), {
    role: "img",
    ariaLabel: "The true cave",
  });

  /** @param {Square} square */
  const select = (square) =>
    actions.select((selected) => (isSame(selected, square) ? undefined : square));

  /** @type {Square | undefined} */
  let tapped;

  /**
   * @param {Square} square
   * @param {boolean} isRepeat
   */
  const tap = (square, isRepeat) => {
    const state = /** @type {Playing} */ (store.state);
    const isTail =
      isRepeat && (isSame(square, tapped) || state.isAiming || entryOf(state).moves === "squares");
    tapped = square;
    // While a proof is open, a tap asks about another square.
    const isAsking =
      state.snapshot.hasEnded || (state.snapshot.selected && topicOnTop(state) === "why");
    if (isAsking && !state.isAiming) select(square);
    else if (state.look.pencil && !state.isAiming) pencil.note(square);
    // The second half of a double tap is never a move. A quick tap on another square may walk
    // there, but only over safe ground.
    else if (!isTail)
      app.commands.inOrder((now) =>
        now.isAiming ? playback.shoot(square) : playback.walkTo(square, isRepeat),
      );
  };

  const board = new BoardCanvas(canvas, {
    tap,
    hold: select,
    zoomable: (isZoomable) => store.update({ isZoomable }),
  });
  /** @type {BoardCanvas | undefined} */
  let truth;

  store.subscribe((_, before) => {
    const { state } = store;
    if (!isPlaying(state)) return;
    const { snapshot, change } = state;
    const isOwnMove = change === "moved" && snapshot !== before.snapshot && !isLooking(state);
    if (isOwnMove && snapshot.view.board.happening?.kind === "slip" && !prefersReducedMotion())
      navigator.vibrate?.(SKID);
    const pace = state.mode === "running" ? state.pace : undefined;
    board.show(snapshot.view.board, marksOf(state), change, pace);
    if (!snapshot.truth) return;
    truth ??= new BoardCanvas(truthCanvas);
    truth.show(snapshot.truth, {}, change, pace);
  });

  return {
    canvas,
    truthCanvas,
    board,
    /** Gives the board the keyboard, without the ring that Tab would draw. */
    focus() {
      canvas.classList.add("pointed");
      canvas.focus({ preventScroll: true });
    },
  };
}

/**
 * @param {Playing} state
 * @returns {Marks}
 */
function marksOf(state) {
  const { snapshot, jobs, look, notes } = state;
  const advice = snapshot.watching ? nextMove(state) : undefined;
  return {
    path: advice?.path,
    labels: advice?.labels,
    odds: jobs.odds?.result?.labels,
    caption: jobs.odds && look.odds && HAZARDS[look.odds].caption,
    pins: jobs.why?.result?.pins,
    notes: snapshot.watching ? [] : notes,
    hinted: jobs.hint?.result?.square ?? (look.guide ? snapshot.tip?.square : undefined),
    selected: snapshot.selected,
  };
}
