// The odds overlay and its card.

import { boardPicture } from "../board/picture.js";
import { byId, el } from "../dom.js";
import { choices, latestAnswer, refill } from "./card.js";

/** @import { Match } from "../match.js" */
/** @import { LayoutPicture, OddsView } from "../pkg/full.js" */
/** @import { Screen } from "../screen.js" */

/** @type {Record<string, {title: string, caption: string}>} */
const HAZARDS = {
  death: { title: "Death", caption: "The chance of death on each square." },
  pit: { title: "A pit", caption: "The chance of a pit on each square." },
  wumpus: { title: "The wumpus", caption: "The chance of the wumpus on each square." },
};

/**
 * @param {Match} match
 * @param {Screen} screen
 */
export function mount(match, screen) {
  const [card, body] = [byId("odds-card"), byId("odds")];
  let hazard = "death";

  /** @param {OddsView} odds */
  const show = ({ labels, note, selected, layouts, layoutsNote }) => {
    const options = Object.entries(HAZARDS).map(([key, { title }]) => ({
      title,
      current: key === hazard,
      choose: () => {
        hazard = key;
        refresh();
      },
    }));
    refill(
      body,
      choices(options),
      selected && el("p", {}, selected),
      el("p", { className: "dim small" }, `${note} ${layoutsNote}`),
      layouts.length > 0 && el("div", { className: "pictures many" }, ...layouts.map(layout)),
    );
    screen.mark({ odds: labels, caption: HAZARDS[hazard].caption });
    if (match.settings.presenting) card.scrollIntoView({ block: "nearest" });
  };

  const update = latestAnswer(body, show);
  const refresh = () => {
    card.hidden = !match.view.knowledge || !match.overlays.odds || match.over;
    if (card.hidden) {
      screen.mark({ odds: [], caption: "" });
      return update();
    }
    const link = match.table.link();
    update(link + hazard, () => match.adviser.study.run("odds", [link, hazard]));
  };
  match.subscribe(refresh);
}

/** @param {LayoutPicture} picture */
function layout({ board, description, weight, share }) {
  const caption = el("figcaption", {}, weight, el("div", { className: "dim" }, share));
  return el("figure", {}, boardPicture(board, description), caption);
}
