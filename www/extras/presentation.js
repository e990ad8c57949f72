// The view for a projector: large type, and the true cave beside what is believed.

import { BoardCanvas } from "../board/canvas.js";
import { byId, el, loadStyle } from "../dom.js";

await loadStyle(new URL("presentation.css", import.meta.url));

/** @param {import("../match.js").Match} match */
export function mount(match) {
  const stage = el(
    "div",
    { className: "stage" },
    el("canvas", { role: "img", ariaLabel: "The true cave" }),
  );
  const truth = el("div", { className: "table truth" }, el("h2", {}, "The true cave"), stage);
  const board = new BoardCanvas(stage, {});
  byId("game").querySelector(".table")?.after(truth);

  match.subscribe((change) => {
    const { presenting } = match.settings;
    document.documentElement.classList.toggle("presenting", presenting);
    truth.hidden = !presenting || !match.view.hasSecrets;
    if (!truth.hidden)
      board.show(
        match.table.view(false, true).board,
        {},
        change,
        match.running ? match.pace : undefined,
      );
  });
}
