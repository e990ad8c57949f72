// New cave: a few pictures that each deal at once, with the settings and the named caves folded below.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { vignette } from "../../board/picture.js";
import { hasPits, withSetting } from "../../core/deal.js";
import { entryOf, isPlaying } from "../../core/state.js";
import { dealFields } from "../deal-form.js";
import { button, fileButton, submitting } from "../parts.js";

/** @import { App } from "../../app.js" */
/** @import { NewCave } from "../../core/dialogs.js" */
/** @import { State } from "../../core/state.js" */

/**
 * The picture of each difficulty, of each reach of a chase, and of each chance of a slip.
 * @type {Record<string, {title: string, words: string, squares: Parameters<typeof vignette>[0]}>}
 */
const KINDS = {
  easy: {
    title: "Easy",
    words: "Keep away from danger.",
    squares: [["lit", "hero"], ["lit"], ["lit"], ["lit", "gold"]],
  },
  medium: {
    title: "Medium",
    words: "It takes some reasoning.",
    squares: [
      ["lit", "hero"],
      ["lit", "breeze"],
      ["lit", "breeze"],
      ["dark", "pit"],
    ],
  },
  hard: {
    title: "Hard",
    words: "You will need an arrow.",
    squares: [
      ["lit", "hero"],
      ["lit", "stench"],
      ["dark", "gold"],
      ["dark", "wumpus"],
    ],
  },
  any: {
    title: "Fair",
    words: "Both players have a chance.",
    squares: [["lit", "hero"], ["lit", "gold"], ["lit"], ["lit", "rival"]],
  },
  no: {
    title: "Random",
    words: "You may need luck.",
    squares: [
      ["lit", "hero"],
      ["dark", "pit"],
      ["dark", "pit"],
      ["dark", "gold"],
    ],
  },
  neighbours: {
    title: "Step by step",
    words: "Move to a square beside you.",
    squares: [["lit", "hero"], ["lit"], ["lit"], ["lit", "wumpus"]],
  },
  0.2: {
    title: "Damp",
    words: "One move in five slips.",
    squares: [["lit", "hero"], ["lit", "gold"], ["lit"], ["lit", "pit"]],
  },
  0.4: {
    title: "Icy",
    words: "Two moves in five slip.",
    squares: [
      ["lit", "hero"],
      ["lit", "gold"],
      ["lit", "pit"],
      ["lit", "pit"],
    ],
  },
  anywhere: {
    title: "Anywhere",
    words: "Jump to any square, in the dark.",
    squares: [["lit", "hero"], ["dark"], ["dark"], ["dark"]],
  },
};

/**
 * @param {State} state
 * @param {App} app
 * @param {NewCave} dialog
 * @returns {import("./frame.js").Contents}
 */
export function newCaveDialog(state, app, dialog) {
  const body = html`${pictures(state, app, dialog)} ${settings(state, app, dialog)}
    <p class="problem" role="alert" ?hidden=${!dialog.problem}>${dialog.problem}</p>
    ${otherCaves(state, app)}`;
  return { title: "New cave", kind: "roomy", body };
}

/** @type {(state: State, app: App, dialog: NewCave) => unknown} */
function pictures(state, { dialogs }, { values, isDealing }) {
  const { difficulties, moves } = entryOf(state);
  const [key, names] = /** @type {Record<typeof moves, [string, string[]]>} */ ({
    actions: ["fair", [...difficulties, "no"]],
    squares: ["reach", ["neighbours", "anywhere"]],
    directions: ["slip", ["0.2", "0.4"]],
  })[moves];
  const buttons = names.map((name) => {
    const [{ title, words, squares }, isCurrent] = [KINDS[name], values[key] === name];
    const deal = () => dialogs.dealAs(isCurrent ? values : withSetting(values, key, name));
    return html`<button type="button" class="kind" ?autofocus=${isCurrent} @click=${deal}>
      ${guard([name], () => vignette(squares))}
      <b>${isDealing && isCurrent ? "Dealing…" : title}</b> <span class="dim small">${words}</span>
    </button>`;
  });
  return html`<div class="kinds">${buttons}</div>`;
}

/** @type {(state: State, app: App, dialog: NewCave) => unknown} */
function settings(state, { dialogs }, { values, isDealing, isUnfolded }) {
  const entry = entryOf(state);
  const onSubmit = submitting(() => dialogs.dealAs(values));
  const size = hasPits(entry) ? `: ${values.width}×${values.height}` : "";
  return html`<details ?open=${isUnfolded}>
    <summary>${size ? "Size and rules" : "Rules"}${size}</summary>
    <form class="stack" novalidate @submit=${onSubmit}>
      ${dealFields(entry, values, dialogs.fillIn)}
      <button class="main" id="deal">${isDealing ? "Dealing…" : "Deal"}</button>
    </form>
  </details>`;
}

/** @type {(state: State, app: App) => unknown} */
function otherCaves(state, { dialogs }) {
  const { game, presets } = entryOf(state);
  return html`<details>
    <summary>A particular cave</summary>
    <div class="row wrap">
      ${isPlaying(state) ? button("Same cave again", () => dialogs.dealCave(state.about.caveLink)) : nothing}
      ${presets.map(({ name, title }) => button(title, () => dialogs.dealCave(`#preset=${name}`)))}
      ${button("Draw one in the editor", () => dialogs.deal(`#editor=${game}`))}
      ${fileButton("Open a file…", ([file]) => dialogs.deal(file))}
    </div>
  </details>`;
}
