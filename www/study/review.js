// The review of a finished game. It stays up while its positions are looked at.

import { button, byId, el, fill, said } from "../dom.js";
import { latestAnswer } from "./card.js";
import { graph } from "./graph.js";

/** @import { Match } from "../match.js" */
/** @import { Remark, ReviewView } from "../pkg/full.js" */

const TONES = {
  best: "good",
  good: "dim",
  inaccuracy: "gold",
  mistake: "gold",
  blunder: "bad",
  ungraded: "dim",
};

/** @param {Match} match */
export function mount(match) {
  const [card, body] = [byId("review-card"), byId("review")];
  byId("close-review").onclick = () => match.toggle("review");
  /** @type {((at: number) => void) | undefined} */
  let moveCursor;

  /** @param {number} at */
  const look = (at) => {
    match.seek(at);
    byId("stage").scrollIntoView({ block: "nearest" });
  };

  /** @param {Remark} remark */
  const item = ({ at, deed, grade, words, better }) => {
    const retry = button("Try again from here", () => {
      match.toggle("review");
      look(at);
      if (match.watching) match.seat(match.view.seat, undefined);
    });
    return el(
      "li",
      {},
      el(
        "p",
        {},
        el("b", { className: `grade ${TONES[grade]}` }, grade),
        ` Move ${at + 1}: ${deed}. ${words}`,
      ),
      better && el("p", { className: "dim" }, "Better: ", ...said(better)),
      better &&
        el(
          "div",
          { className: "choices" },
          button("Look", () => look(at)),
          retry,
        ),
    );
  };

  /** @param {ReviewView} review */
  const show = ({ summary, measure, graph: points, split, remarks }) => {
    const marks = new Map(remarks.map(({ at, grade }) => [at + 1, TONES[grade]]));
    const plot =
      points.length > 1 ? graph(measure, points, marks, (at) => match.seek(at)) : undefined;
    moveCursor = plot?.moveCursor;
    moveCursor?.(match.view.at);
    const parts = split.map(([name, value]) =>
      el("li", {}, el("span", {}, name), el("b", {}, value)),
    );
    fill(
      body,
      el("p", { role: "status" }, ...said(summary)),
      plot?.element,
      parts.length > 0 && el("div", { className: "weighing split" }, el("ul", {}, ...parts)),
      parts.length > 0 &&
        el("p", { className: "dim small" }, "“The deal” is what best play averages in such caves."),
      el("ul", { className: "remarks" }, ...remarks.map(item)),
    );
    card.scrollIntoView({ block: "nearest" });
  };

  const update = latestAnswer(body, show);
  match.subscribe(() => {
    const wasHidden = card.hidden;
    card.hidden = !match.overlays.review;
    moveCursor?.(match.view.at);
    if (card.hidden) return update();
    if (!wasHidden) return;
    const link = match.table.link();
    fill(body, "Reviewing…");
    update(link, () => match.adviser.think("review", [link]));
  });
}
