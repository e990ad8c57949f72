// The agent's next move, its reason, and what it weighed.

import { byId, cause, el, fill, said } from "../dom.js";

/** @import { Match } from "../match.js" */
/** @import { WeighedMove, Weighing } from "../pkg/wumpus.js" */

/** @param {Match} match */
export function mountAdvice(match) {
  match.subscribeText(() => {
    const { watching, over, adviser } = match;
    const { thinking, refusal } = adviser;
    // Against a person the agent answers too soon to be read, so its last move stays on show.
    const upcoming = watching || match.running;
    const advice = upcoming
      ? adviser.advice
      : match.entry.players > 1
        ? adviser.lastAdvice
        : undefined;
    const card = byId("advice-card");
    card.hidden = over || !(advice || upcoming || refusal);
    card.ariaBusy = String(thinking);
    byId("advice-title").textContent = upcoming ? "Next move" : "The agent’s last move";
    if (refusal) fill(byId("advice"), cause(refusal));
    else if (advice) fill(byId("advice"), ...said(advice.reason));
    else if (!match.running) fill(byId("advice"), "Thinking…");
    if (advice || !thinking) fill(byId("weighing"), advice?.weighing && weighing(advice.weighing));
  });
}

/** @param {Weighing} weighing */
export function weighing({ measure, moves, notes }) {
  const chances = moves
    .filter((move) => move.outcomes)
    .map((move) => `${move.name}: ${move.outcomes}.`);
  return el(
    "div",
    { className: "weighing" },
    el("p", { className: "dim" }, measure),
    el("ul", {}, ...moves.map(weighed)),
    ...chances.map((text) => el("p", {}, text)),
    ...notes.map((text) => el("p", { className: "dim" }, text)),
  );
}

/** @param {WeighedMove} move */
function weighed({ name, value, chosen }) {
  const mark = chosen && el("span", { className: "unseen" }, ", chosen");
  return el(
    "li",
    { className: chosen ? "chosen" : "" },
    el("span", {}, name),
    el("b", {}, value),
    mark,
  );
}
