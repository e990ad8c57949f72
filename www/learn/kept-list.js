// A list of kept sets or papers to choose from.

import { html, nothing } from "lit-html";
import { button } from "../views/parts.js";

/**
 * @param {import("../core/earlier.js").StoredVersion[]} versions
 * @param {import("./actions.js").Learn} learn
 * @param {import("../app.js").App} app
 */
export function keptList(versions, { work }, app) {
  const buttons = versions.map(({ text, title, time }) => {
    const when = new Date(time).toLocaleString("en-GB", {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const open = () => app.attempt(() => work.bringBack(text));
    return button(html`${title} <span class="dim">· ${when}</span>`, open, {
      isPressed: text === work.present(),
    });
  });
  return buttons.length ? html`<div class="choices kept">${buttons}</div>` : nothing;
}
