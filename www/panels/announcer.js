// Tells a screen reader each step, and each square that is selected.

import { describeSquare } from "../board/cursor.js";
import { byId } from "../dom.js";

/** @import { Match } from "../match.js" */

/** @param {Match} match */
export function mountAnnouncer(match) {
  let described = "";
  match.subscribeText((change) => {
    const { view } = match;
    const advice = match.watching ? match.adviser.advice : undefined;
    const selected = match.table.selected();
    const square = selected ? describeSquare(view.board, selected) : "";
    if (change !== "looked") {
      const { lead, rest } = advice?.reason ?? view.message;
      const last = view.log[0];
      const step = last ? `${last.deed}. ${last.percepts}. Score ${view.status.score}. ` : "";
      byId("announcer").textContent = `${step}${advice ? "Next: " : ""}${lead}${rest}`;
    } else if (square !== described) {
      byId("announcer").textContent = square;
    }
    described = square;
  });
}
