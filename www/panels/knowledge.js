// The knowledge base's conclusions, and what it holds on the selected square.

import { byId, el, fill } from "../dom.js";

/** @import { Match } from "../match.js" */
/** @import { Fact } from "../pkg/wumpus.js" */

/** @param {Match} match */
export function mountKnowledge(match) {
  byId("show-knowledge").onclick = () => match.toggle("knowledge");
  byId("deselect").onclick = () => match.select(undefined);

  match.subscribe(() => {
    const panel = match.view.knowledge;
    const selected = match.table.selected();
    byId("knowledge-card").hidden = !panel;
    byId("square-card").hidden = !panel?.selected;
    if (!panel) return;
    byId("knowledge-teaser").hidden = match.overlays.knowledge;
    byId("knowledge-news").textContent = panel.news;
    fill(byId("facts"), ...panel.facts.map(chip));
    if (selected) byId("square-title").textContent = `Square [${selected.x},${selected.y}]`;
    fill(byId("square"), panel.selected);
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
