import { button, download, el, toast } from "../dom.js";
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
    ),
  );
  choices[0].click();
}

/**
 * Copies a few words and a link, or else shows them to be copied.
 * @param {string} words
 * @param {string} fragment
 */
export async function shareText(words, fragment) {
  const value = `${words}\n${urlOf(fragment)}`;
  try {
    await navigator.clipboard.writeText(value);
    toast(`Copied: ${words}`);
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
