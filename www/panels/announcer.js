// Tells a screen reader each step, and each square that is selected.

import { byId } from "../dom.js";

/** @import { Match } from "../match.js" */
/** @import { Board, Square } from "../pkg/wumpus.js" */

/** @param {Match} match */
export function mountAnnouncer(match) {
  let described = "";
  match.subscribeText((change) => {
    const { view } = match;
    const advice = match.watching ? match.adviser.advice : undefined;
    const selected = match.table.selected();
    const square = selected ? describeSquare(view.board, selected) : "";
    if (change !== "looked") {
      const { lead, rest } = advice?.reason ?? view.message;
      const last = view.log[0];
      const step = last ? `${last.deed}. ${last.percepts}. Score ${view.status.score}. ` : "";
      byId("announcer").textContent = `${step}${advice ? "Next: " : ""}${lead}${rest}`;
    } else if (square !== described) {
      byId("announcer").textContent = square;
    }
    described = square;
  });
}

/**
 * @param {Board} board
 * @param {Square} square
 */
export function describeSquare({ columns, rows, tiles, cells, pieces }, { x, y }) {
  const here = pieces.filter(({ square }) => square.x === x && square.y === y);
  const who = here.map(({ art, badge, facing }) => {
    const name = /wumpus/i.test(art) ? "the wumpus" : `player ${badge ?? ""}`.trim();
    return facing ? `${name} facing ${facing}` : name;
  });
  const tile = tiles[cells[(y - 1) * columns.length + x - 1]];
  return `${columns[x - 1]},${rows[y - 1]}: ${[...who, tile.description].join(", ")}.`;
}
