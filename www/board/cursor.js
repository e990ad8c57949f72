// Moving over a board without seeing or pointing: by arrow keys, and in words.

/** @import { Board, Facing, Square } from "../pkg/wumpus.js" */

/** @type {Record<string, [Facing, number, number] | undefined>} */
export const ARROWS = {
  ArrowUp: ["north", 0, 1],
  ArrowDown: ["south", 0, -1],
  ArrowLeft: ["west", -1, 0],
  ArrowRight: ["east", 1, 0],
};

/**
 * Where an arrow key takes a cursor, if the key is one.
 * @param {Board} board
 * @param {Square} from
 * @param {string} key
 */
export function neighbour({ columns, rows }, from, key) {
  const [, dx, dy] = ARROWS[key] ?? [];
  if (dx === undefined || dy === undefined) return undefined;
  return {
    x: Math.min(Math.max(from.x + dx, 1), columns.length),
    y: Math.min(Math.max(from.y + dy, 1), rows.length),
  };
}

/**
 * @param {Board} board
 * @param {Square} square
 */
export function tileAt({ columns, tiles, cells }, { x, y }) {
  return tiles[cells[(y - 1) * columns.length + x - 1]];
}

/**
 * @param {Board} board
 * @param {Square} square
 */
export function describeSquare(board, { x, y }) {
  const { columns, rows, pieces } = board;
  const here = pieces.filter(({ square }) => square.x === x && square.y === y);
  const who = here.map(({ art, badge, facing }) => {
    const name = /wumpus/i.test(art) ? "the wumpus" : `player ${badge ?? ""}`.trim();
    return facing ? `${name} facing ${facing}` : name;
  });
  const tile = tileAt(board, { x, y });
  return `${columns[x - 1]},${rows[y - 1]}: ${[...who, tile.description].join(", ")}.`;
}
