// The score, the percepts, what is happening, and the log.

import { attempt, byId, el, fill, said } from "../dom.js";

/** @import { Match } from "../match.js" */
/** @import { LogRow, Sense } from "../pkg/wumpus.js" */

/** @param {Match} match */
export function mountStory(match) {
  byId("show-review").onclick = () => match.toggle("review");
  byId("copy-result").onclick = () =>
    attempt(async () => {
      const result = await match.adviser.study.run("dailyResult", [match.table.link()]);
      const { shareText, urlOf } = await import("../dialogs/share.js");
      await shareText(`${result}\n${urlOf(`#daily=${match.view.daily}`)}`);
    });

  match.subscribeText(() => {
    const { view, over } = match;
    byId("score").textContent = view.status.score;
    byId("score-unit").textContent = view.status.unit;
    byId("standing").textContent = view.status.standing.join("\n");
    fill(byId("percepts"), ...view.status.percepts.map(sense));

    byId("message-card").hidden = match.watching && !over;
    byId("message-card").classList.toggle("ended", over);
    fill(byId("message"), ...said(view.message));
    byId("goal").textContent = match.waiting
      ? "The agent is paused: press Step or Run."
      : view.goal;
    byId("ending").hidden = !over;
    byId("copy-result").hidden = !view.daily;

    byId("log-card").hidden = view.log.length === 0;
    fill(byId("log"), ...view.log.map(logRow));
    byId("briefing").textContent =
      (view.daily ? `The daily cave of ${view.daily}. ` : "") + view.briefing;
  });
}

/** @param {Sense} sense */
function sense({ percept, sensed }) {
  const absent = !sensed && el("span", { className: "unseen" }, "no ");
  return el("li", { className: sensed ? `sensed ${percept}` : "" }, absent, percept);
}

/** @param {LogRow} row */
function logRow({ deed, percepts, reward, score }) {
  const dim = { className: "dim" };
  return el(
    "tr",
    {},
    el("td", {}, deed),
    el("td", dim, percepts),
    el("td", dim, reward),
    el("td", {}, score),
  );
}
