import { showDialog } from "../dialogs/dialog.js";
import { attempt, button, download, el } from "../dom.js";
import "./card.js";

/** @param {import("../match.js").Match} match */
export async function showSentences(match) {
  const link = match.table.link();
  const sentences = await match.adviser.study.run("sentences", [link]);
  const save = async () =>
    download("knowledge.cnf", await match.adviser.study.run("dimacs", [link]));
  showDialog(
    "The knowledge base",
    el("pre", { className: "listing", tabIndex: 0 }, sentences.join("\n")),
    el(
      "div",
      { className: "row" },
      button("Save as DIMACS", () => attempt(save)),
    ),
  ).classList.add("roomy");
}
