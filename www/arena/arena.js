// The arena: agents, the user's own among them, on the same caves.

import { html, nothing } from "lit-html";
import { entryOf } from "../core/state.js";
import { Arena } from "./actions.js";
import { CodeBox } from "./code-box.js";
import { contestForm } from "./form.js";
import { resultsCard } from "./results.js";
import { workshop } from "./workshop.js";

/** @import { App } from "../app.js" */
/** @import { Room } from "../core/rooms.js" */

const HELP = {
  title: "The arena",
  points: [
    "Every agent that you tick plays the same caves. The results say how sure each mean is, and link to the worst games.",
    "In Classic and Wumplus, write an agent of your own in JavaScript. Its code stays in this browser, and has two seconds for each move.",
    "With each action your agent may state beliefs: the squares that it holds to be safe, pits or wumpuses. The results say whether they followed from its percepts.",
    "Drop cave files or a folder of them to play those, or a .js file alone to load it as your agent.",
  ],
  keys: {},
};

/**
 * @param {App} app
 * @returns {Room}
 */
export function createRoom(app) {
  const arena = new Arena(app);
  const box = new CodeBox((code, isPasted) => arena.type(code, isPasted));
  const showCode = () => box.show(arena.state.code, arena.state.crash?.line);
  // The editor takes no change while it is reporting one.
  app.store.subscribe((state, before) => state.arena !== before.arena && queueMicrotask(showCode));
  showCode();
  return {
    enter() {},
    view(state) {
      const entry = entryOf(state);
      return html`<div class="arena">
        ${contestForm(state, entry, arena, app)} ${resultsCard(state, entry, arena, app)}
        ${entry.isExplored ? workshop(state, entry, arena, box.element, app) : nothing}
      </div>`;
    },
    async accept({ files, text, target }) {
      const entry = entryOf(app.store.state);
      const isOnCode = target instanceof Element && target.closest(".workshop") !== null;
      if (files.length) await arena.takeFiles(entry, files, isOnCode);
      else if (text.includes("createAgent")) arena.replaceCode(text, "That is now your agent.");
      else await app.navigation.open(text);
    },
    help: HELP,
    work: () => arena.work(entryOf(app.store.state)),
  };
}
