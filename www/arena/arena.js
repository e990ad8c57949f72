// The arena: agents, the user's own among them, on the same caves.

import { download } from "../core/files.js";
import { entryOf } from "../core/state.js";
import { filePicker } from "../views/room-parts.js";
import { Arena } from "./actions.js";
import { CodeBox } from "./code-box.js";
import { TEMPLATES } from "./template.js";
import { arenaView } from "./view.js";

/** @import { App } from "../app.js" */
/** @import { Room } from "../core/rooms.js" */
/** @import { State } from "../core/state.js" */
/** @import { Errand } from "../views/room-parts.js" */

const HELP = {
  title: "The arena",
  guide: "agents.html",
  points: [
    "Every agent that you tick plays the same caves. The results say how sure each mean is, and link to the worst games.",
    "In every game but Chase, write an agent of your own in JavaScript. Its code stays in this browser, and has two seconds for each move.",
    "In Classic and Wumplus, with each action your agent may state beliefs: the squares that it holds to be safe, pits or wumpuses. The results say whether they followed from its percepts.",
    "Drop cave files or a folder of them to play those, or a .js file alone to load it as your agent.",
  ],
  keys: {
    "Tab, Shift+Tab": "Indent the code, or take an indent away",
    "Escape, then Tab": "Leave the code",
    "Ctrl+Z, Ctrl+Y": "Undo, redo",
  },
};

/**
 * @param {App} app
 * @returns {Room}
 */
export function createRoom(app) {
  const arena = new Arena(app);
  /** @type {Record<string, CodeBox>} Each agent has a box of its own, so that Undo never mixes them. */
  const boxes = {};
  const box = () => {
    boxes[arena.code.key] ??= new CodeBox(arena.state.code, (code, isPasted) =>
      arena.type(code, isPasted),
    );
    return boxes[arena.code.key];
  };
  const picker = filePicker(([file]) => app.attempt(() => arena.loadCode(file)));
  /** @type {Errand[]} */
  const forCode = [
    ["Open an agent…", () => picker.click()],
    ["Save your agent", () => download("agent.js", arena.state.code)],
    ["Reset the code", () => arena.replaceCode(TEMPLATES[arena.code.key], "This is the template.")],
  ];
  /** @param {State} state */
  const errands = (state) => (entryOf(state).takesGuests ? forCode : []);
  app.store.subscribe(({ arena: now }, { arena: before }) => {
    if (now === before) return;
    // The editor takes no change while it is reporting one.
    queueMicrotask(() => box().show(arena.state.code, arena.state.crash?.line));
    if (now?.turns !== before?.turns) document.querySelector(".arena .words")?.scrollTo(0, 0);
  });
  return {
    enter: (game) => arena.enter(game),
    view: (state) =>
      arenaView(state, arena, { box: box().element, picker, errands: errands(state) }, app),
    async accept({ files, text, target }) {
      const entry = entryOf(app.store.state);
      const isOnCode = target instanceof Element && target.closest(".workshop") !== null;
      if (files.length) await arena.takeFiles(entry, files, isOnCode);
      else if (text.includes("createAgent")) await arena.takeCode(text, "That is now your agent.");
      else await app.navigation.open(text);
    },
    // The form's fields have the browser's own Undo.
    command: (key) =>
      (key === "undo" || key === "redo") && box().hasFocus ? () => box()[key]() : undefined,
    menu: errands,
    help: HELP,
    work: () => arena.work(entryOf(app.store.state)),
  };
}
