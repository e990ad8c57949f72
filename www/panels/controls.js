// The buttons above and below the board.

import { byId, el, fill } from "../dom.js";

/** @import { Match, Overlay } from "../match.js" */
/** @import { Agent } from "../pkg/wumpus.js" */

/** @param {Match} match */
export function mountControls(match) {
  const agent = byId("agent", HTMLSelectElement);
  const speed = byId("speed", HTMLSelectElement);
  const timeline = byId("timeline", HTMLInputElement);
  const overlays = [...byId("overlays").querySelectorAll("button")];
  const pad = [...byId("pad").querySelectorAll("button")];
  const overlayOf = (/** @type {HTMLElement} */ toggle) =>
    /** @type {Overlay} */ (toggle.dataset.overlay);

  byId("play").onclick = () => match.watch(undefined);
  byId("watch").onclick = () => match.watch(match.agent);
  byId("restart").onclick = byId("again").onclick = () => match.restart();
  byId("back").onclick = () => match.back();
  byId("step").onclick = () => match.step();
  byId("run").onclick = () => match.toggleRun();
  agent.onchange = () => match.watch(/** @type {Agent} */ (agent.value));
  timeline.oninput = () => match.seek(timeline.valueAsNumber);
  speed.onchange = () => {
    match.pace = Number(speed.value);
  };
  for (const toggle of overlays) toggle.onclick = () => match.toggle(overlayOf(toggle));
  for (const action of pad) action.onclick = () => match.play([action.dataset.move ?? ""]);

  const menu = byId("show");
  addEventListener("click", ({ target }) => {
    menu.ariaExpanded = String(target === menu && menu.ariaExpanded !== "true");
  });

  match.subscribe((change) => {
    const { view, watching, over } = match;
    if (change === "opened") {
      fill(
        agent,
        ...match.entry.agents.map(({ agent: value, title }) => el("option", { value }, title)),
      );
    }
    agent.value = match.agent;
    agent.hidden = !watching;
    byId("play").ariaPressed = String(!watching);
    byId("watch").ariaPressed = String(watching);
    for (const toggle of overlays) toggle.ariaPressed = String(match.overlays[overlayOf(toggle)]);
    byId("pad").hidden = watching;
    byId("step").classList.toggle("main", watching && !over);
    byId("run").textContent = match.running ? "Pause" : "Run";
    // Not `disabled`, which would drop the keyboard's focus.
    for (const control of [...pad, byId("step"), byId("run")]) control.ariaDisabled = String(over);
    for (const control of [byId("back"), byId("restart")])
      control.ariaDisabled = String(view.at === 0);
    timeline.max = String(view.length);
    timeline.value = String(view.at);
    timeline.ariaValueText = `move ${view.at} of ${view.length}`;
    byId("move-number").textContent =
      view.at < view.length ? `${view.at} of ${view.length}` : `move ${view.at}`;
  });
}
