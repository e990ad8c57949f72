// The puzzles: the room, with its list and its board.

import { nothing } from "lit-html";
import { button } from "../views/parts.js";
import { Puzzles } from "./actions.js";
import { commandOf, createBoard } from "./board.js";
import { keepInSight } from "./in-sight.js";
import { listView } from "./list-view.js";
import { tableView } from "./table-view.js";

/** @import { App } from "../app.js" */
/** @import { Room } from "../core/rooms.js" */

const HELP = {
  title: "Puzzles",
  guide: "puzzles.html",
  points: [
    "A blue breeze means a pit on one of the four squares beside it, and a green stench a wumpus. A wumpus may hang over a pit, and its stench stays after it dies.",
    "The explorer walks all the obvious ground itself. When it stops, tap a dark square that you can prove safe, or shoot a wumpus whose square you can prove.",
    "Anything else is a slip, even if it would have been lucky. Nobody dies: you are shown a cave in which you were wrong.",
    "Your first slip or hint costs a star, and your third another. In the campaign, playing a cave again can win them back.",
    "In the last chapter, a pink moo means the supmuw on one of the eight squares around. Beside the wumpus it eats you. Anywhere else it is a friend, and in a pit it catches you.",
  ],
  keys: {
    "Tap, or arrows and Enter": "Claim that a dark square is safe",
    "Tap a lit square": "See what its warnings rule out",
    "Shoot and a tap, or S": "Claim that a wumpus is there",
    "Flick down, or P": "Mark a pit",
    "Flick up, or W": "Mark a wumpus",
    "Long press, right click": "The next mark",
    "H, B": "A hint; take a claim back",
    N: "A lesson’s next line",
  },
};

/**
 * @param {App} app
 * @returns {Room}
 */
export function createRoom(app) {
  const puzzles = new Puzzles(app);
  const canvas = createBoard(app, puzzles);
  keepInSight(app, canvas);
  return {
    enter: (_, address) => puzzles.enter(address),
    view: (state) =>
      puzzles.state.asked ? tableView(state, puzzles, canvas, app) : listView(state, puzzles, app),
    header() {
      const { table } = puzzles.state;
      return table
        ? button("Share", () => app.dialogs.shareCave(`#puzzle=${table.name}`))
        : nothing;
    },
    menu: () =>
      puzzles.state.table
        ? [
            puzzles.state.table.view.isInCampaign && [
              "Read the lesson",
              () => puzzles.readLesson(),
            ],
            ["Restart", () => puzzles.request({ to: "restart" })],
            !puzzles.state.table.view.ending && ["Reveal", () => puzzles.spoil("reveal")],
            ["Open as a game", () => puzzles.spoil("asGame")],
          ]
        : [],
    async accept({ files: [file], text }) {
      await (file ? puzzles.load(file) : app.navigation.open(text));
    },
    command: (key) => commandOf(puzzles, canvas, key),
    help: HELP,
    work: () => [puzzles.work],
    board: () => puzzles.state.table?.view.board,
  };
}
