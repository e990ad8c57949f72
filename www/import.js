// Opens a cave that is dropped or pasted anywhere on the page.

import { attempt } from "./dom.js";

/** @param {import("./app.js").Host} host */
export function acceptCaves(host) {
  /** @param {Event} event */
  const isForAField = ({ target }) =>
    target instanceof Element && target.matches("input, textarea");

  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  const take = (event, data) => {
    const [file, text] = [data?.files[0], data?.getData("text")];
    if (file ? event.type === "paste" && isForAField(event) : !text || isForAField(event)) return;
    event.preventDefault();
    document.querySelector("dialog")?.close();
    attempt(async () =>
      host.open(file ? await (await import("./dialogs/files.js")).textOf(file) : (text ?? "")),
    );
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("paste", (event) => take(event, event.clipboardData));
}
