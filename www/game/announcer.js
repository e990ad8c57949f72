// Tells a screen reader each step, and each square that is selected.

import { describeSquare } from "../board/cursor.js";
import { isPlaying } from "../core/state.js";
import { nextMove } from "./questions.js";

/** @import { PageStore, Playing } from "../core/state.js" */

/** @param {PageStore} store */
export function keepAnnouncing(store) {
  const told = { step: "", square: "" };
  store.subscribe(() => {
    const { state } = store;
    if (!isPlaying(state) || (state.mode === "running" && state.pace === 0)) return;
    const { view, selected } = state.snapshot;
    const now = {
      step: stepOf(state),
      square: selected ? describeSquare(view.board, selected) : "",
    };
    const news = now.step !== told.step ? now.step : now.square !== told.square && now.square;
    Object.assign(told, now);
    if (news !== false) store.update({ announcement: news });
  });
}

/** @param {Playing} state */
function stepOf(state) {
  const { view, watching } = state.snapshot;
  const advice = watching ? nextMove(state) : undefined;
  const { lead, rest } = advice?.reason ?? view.message;
  const [last] = view.log;
  const { score } = view.status;
  const unit = view.status.unit.replace(/^./, (letter) => letter.toUpperCase());
  const parts = last ? [last.description, last.percepts, `${unit}: ${score}`] : [];
  const step = parts.map((part) => part && `${part}. `).join("");
  return `${step}${advice ? "Next: " : ""}${lead}${rest}`;
}
