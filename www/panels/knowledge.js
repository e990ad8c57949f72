// The knowledge base's conclusions, and the box to ask it.

import { attempt, byId, el, fill } from "../dom.js";

/** @import { Match } from "../match.js" */
/** @import { Fact } from "../pkg/wumpus.js" */

/** @param {Match} match */
export function mountKnowledge(match) {
  const formula = byId("formula", HTMLInputElement);
  byId("show-knowledge").onclick = () => match.toggle("knowledge");
  byId("close-why").onclick = () => match.select(undefined);
  byId("sentences").onclick = () =>
    attempt(async () => (await import("../study/sentences.js")).showSentences(match));
  byId("ask").onsubmit = (event) => {
    event.preventDefault();
    match.ask(formula.value.trim());
  };

  match.subscribeText(() => {
    const panel = match.view.knowledge;
    byId("knowledge-card").hidden = !panel;
    if (!panel) return;
    byId("knowledge-teaser").hidden = match.overlays.knowledge;
    byId("ask").hidden = !match.overlays.knowledge;
    formula.placeholder = `P22 | P31, or ${match.watching ? "tap" : "hold"} a square`;
    byId("knowledge-news").textContent = panel.news;
    fill(byId("facts"), ...panel.facts.map(chip));
  });
}

/** @param {Fact} fact */
function chip(fact) {
  return el(
    "li",
    { className: fact.new ? `${fact.tone} new` : fact.tone },
    fact.text,
    fact.new && " · new",
  );
}
