import { button, byId, download, el, toast } from "../dom.js";
import { showDialog } from "./dialog.js";

/** @import { Table } from "../pkg/wumpus.js" */

/**
 * Copies a link to the game so far, and offers the cave alone.
 * @param {Table} table
 * @param {boolean} [played] Whether there is a game to share, and not only a cave.
 */
export function share(table, played = true) {
  const link = el("input", { readOnly: true, ariaLabel: "Link", onfocus: () => link.select() });
  const status = el("p", { className: "dim", role: "status" });
  const file = table.caveFile();

  /**
   * @param {string} label
   * @param {string} fragment
   * @param {string} opens
   */
  const choice = (label, fragment, opens) => {
    const control = button(label, async () => {
      for (const other of choices) other.ariaPressed = String(other === control);
      link.value = urlOf(fragment);
      try {
        await navigator.clipboard.writeText(link.value);
        status.textContent = `Copied. The link opens ${opens}.`;
      } catch {
        status.textContent = `Copy the link above. It opens ${opens}.`;
        link.focus();
      }
    });
    return control;
  };
  const choices = [
    choice("The game so far", table.link(), "this very position"),
    choice("The cave alone", table.caveLink(), "this cave, from the start"),
  ].slice(played ? 0 : 1);

  showDialog(
    "Share",
    el("div", { className: "row wrap" }, ...choices),
    link,
    status,
    el(
      "div",
      { className: "row wrap divided" },
      button("Save the cave file", () => download("wumpus.cave", file)),
      played && button("Save a picture", savePicture),
      played &&
        button("Embed", () =>
          shareText(
            `<iframe src="${urlOf(`?view=embed${table.link()}`)}" title="Wumpus World" width="100%" height="680"></iframe>`,
          ),
        ),
    ),
  );
  choices[0].click();
}

/**
 * Copies the text, or else shows it to be copied.
 * @param {string} value
 */
export async function shareText(value) {
  try {
    await navigator.clipboard.writeText(value);
    document.querySelector("dialog")?.close();
    toast("Copied, ready to paste.");
  } catch {
    showDialog(
      "Copy this",
      el("textarea", { value, rows: 4, readOnly: true, ariaLabel: "Text to copy" }),
    );
  }
}

/** @param {string} fragment */
export function urlOf(fragment) {
  return new URL(fragment, location.origin + location.pathname).href;
}

/** The board as it is shown, on the page's background. */
function savePicture() {
  const board = byId("board", HTMLCanvasElement);
  const picture = el("canvas", { width: board.width, height: board.height });
  const context = /** @type {CanvasRenderingContext2D} */ (picture.getContext("2d"));
  context.fillStyle = getComputedStyle(document.body).backgroundColor;
  context.fillRect(0, 0, board.width, board.height);
  context.drawImage(board, 0, 0);
  picture.toBlob((blob) => blob && download("wumpus.png", blob));
}
