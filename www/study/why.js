// The Why card: the proof of a selected square or a typed formula, or two caves that leave it open.

import { boardPicture } from "../board/picture.js";
import { byId, cause, el, fill, said } from "../dom.js";
import { choices, latestAnswer, refill } from "./card.js";

/** @import { Match } from "../match.js" */
/** @import { Explanation, Refusal, WitnessCave } from "../pkg/full.js" */
/** @import { Screen } from "../screen.js" */

/**
 * @param {Match} match
 * @param {Screen} screen
 */
export function mount(match, screen) {
  const [card, body] = [byId("why-card"), byId("why")];
  let showsResolution = false;
  let asked = "";

  /** @param {Explanation} answer */
  const show = ({ headline, steps, pins, refutation, caves, topics }) => {
    const ask = (/** @type {string} */ formula) => () => match.ask(formula, match.table.selected());
    const lines = refutation.map(({ clause, source }) =>
      el("li", {}, el("div", {}, el("code", {}, clause), source)),
    );
    const resolution = el(
      "details",
      { open: showsResolution },
      el("summary", {}, "The same by resolution"),
      el("ol", { className: "refutation" }, ...lines),
    );
    resolution.ontoggle = () => {
      showsResolution = resolution.open;
    };
    const items = steps.map(({ mark, words, symbols }) =>
      el("li", {}, el("i", {}, mark), el("span", {}, words), el("code", {}, symbols)),
    );
    refill(
      body,
      topics.length > 0 &&
        choices(
          topics.map(({ title, current, formula }) => ({ title, current, choose: ask(formula) })),
        ),
      el("p", { role: "status" }, ...said(headline, "gold")),
      steps.length > 0 && el("ol", { className: "steps" }, ...items),
      lines.length > 0 && resolution,
      caves.length > 0 && el("div", { className: "pictures" }, ...caves.map(witness)),
    );
    screen.mark({ pins });
    // For a tapped square the page stays put, as on a phone its pins would scroll out of sight.
    if (match.settings.presenting || (match.formula && asked !== match.formula))
      card.scrollIntoView({ block: "nearest" });
    asked = match.formula;
  };

  /** @param {unknown} error */
  const fail = (error) => {
    const { message, place } = /** @type {Error & Refusal} */ (error);
    const caret = place && `${match.formula}\n${"^".padStart(place.column)}`;
    const words = place ? `In the formula, ${message}` : cause(error);
    const pointer = caret && el("pre", { className: "listing" }, caret);
    fill(body, el("p", { className: "bad", role: "alert" }, words), pointer);
    screen.mark({ pins: [] });
    card.scrollIntoView({ block: "nearest" });
  };

  const update = latestAnswer(body, show, fail);
  match.subscribe((change) => {
    const [selected, { formula }] = [match.table.selected(), match];
    card.hidden = !match.view.knowledge || !(selected || formula);
    if (card.hidden || change !== "looked") screen.mark({ pins: [] });
    if (card.hidden) return update();
    const title = selected ? `Square [${selected.x},${selected.y}]` : "";
    fill(byId("why-title"), "Why? ", title || el("code", {}, formula));
    const link = match.table.link();
    update(link + formula, () => match.adviser.study.run("explain", [link, formula]));
  });
}

/** @param {WitnessCave} cave */
function witness({ title, board, focus }) {
  return el(
    "figure",
    {},
    boardPicture(board, `A cave that fits: ${title}`, focus),
    el("figcaption", {}, title),
  );
}
