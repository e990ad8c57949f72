// The first screen's cost is mostly in doing things for the first time: finding fonts, preparing
// templates, starting the canvas. So they are done once, unseen, while the wasm is on its way.

import { render } from "lit-html";
import { BoardCanvas } from "../board/canvas.js";
import { pageView } from "./page.js";

const words = { lead: "A", rest: "a" };
const status = { score: "0", standing: [{ pose: "a", rest: "a" }], percepts: [{ percept: "a" }] };
const view = { status, message: words, briefing: "a", log: [], knowledge: {} };
const exit = { ground: "lit", figures: [{ art: "exit" }], caption: "exit", notes: [] };
const dark = { ground: "dark", figures: [], caption: "", notes: [] };
const hero = { art: "hero", square: { x: 1, y: 1 }, facing: "east", outcome: "playing" };
const sides = [1, 2, 3, 4];

/** Only as much of a game as the views read. */
const STAND_IN = /** @type {any} */ ({
  place: "game",
  catalogue: [{ game: "classic", title: "A", moves: "actions" }],
  about: {},
  look: { guide: true },
  snapshot: { view, seats: [null], offers: {}, tip: { words } },
  board: {
    columns: sides,
    rows: sides,
    tiles: [exit, dark],
    cells: [0, ...Array(15).fill(1)],
    pieces: [hero],
  },
});

/** @param {import("../app.js").App} app */
export function rehearse(app) {
  const page = document.body.appendChild(document.createElement("div"));
  render(pageView({ ...app.store.state, ...STAND_IN }, app), page);
  const { clientWidth, clientHeight } = app.table.canvas;
  const canvas = document.createElement("canvas");
  canvas.style.cssText = `position:fixed;visibility:hidden;font-size:1rem;width:${clientWidth}px;height:${clientHeight}px`;
  page.replaceWith(canvas);
  new BoardCanvas(canvas).show(STAND_IN.board, { hinted: hero.square }, "opened");
  requestAnimationFrame(() => canvas.remove());
}
