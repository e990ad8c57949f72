// The form that starts a contest, and the card that shows its results.

import { Cancelled } from "../background.js";
import { dealForm } from "../dialogs/deal-form.js";
import { field, menu, problem } from "../dialogs/dialog.js";
import { urlOf } from "../dialogs/share.js";
import { attempt, button, cause, el, fill } from "../dom.js";
import { caveFiles } from "./cave-files.js";
import { results } from "./results.js";
import { withGuest, worker } from "./workshop.js";

/** @import { Host } from "../app.js" */
/** @import { GameEntry } from "../pkg/wumpus.js" */

const MOST_GAMES = 100_000;
const GUEST = "guest";

/**
 * @param {string} label
 * @param {Partial<HTMLInputElement>} properties
 */
function checkbox(label, properties) {
  const input = el("input", { type: "checkbox", ...properties });
  return { input, element: el("label", { className: "check" }, input, label) };
}

/**
 * @param {Host} host
 * @param {GameEntry} entry
 * @param {GameEntry[]} games
 */
export function contestCards(host, entry, games) {
  const game = menu(Object.fromEntries(games.map(({ game, title }) => [game, title])), entry.game);
  game.onchange = () => {
    attempt(() => host.open(`#arena=${game.value}`));
    game.value = entry.game;
  };
  const count = el("input", {
    type: "number",
    min: "1",
    max: `${MOST_GAMES}`,
    value: entry.players > 1 ? "40" : "1000",
    required: true,
  });
  const entrants = entry.agents.map(({ agent, title }, index) =>
    checkbox(title, { value: agent, checked: index < 2 }),
  );
  if (entry.isExplored) entrants.push(checkbox("Your agent", { value: GUEST }));
  const tournament = checkbox("The course tournament: sides of 4 to 7, hidden", {});
  const deal = dealForm(entry, new URLSearchParams({ fair: entry.players > 1 ? "any" : "no" }));
  const caves = caveFiles(entry);
  const [message, outcome] = [
    problem(),
    el(
      "div",
      { className: "stack" },
      el("p", { className: "dim" }, "Choose who plays, and press Start."),
    ),
  ];
  const progress = el("progress", { hidden: true, className: "grow", ariaLabel: "Games played" });
  const cancel = Object.assign(
    button("Cancel", () => worker.cancel()),
    { hidden: true },
  );

  /** @param {[played: number, games: number] | number} told A lone number is the solver's. */
  const showProgress = (told) =>
    Array.isArray(told) && Object.assign(progress, { max: told[1], value: told[0] });

  const run = async () => {
    const chosen = entrants.filter(({ input }) => input.checked).map(({ input }) => input.value);
    if (chosen.length === 0) throw new Error("choose at least one agent");
    const agents = chosen.filter((agent) => agent !== GUEST);
    const settings = {
      deal: `${deal.settings()}`,
      games: count.valueAsNumber,
      tournament: tournament.input.checked,
    };
    const entered = {
      ...settings,
      files: caves.list(),
      agents,
      hasGuest: chosen.includes(GUEST),
      base: urlOf(""),
    };
    const { worded, report, csv } = await withGuest((ask) =>
      worker.run("contest", [entered], showProgress, ask),
    );
    fill(outcome, ...results(worded, report, csv));
    outcome.scrollIntoView({ block: "nearest" });
  };
  const start = el("button", { className: "main" }, "Start");
  /** @param {SubmitEvent} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    if (!cancel.hidden) return;
    [message.textContent, progress.hidden, cancel.hidden, progress.value] = ["", false, false, 0];
    await run().catch((error) =>
      fill(message, error instanceof Cancelled ? "Cancelled." : cause(error)),
    );
    progress.hidden = cancel.hidden = true;
  };

  const form = el(
    "form",
    { className: "card stack", onsubmit },
    el("h2", {}, "Arena"),
    el("div", { className: "fields" }, field("Game", game), field("Games", count)),
    el(
      "div",
      { className: "row wrap", role: "group", ariaLabel: "Agents" },
      ...entrants.map(({ element }) => element),
    ),
    el(
      "details",
      {},
      el("summary", {}, "The caves"),
      el(
        "div",
        { className: "stack" },
        deal.element,
        entry.canHideSize && tournament.element,
        caves.element,
      ),
    ),
    el("div", { className: "row" }, start, progress, cancel),
    message,
  );
  return [form, el("section", { className: "card results" }, el("h2", {}, "Results"), outcome)];
}
