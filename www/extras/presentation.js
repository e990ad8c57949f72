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
  const glance = el("div", { className: "glance" }, el("h2", {}, "The true cave"));
  const truth = el("div", { className: "truth", hidden: true }, stage, glance);
  const [status, advice] = [byId("status-card"), byId("advice-card")];
  const panels = status.parentElement;
  const board = new BoardCanvas(stage, {});
  byId("game").querySelector(".table")?.after(truth);

  match.subscribe((change) => {
    const { presenting } = match.settings;
    document.documentElement.classList.toggle("presenting", presenting);
    const showsTruth = presenting && match.view.hasSecrets;
    // The score and the next move stay in sight, whatever the other cards scroll to.
    if (showsTruth && truth.hidden) glance.append(status, advice);
    else if (!showsTruth && !truth.hidden) {
      panels?.prepend(status);
      byId("message-card").after(advice);
    }
    truth.hidden = !showsTruth;
    if (showsTruth)
      board.show(
        match.table.view(false, true).board,
        {},
        change,
        match.running ? match.pace : undefined,
      );
  });
}
