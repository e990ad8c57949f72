// The guided first cave.

import { attempt, button, byId, el, fill, said } from "../dom.js";
import { store } from "../storage.js";

/**
 * @param {import("../app.js").Host} host
 * @param {import("../match.js").Match} match
 * @param {import("../screen.js").Screen} screen
 */
export function mountGuide(host, match, screen) {
  const text = el("p", { role: "status" });
  const skip = button("Skip the guide", () => attempt(() => host.open("#")), "quiet");
  const heading = el(
    "div",
    { className: "row heading" },
    el("h2", { className: "grow" }, "Your first cave"),
    skip,
  );
  const card = el("section", { className: "card ended", id: "guide" }, heading, text);
  const cave = match.table.caveLink();
  byId("message-card").before(card);

  match.subscribe(() => {
    if (!card.isConnected) return;
    const isLeft = match.table.caveLink() !== cave;
    if (isLeft || match.over) store.set("guided", "yes");
    card.hidden = match.over || match.watching;
    const lesson = isLeft || card.hidden ? undefined : match.table.lesson();
    screen.mark({ hinted: lesson?.square });
    if (lesson) fill(text, ...said(lesson.words));
    if (isLeft) card.remove();
  });
}
