// A hint in two helpings: the square to think about, and then the move.

import { button, byId, el, fill, said } from "../dom.js";
import { latestAnswer } from "./card.js";

/** @import { Match } from "../match.js" */
/** @import { Hint } from "../pkg/full.js" */
/** @import { Screen } from "../screen.js" */

/**
 * @param {Match} match
 * @param {Screen} screen
 */
export function mount(match, screen) {
  const [card, body] = [byId("hint-card"), byId("hint-text")];
  /** @type {Hint | undefined} */
  let hint;

  const draw = () => {
    screen.mark({ hinted: hint?.square });
    if (!hint) return;
    const nudge = el(
      "div",
      { className: "row" },
      el("b", { className: "grow" }, hint.nudge),
      button("Show the move", () => match.hint()),
    );
    fill(body, match.hints > 1 ? el("p", {}, ...said(hint.advice.reason)) : nudge);
  };
  const update = latestAnswer(body, (/** @type {Hint} */ answer) => {
    hint = answer;
    draw();
  });

  match.subscribe(() => {
    const wasHidden = card.hidden;
    card.hidden = match.hints === 0;
    if (card.hidden) {
      hint = undefined;
      update();
    } else if (wasHidden) {
      const link = match.table.link();
      fill(body, "Thinking…");
      update(link, () => match.adviser.think("hint", [link]));
    }
    draw();
  });
}
