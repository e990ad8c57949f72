// The buttons above and below the board.

import { attempt, byId, el, fill } from "../dom.js";

/** @import { Match, Overlay } from "../match.js" */
/** @import { Agent } from "../pkg/wumpus.js" */

/** @param {Match} match */
export function mountControls(match) {
  const typed = byId("go-square", HTMLInputElement);
  /** @type {HTMLSelectElement[]} */
  let seats = [];
  const speed = byId("speed", HTMLSelectElement);
  const timeline = byId("timeline", HTMLInputElement);
  const overlays = [...byId("overlays").querySelectorAll("button")];
  const pad = [...byId("pad").querySelectorAll("button")];
  const overlayOf = (/** @type {HTMLElement} */ toggle) =>
    /** @type {Overlay} */ (toggle.dataset.overlay);

  byId("play").onclick = () => match.seat(0, undefined);
  byId("watch").onclick = () => match.seat(0, match.agent);
  byId("restart").onclick = byId("again").onclick = () => match.restart();
  byId("back").onclick = () => match.back();
  byId("hint").onclick = () => match.hint();
  byId("cancel").onclick = () => match.adviser.study.cancel();
  byId("pencil-down").onclick = () => match.toggle("pencil");
  byId("step").onclick = () => match.step();
  byId("run").onclick = () => match.toggleRun();
  byId("go").onsubmit = (event) => {
    event.preventDefault();
    attempt(() => match.play(typed.value));
    typed.value = "";
    byId("board").focus();
  };
  timeline.oninput = () => match.seek(timeline.valueAsNumber);
  speed.onchange = () => {
    match.pace = Number(speed.value);
  };
  for (const toggle of overlays) toggle.onclick = () => match.toggle(overlayOf(toggle));
  for (const action of pad) action.onclick = () => match.play(action.dataset.move ?? "");

  const menu = byId("show");
  addEventListener("click", ({ target }) => {
    menu.ariaExpanded = String(target === menu && menu.ariaExpanded !== "true");
  });

  addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || menu.ariaExpanded !== "true") return;
    if (byId("overlays").contains(document.activeElement)) menu.focus();
    menu.ariaExpanded = "false";
  });

  match.subscribeText((change) => {
    const { view, watching, over } = match;
    const alone = match.entry.players === 1;
    if (change === "opened") seats = mountSeats(match);
    for (const [seat, agent] of match.seats.entries())
      seats[seat].value = match.adviser.script ? "" : (agent ?? "");
    byId("seats").hidden = alone && !watching;
    byId("play").hidden = byId("watch").hidden = !alone;
    byId("play").ariaPressed = String(!watching);
    byId("watch").ariaPressed = String(watching);
    for (const toggle of overlays) {
      toggle.ariaPressed = String(match.overlays[overlayOf(toggle)]);
      const name = overlayOf(toggle);
      toggle.hidden =
        name === "reveal" ? !view.hasSecrets : !view.knowledge || (name === "pencil" && watching);
    }
    menu.hidden = !view.hasSecrets;
    byId("game").classList.toggle("watching", watching);
    byId("hint").hidden = watching;
    byId("pencil-card").hidden = !match.overlays.pencil;
    const { progress } = match.adviser;
    byId("progress-card").hidden = progress === 0;
    // The first `toLocaleString` loads locale data, which would delay the first screen.
    if (progress > 0)
      byId("progress").textContent = `Solving: ${progress.toLocaleString("en")} positions so far…`;
    const { movesAreSquares } = match.entry;
    byId("pad").hidden = watching || movesAreSquares;
    byId("go").hidden = watching || !movesAreSquares;
    byId("step").classList.toggle("main", watching && !over);
    byId("run").textContent = match.running ? "Pause" : "Run";
    // Not `disabled`, which would drop the keyboard's focus.
    for (const control of [...pad, byId("step"), byId("run"), byId("hint")])
      control.ariaDisabled = String(over);
    for (const control of [byId("back"), byId("restart")])
      control.ariaDisabled = String(view.at === 0);
    timeline.max = String(view.length);
    timeline.value = String(view.at);
    timeline.ariaValueText = `move ${view.at} of ${view.length}`;
    byId("move-number").textContent =
      view.at < view.length ? `${view.at} of ${view.length}` : `move ${view.at}`;
  });
}

/**
 * A menu of who may sit in each seat.
 * @param {Match} match
 */
function mountSeats(match) {
  const { agents, players } = match.entry;
  const menus = match.seats.map((_, seat) => {
    const other = players > 1 ? "Person" : match.adviser.script && "Your agent";
    const person = other ? el("option", { value: "" }, other) : undefined;
    const options = agents.map(({ agent, title }) => el("option", { value: agent }, title));
    const menu = el(
      "select",
      { ariaLabel: players > 1 ? `Player ${seat + 1}` : "Agent" },
      person,
      ...options,
    );
    menu.onchange = () => match.seat(seat, /** @type {Agent} */ (menu.value) || undefined);
    return menu;
  });
  const labelled = menus.map((menu, seat) =>
    el(
      "label",
      { className: "dim" },
      players > 1 && el("span", { className: "wide" }, "Player"),
      players > 1 && `${seat + 1}`,
      menu,
    ),
  );
  fill(byId("seats"), ...labelled);
  return menus;
}
