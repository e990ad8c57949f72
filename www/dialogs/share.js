import { button, download, el, toast } from "../dom.js";
import { showDialog } from "./dialog.js";

/** @import { PageGame } from "../pkg/wumpus.js" */

/**
 * Copies a link to the game so far, and offers the cave alone.
 * @param {PageGame} table
 * @param {import("../screen.js").Screen} [screen] Without it there is only a cave to share.
 */
export function share(table, screen) {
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
  ].slice(screen ? 0 : 1);

  showDialog(
    "Share",
    el("div", { className: "row wrap" }, ...choices),
    link,
    status,
    el(
      "div",
      { className: "row wrap divided" },
      button("Save the cave file", () => download("wumpus.cave", file)),
      screen &&
        button("Save a picture", () =>
          screen.picture().toBlob((blob) => blob && download("wumpus.png", blob)),
        ),
      screen &&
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
