// The arena's screen. The contest and its results take turns in the card. A wide screen has the
// user's code beside them, and on a phone the code takes a turn too.

import { html, nothing } from "lit-html";
import { entryOf } from "../core/state.js";
import { button } from "../views/parts.js";
import { errandButtons, workingOffer } from "../views/room-parts.js";
import { shell } from "../views/shell.js";
import { contestOf, READING, STEPPING } from "./actions.js";
import { contestForm } from "./form.js";
import { resultsTopic } from "./results.js";
import { workshop } from "./workshop.js";

/** @import { App } from "../app.js" */
/** @import { State } from "../core/state.js" */
/** @import { Errand } from "../views/room-parts.js" */
/** @import { Arena } from "./actions.js" */

/**
 * @param {State} state
 * @param {Arena} arena
 * @param {{box: HTMLElement, picker: HTMLElement, errands: Errand[]}} parts
 * @param {App} app
 */
export function arenaView(state, arena, { box, picker, errands }, app) {
  const entry = entryOf(state);
  const code = entry.takesGuests ? workshop(arena.state, box) : undefined;
  const isCodeInCard = code && state.isNarrow;
  const shown = isCodeInCard && arena.state.showsCode ? "code" : arena.state.topic;
  const isRunning = state.jobs[contestOf(entry.game)]?.status === "working";
  const isOver = !isRunning && arena.state.contests[entry.game];

  /** @type {(title: string, topic: typeof shown) => unknown} */
  const tab = (title, topic) =>
    button(title, () => arena.turnTo(topic), { isPressed: topic === shown });
  // A topic that is not on show stays in the page, so that it keeps its folds and Start has its form.
  /** @type {(topic: typeof shown, contents: unknown) => unknown} */
  const turn = (topic, contents) => html`<div ?hidden=${topic !== shown}>${contents}</div>`;
  const step = button("Step through", () => app.attempt(() => arena.stepThrough(entry)), {
    name: "Step through its game",
  });
  const parts = {
    kind: "arena",
    status: html`${tab("Contest", "contest")} ${isCodeInCard ? tab("Your agent", "code") : nothing}
      ${tab("Results", "results")}
      <p class="unseen" aria-live="polite">${isOver ? "The contest is over." : ""}</p>`,
    figure: isCodeInCard ? undefined : code,
    words: html`${turn("contest", contestForm(state, entry, arena, app))}
      ${isCodeInCard ? turn("code", code) : nothing}
      ${turn("results", resultsTopic(state, entry, arena, app))}`,
    offer:
      workingOffer(state, STEPPING, app, "Your agent is playing…") ??
      workingOffer(state, READING, app, "Reading the files…"),
    controls: html`<div class="row">
      ${errandButtons(state, errands, app)} ${picker} ${code ? step : nothing}
      ${button("Stop", () => arena.stop(entry), { isIdle: !isRunning })}
      <button class="main" form="contest" aria-disabled=${isRunning}>Start</button>
    </div>`,
  };
  return shell(parts, state, app);
}
