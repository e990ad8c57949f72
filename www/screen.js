// Ties the match to the board, the controls and the panels.

import { BoardCanvas } from "./board/canvas.js";
import { byId, cause, toast } from "./dom.js";
import { listenToKeys } from "./keys.js";
import { mountAnnouncer } from "./panels/announcer.js";
import { mountControls } from "./panels/controls.js";
import { mountKnowledge } from "./panels/knowledge.js";
import { mountStory } from "./panels/story.js";

/** @import { Match } from "./match.js" */
/** @import { Square } from "./pkg/wumpus.js" */

/** @param {Match} match */
export function mountScreen(match) {
  /** @param {Square} square */
  const select = (square) => {
    const selected = match.table.selected();
    match.select(selected?.x === square.x && selected.y === square.y ? undefined : square);
  };

  /** @param {Square} square */
  const tap = (square) => {
    if (match.watching || match.over) return select(square);
    try {
      if (match.walkTo(square))
        toast("The walk stops beside that square. Tap it again to step in.");
    } catch (error) {
      toast(cause(error));
    }
  };

  const board = new BoardCanvas(byId("stage"), { tap, hold: select });
  match.subscribe((change) => {
    const marks = { path: match.advice?.path ?? [], selected: match.table.selected() };
    board.show(match.view.board, marks, change, match.running ? match.pace : undefined);
  });
  mountControls(match);
  mountStory(match);
  mountKnowledge(match);
  mountAnnouncer(match);
  listenToKeys(match);
}
