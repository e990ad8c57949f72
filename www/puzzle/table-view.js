// One puzzle: the counts, the board, one sentence and one row of buttons.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { describeSquare } from "../board/cursor.js";
import { button, jobNote, prose, said } from "../views/parts.js";
import { shell } from "../views/shell.js";
import { commandsOf, modeOf } from "./commands.js";
import { endingButtons, endingOffer, endingWords } from "./ending.js";
import { picture, stars } from "./parts.js";
import { diagramOf, MAKING, pageOf } from "./state.js";

/** @import { App } from "../app.js" */
/** @import { State } from "../core/state.js" */
/** @import { ButtonOptions } from "../views/parts.js" */
/** @import { Offer } from "../views/shell.js" */
/** @import { Puzzles } from "./actions.js" */
/** @import { Table } from "./state.js" */

const TOOLS = {
  shoot: {
    lead: "Where is the wumpus?",
    rest: " Tap its square, if you can prove that it is there.",
  },
  mark: {
    lead: "Tap a dark square to change its mark.",
    rest: " At any time, a flick down on a square marks a pit, and a flick up a wumpus.",
  },
};

/**
 * @param {State} state
 * @param {Puzzles} puzzles
 * @param {HTMLCanvasElement} canvas
 * @param {App} app
 */
export function tableView(state, puzzles, canvas, app) {
  const { table, isStored, problem } = puzzles.state;
  if (!table) {
    const words = html`<div class="trouble">
      ${jobNote(state.jobs[MAKING], MAKING, app, "Making the puzzle…")}
      ${problem ? html`<p class="bad" role="alert">${problem}</p>${button("Try again", () => puzzles.retry())}` : nothing}
      ${button("All puzzles", () => puzzles.open())}
    </div>`;
    return shell({ words }, state, app);
  }
  const [{ view, cursor }, mode] = [table, modeOf(table)];
  const isPlaying = mode === "playing";
  const parts = {
    kind: `puzzle ${mode === "ended" ? "finished reading" : ""}`,
    status: statusLine(table, puzzles),
    figure: html`<div class="stage">${canvas}</div>
      <p class="unseen" id="puzzle-square" aria-live="polite">${cursor ? describeSquare(view.board, cursor) : ""}</p>`,
    words: html`<div id="puzzle-words" role="status">${mode === "ended" && view.ending ? endingWords(table, view.ending, puzzles) : sentence(table)}</div>
      ${isStored ? nothing : html`<p class="problem small">The browser will not store your progress.</p>`}
      ${isPlaying && !state.isNarrow ? html`<p class="dim small">Arrows choose a square. Enter: safe. S: shoot. P, W: mark. H: hint.</p>` : nothing}`,
    offer: mode === "ended" ? endingOffer(table, puzzles) : offerOf(table, puzzles),
    // Each mode has buttons of its own, so the tail of a double tap cannot press the next mode's.
    controls: keyed(mode, html`<div class="row actions">${buttons(table, puzzles)}</div>`),
  };
  return shell(parts, state, app);
}

/**
 * @param {Table} table
 * @param {Puzzles} puzzles
 */
function statusLine(table, puzzles) {
  const { view, rereading } = table;
  const { title, counts } = pageOf(table) ?? view;
  const heading = rereading
    ? button(`‹ ${title}`, () => puzzles.dismiss(), { name: `${title}: back to the puzzle` })
    : button(`‹ ${title}`, () => puzzles.open(), { name: `${title}: back to all puzzles` });
  return html`<div class="row bar">${heading}${rereading ? nothing : html`<span title=${view.tally}>${stars(view.stars)}</span>`}</div>
    <ul class="counts" aria-label="In this cave">${counts.map(({ art, text }) => html`<li>${picture(art)}${text}</li>`)}</ul>`;
}

/** @param {Table} table */
function sentence(table) {
  const { view, otherCave, refusal, pending, tool, rereading } = table;
  const diagram = diagramOf(table);
  if (rereading && diagram) return html`<p>${said(diagram.words, "gold")}</p>`;
  if (pending) {
    const action =
      pending === "reveal" ? "see the true cave" : "open it as a game, with its agents";
    const streak = view.isDated ? ", and does not count for your streak" : "";
    return html`<p><b>Give up the stars?</b> If you ${action}, this solution earns none${streak}.</p>`;
  }
  if (view.ending) return html`<p><b>Proved.</b> The way to the gold is open.</p>`;
  if (otherCave && diagram) return html`<p>${said(diagram.words, diagram.target ? "bad" : "")}</p>`;
  if (refusal) return html`<p class="gold">${prose(refusal)}</p>`;
  if (tool !== "enter") return html`<p>${said(TOOLS[tool])}</p>`;
  return html`<p>${diagram ? said(diagram.words, "gold") : said(view.message)}</p>`;
}

/**
 * A picture's words may need the whole card, so nothing is offered beside them.
 * @param {Table} table
 * @param {Puzzles} puzzles
 * @returns {Offer | undefined}
 */
function offerOf(table, puzzles) {
  const { view } = table;
  if (modeOf(table) !== "playing" || view.ending || diagramOf(table)) return undefined;
  const cost = view.stars === 3 ? "A guess or a hint costs a star." : "";
  const words = view.isCounting ? cost : "This is practice. Your stars stay as they are.";
  const buttons = view.isInCampaign
    ? button("Read the lesson", () => puzzles.readLesson())
    : view.result && button("Share result", () => puzzles.shareResult(table));
  return words || buttons ? { name: "puzzle", words, buttons } : undefined;
}

/**
 * @param {Table} table
 * @param {Puzzles} puzzles
 */
function buttons(table, puzzles) {
  const { view, tool, line, pending, rereading, diagram } = table;
  const commands = commandsOf(table, puzzles);
  /** @type {(label: string, name: keyof typeof commands, options?: ButtonOptions) => unknown} */
  const command = (label, name, options) =>
    button(label, commands[name] || (() => {}), { isIdle: !commands[name], ...options });
  /** @type {(at: number, count: number) => unknown} */
  const pages = (at, count) =>
    html`${command("Back", "back", { kind: "fixed" })}<span class="grow dim">${at + 1} of ${count}</span>
      ${command(at + 1 < count ? "Next" : "Done", "next", { kind: "main" })}`;
  const stay = (/** @type {string} */ label) =>
    button(label, () => puzzles.dismiss(), { kind: "main" });

  if (rereading) return pages(rereading.at, rereading.pages.length);
  if (pending)
    return [button("Give them up", () => puzzles.request({ to: pending })), stay("Keep trying")];
  switch (modeOf(table)) {
    case "otherCave":
      return stay(diagram?.target ? "Try again" : "Hide it");
    case "ended":
      return endingButtons(table, puzzles);
    case "lesson":
      return pages(line, view.lesson.length);
    default:
      // Hint may cost a star, so it is not where the lesson's Next was.
      return [
        command("Back", "back", { kind: "fixed" }),
        command("Hint", "hint"),
        command("Shoot", "shoot", { isPressed: tool === "shoot" }),
        command("Mark", "mark", { isPressed: tool === "mark" }),
      ];
  }
}
