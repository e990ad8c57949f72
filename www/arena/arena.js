// The arena: agents, the user's own among them, on the same caves.

import { Background, Cancelled } from "../background.js";
import { dealForm } from "../dialogs/deal-form.js";
import { field, menu, problem } from "../dialogs/dialog.js";
import { fileButton, textOf } from "../dialogs/files.js";
import { urlOf } from "../dialogs/share.js";
import { attempt, button, cause, download, el, fill, loadStyle, toast } from "../dom.js";
import { catalogue, Table } from "../pkg/wumpus.js";
import { store } from "../storage.js";
import { Guest } from "./guest.js";
import { results } from "./results.js";
import { TEMPLATE } from "./template.js";

/** @import { Host } from "../app.js" */
/** @import { GameEntry, GameKind } from "../pkg/wumpus.js" */

await loadStyle(new URL("arena.css", import.meta.url));

const MOST_GAMES = 100_000;
const GUEST = "guest";
const worker = new Background();
/** @type {Map<GameKind, HTMLElement>} */
const rooms = new Map();
const code = el("textarea", {
  className: "code",
  spellcheck: false,
  value: store.get("agent") ?? TEMPLATE,
  oninput: keepCode,
});

/**
 * @param {Host} host
 * @param {GameKind} game
 */
export function enter(host, game) {
  const { games } = catalogue();
  const entry = games.find((entry) => entry.game === game) ?? games[0];
  const room =
    rooms.get(entry.game) ?? el("div", { className: "arena" }, ...contestCards(host, entry, games));
  rooms.set(entry.game, room);
  room.querySelector(".workshop")?.remove();
  if (entry.takesGuests) room.append(workshop(host, entry));
  return room;
}

function keepCode() {
  if (!store.set("agent", code.value))
    toast("The browser will not store your agent: save it to a file.");
}

/**
 * Lends the user's agent for one job.
 * @template T
 * @param {(ask: Guest["ask"]) => Promise<T>} job
 */
async function withGuest(job) {
  worker.cancel();
  const guest = new Guest(code.value);
  return job((message) => guest.ask(message)).finally(() => guest.close());
}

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
function contestCards(host, entry, games) {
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
  if (entry.takesGuests) entrants.push(checkbox("Your agent", { value: GUEST }));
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
    const { report, csv } = await withGuest((ask) =>
      worker.run("contest", [entered], showProgress, ask),
    );
    fill(outcome, ...results(report, csv));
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
        entry.game === "classic" && tournament.element,
        caves.element,
      ),
    ),
    el("div", { className: "row" }, start, progress, cancel),
    message,
  );
  return [form, el("section", { className: "card results" }, el("h2", {}, "Results"), outcome)];
}

/**
 * The user's cave files, which take the place of dealt caves. A bad one is named and left out.
 * @param {GameEntry} entry
 */
function caveFiles(entry) {
  /** @type {string[]} */
  let list = [];
  const notes = el("ul", { className: "small", ariaLive: "polite" });
  /** @param {File[]} files */
  const choose = async (files) => {
    const lines = [];
    list = [];
    for (const file of files) {
      try {
        const table = new Table(await textOf(file), 0);
        const [game, link, warnings] = [table.game(), table.caveLink(), table.warnings()];
        table.free();
        if (game !== entry.game) throw new Error(`it is a cave of ${game}`);
        list.push(file.name, link);
        lines.push(...warnings.map((warning) => `${file.name}: ${cause(warning)}`));
      } catch (error) {
        lines.push(`${file.name} is left out. ${cause(error)}`);
      }
    }
    if (files.length)
      lines.unshift(
        `${list.length / 2} of ${files.length} files will be played instead of dealt caves.`,
      );
    fill(notes, ...lines.map((line) => el("li", {}, line)));
    clear.hidden = files.length === 0;
  };
  const clear = Object.assign(
    button("Deal instead", () => choose([])),
    { hidden: true },
  );
  return {
    list: () => list,
    element: el(
      "div",
      { className: "stack" },
      el("div", { className: "row wrap" }, fileButton("Use cave files…", choose, true), clear),
      notes,
    ),
  };
}

/**
 * @param {Host} host
 * @param {GameEntry} entry
 */
function workshop(host, entry) {
  /** @param {string} text */
  const replace = (text) => {
    const isOwnWork = code.value !== TEMPLATE && code.value.trim() !== "" && code.value !== text;
    if (isOwnWork && !confirm("Replace your agent's code?")) return;
    code.value = text;
    keepCode();
  };
  const watch = async () => {
    if (host.match?.view.game !== entry.game) await host.open(`#game=${entry.game}`);
    const link = host.match?.table.caveLink() ?? "";
    const script = await withGuest((ask) => worker.run("script", [link], undefined, ask));
    await host.open(`${link}&actions=${script.moves.join("")}&at=0`);
    host.match?.follow(script);
  };
  return el(
    "section",
    { className: "card stack workshop" },
    el("h2", {}, "Your agent"),
    field("Its JavaScript, which stays in this browser", code),
    el(
      "div",
      { className: "row wrap" },
      button("Step through its game", () => attempt(watch)),
      fileButton("Load…", ([file]) => attempt(async () => replace(await textOf(file)))),
      button("Save", () => download("agent.js", code.value)),
      button("Template", () => replace(TEMPLATE)),
    ),
  );
}
