import { fileButton, textOf } from "../dialogs/files.js";
import { button, cause, el, fill, refusal } from "../dom.js";
import { PageGame } from "../pkg/wumpus.js";

/** @import { GameEntry } from "../pkg/wumpus.js" */

/**
 * The user's cave files, which take the place of dealt caves. A bad one is named and left out.
 * @param {GameEntry} entry
 */
export function caveFiles(entry) {
  /** @type {string[]} */
  let list = [];
  const notes = el("ul", { className: "small", ariaLive: "polite" });
  /** @param {File[]} files */
  const choose = async (files) => {
    const lines = [];
    list = [];
    for (const file of files) {
      try {
        const table = new PageGame(await textOf(file), 0);
        const [game, link, warnings] = [table.game(), table.caveLink(), table.warnings()];
        table.free();
        if (game !== entry.game) throw new Error(`it is a cave of ${game}`);
        list.push(file.name, link);
        lines.push(...warnings.map((warning) => `${file.name}: ${cause(warning)}`));
      } catch (error) {
        lines.push(`${file.name} is left out. ${refusal(error)}`);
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
