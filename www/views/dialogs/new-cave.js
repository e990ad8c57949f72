import { html, nothing } from "lit-html";
import { entryOf, isPlaying } from "../../core/state.js";
import { dealFields } from "../deal-form.js";
import { button, fileButton } from "../parts.js";

/**
 * @param {import("../../core/state.js").State} state
 * @param {import("../../app.js").App} app
 * @param {import("../../core/dialogs.js").NewCave} dialog
 * @returns {import("./frame.js").Contents}
 */
export function newCaveDialog(state, { dialogs }, { values, isDealing, problem }) {
  const entry = entryOf(state);
  /** @param {Event} event */
  const onSubmit = (event) => {
    event.preventDefault();
    dialogs.dealAs(values);
  };
  const body = html`<form class="stack" novalidate @submit=${onSubmit}>
      ${dealFields(entry, values, dialogs.fillIn)}
      <button class="main" id="deal" autofocus>${isDealing ? "Dealing…" : "Deal"}</button>
      <p class="problem" role="alert" ?hidden=${!problem}>${problem}</p>
    </form>
    <div class="row wrap divided">
      ${isPlaying(state) ? button("Same cave again", () => dialogs.dealCave(state.about.caveLink)) : nothing}
      ${button("Set one up", () => dialogs.deal(`#editor=${entry.game}`))}
      ${entry.presets.map(({ name, title }) => button(title, () => dialogs.dealCave(`#preset=${name}`)))}
      ${fileButton("Open a file…", ([file]) => dialogs.deal(file))}
    </div>`;
  return { title: "New cave", body };
}
