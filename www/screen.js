// Ties the match to the board, the controls and the panels.

import { BoardCanvas } from "./board/canvas.js";
import { attempt, byId, toast } from "./dom.js";
import { listenToKeys } from "./keys.js";
import { mountAdvice } from "./panels/advice.js";
import { mountAnnouncer } from "./panels/announcer.js";
import { mountControls } from "./panels/controls.js";
import { mountKnowledge } from "./panels/knowledge.js";
import { mountSettings } from "./panels/settings.js";
import { mountStory } from "./panels/story.js";
import { Pencil } from "./pencil.js";

/** @import { Match } from "./match.js" */
/** @import { Square } from "./pkg/wumpus.js" */
/** @typedef {Pick<BoardCanvas, "mark" | "picture">} Screen What the rest of the page may do with the board. */
/** @typedef {{mount: (match: Match, screen: Screen) => void}} Card */

/** @type {[(match: Match) => unknown, () => Promise<Card>][]} Each is loaded when first wanted. */
const CARDS = [
  [(match) => match.formula || match.table.selected(), () => import("./study/why.js")],
  [(match) => match.overlays.odds, () => import("./study/odds.js")],
  [(match) => match.hints, () => import("./study/hint.js")],
  [(match) => match.overlays.review, () => import("./study/review.js")],
  [(match) => match.settings.sound, () => import("./extras/sound.js")],
  [(match) => match.settings.presenting, () => import("./extras/presentation.js")],
];

/** @param {Match} match */
export function mountScreen(match) {
  /** @param {Square} square */
  const select = (square) => {
    const selected = match.table.selected();
    match.select(selected?.x === square.x && selected.y === square.y ? undefined : square);
  };

  /** @param {Square} square */
  const walkTo = (square) =>
    match.walkTo(square, () =>
      toast("The walk stops beside that square. Tap it again to step in."),
    );

  /** @param {Square} square */
  const note = (square) => {
    byId("announcer").textContent = `Pencil: ${pencil.cycle(square) ?? "no mark"}`;
    board.mark({ notes: pencil.marks });
  };

  /** @param {Square} square */
  const tap = (square) => {
    if (match.watching || match.over) return select(square);
    attempt(() => (match.overlays.pencil ? note : walkTo)(square));
  };

  const board = new BoardCanvas(byId("stage"), { tap, hold: select });
  const waiting = new Set(CARDS);
  let pencil = new Pencil("");
  match.subscribe((change) => {
    const { path = [], labels = [] } = (match.watching && match.adviser.advice) || {};
    if (change === "opened") pencil = new Pencil(match.table.caveLink());
    const marks = {
      path,
      labels,
      notes: match.watching ? [] : pencil.marks,
      selected: match.table.selected(),
    };
    board.show(match.view.board, marks, change, match.running ? match.pace : undefined);
    for (const card of waiting) {
      const [isWanted, load] = card;
      if (isWanted(match) && waiting.delete(card))
        attempt(async () => (await load()).mount(match, board));
    }
  });
  mountControls(match);
  mountStory(match);
  mountAdvice(match);
  mountKnowledge(match);
  mountSettings(match);
  mountAnnouncer(match);
  listenToKeys(match, { walkTo, note });
  return board;
}
