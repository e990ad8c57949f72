// The first screen's cost is mostly in doing things for the first time: finding fonts, preparing
// templates, starting the canvas. So they are done once, unseen, while the wasm is on its way.

import { render } from "lit-html";
import { boardPicture } from "../board/picture.js";
import { pageView } from "./page.js";

const words = { lead: "A", rest: "a" };
const status = { score: "0", standing: ["a"], percepts: [{ percept: "a" }] };
const view = { status, message: words, briefing: "a", log: [], knowledge: {} };
const exit = { ground: "lit", figures: [{ art: "exit" }], caption: "exit", notes: [] };

/** Only as much of a game as the views read. */
const STAND_IN = /** @type {any} */ ({
  place: "game",
  catalogue: [{ game: "classic", title: "A" }],
  about: {},
  look: { guide: true },
  snapshot: { view, seats: [null], offers: {}, lesson: { words } },
  board: { columns: [1], rows: [1], tiles: [exit], cells: [0] },
});

/** @param {import("../app.js").App} app */
export function rehearse(app) {
  const stage = document.body.appendChild(document.createElement("div"));
  render(pageView({ ...app.store.state, ...STAND_IN }, app), stage);
  stage.getBoundingClientRect();
  stage.remove();
  boardPicture(STAND_IN.board, "");
}
