import { Cancelled } from "../background.js";
import { button, el, refusal } from "../dom.js";
import { dealForm } from "./deal-form.js";
import { problem, showDialog } from "./dialog.js";
import { fileButton, textOf } from "./files.js";

/** @import { Host } from "../app.js" */
/** @import { GameEntry } from "../pkg/wumpus.js" */

/**
 * @param {Host} host
 * @param {GameEntry} entry
 */
export function askForCave({ open, match: current }, entry) {
  const match = current?.view.game === entry.game ? current : undefined;
  const like = new URLSearchParams(match?.table.linkToAnother().slice(1));
  const players = new URLSearchParams([...like].filter(([key]) => key.startsWith("agent")));
  const form = dealForm(entry, like);
  const message = problem();
  const deal = el("button", { className: "main", autofocus: true }, "Deal");

  /** @param {string | Promise<string>} source */
  const start = async (source, name = "") => {
    message.textContent = "";
    deal.textContent = "Dealing…";
    try {
      await open(await source);
      dialog.close();
    } catch (error) {
      if (!(error instanceof Cancelled)) message.textContent = name + refusal(error);
    }
    deal.textContent = "Deal";
  };

  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    start(`#${form.settings()}&${players}`);
  };
  const dialog = showDialog(
    "New cave",
    el("form", { className: "stack", onsubmit }, form.element, message, deal),
    el(
      "div",
      { className: "row wrap divided" },
      match && button("Same cave again", () => start(`${match.table.caveLink()}&${players}`)),
      button("Set one up", () => start(`#editor=${entry.game}`)),
      ...entry.presets.map(({ name, title }) =>
        button(title, () => start(`#preset=${name}&${players}`)),
      ),
      fileButton("Open a file…", ([file]) => start(textOf(file), `${file.name}: `)),
    ),
  );
}
