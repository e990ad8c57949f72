import { byId } from "./dom.js";

/** @import { Match } from "./match.js" */
/** @import { Facing } from "./pkg/wumpus.js" */

/** @type {Record<string, [Facing, number, number] | undefined>} */
export const ARROWS = {
  ArrowUp: ["north", 0, 1],
  ArrowDown: ["south", 0, -1],
  ArrowLeft: ["west", -1, 0],
  ArrowRight: ["east", 1, 0],
};

/** @param {Match} match */
export function listenToKeys(match) {
  const board = byId("board");

  /** @type {Record<string, (() => void) | undefined>} */
  const commands = {
    n: () => match.step(),
    pagedown: () => match.step(),
    b: () => match.back(),
    backspace: () => match.back(),
    pageup: () => match.back(),
    k: () => match.toggle("knowledge"),
    escape: () => match.select(undefined),
    " ": () => match.play(["S"]),
  };
  for (const letter of "flrgsc") commands[letter] = () => match.play([letter]);

  /**
   * @param {number} dx
   * @param {number} dy
   */
  const moveSelection = (dx, dy) => {
    const { columns, rows, pieces } = match.view.board;
    const selected = match.table.selected();
    if (!selected) return match.select(pieces[0].square);
    const x = Math.min(Math.max(selected.x + dx, 1), columns.length);
    match.select({ x, y: Math.min(Math.max(selected.y + dy, 1), rows.length) });
  };

  addEventListener("keydown", (event) => {
    if (event.key === "Tab") board.classList.remove("pointed");
    if (byId("game").hidden || event.ctrlKey || event.metaKey || event.altKey) return;
    if (belongsToFocus(event)) return;
    const arrow = ARROWS[event.key];
    const command = commands[event.key.toLowerCase()];
    if (arrow && event.shiftKey) moveSelection(arrow[1], arrow[2]);
    else if (arrow) match.stepTowards(arrow[0]);
    else if (command) command();
    else return;
    event.preventDefault();
  });

  // After a click, Space should shoot, not press that button again.
  const returnFocus = () => {
    board.classList.add("pointed");
    board.focus({ preventScroll: true });
  };
  /** @param {MouseEvent} event */
  const onClick = ({ target, detail }) => {
    const control = target instanceof Element && target.closest("button, canvas, [type=range]");
    if (detail > 0 && control && control.closest("header, #game")) returnFocus();
  };
  addEventListener("click", onClick, { capture: true });
  addEventListener("change", ({ target }) => {
    if (target instanceof Element && target.matches("#game select:hover")) returnFocus();
  });
}

/** @param {KeyboardEvent} event */
function belongsToFocus({ target, key }) {
  if (document.querySelector("dialog[open]")) return true;
  if (!(target instanceof Element)) return false;
  if (target.matches("[type=range], .scrolls")) return key in ARROWS;
  return (
    target.matches("input, select, textarea") || (key === " " && target.matches("button, summary"))
  );
}
