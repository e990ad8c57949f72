// What every dialog and form is made of.

import { button, el, loadStyle } from "../dom.js";

/** @import { Child } from "../dom.js" */

await loadStyle(new URL("dialogs.css", import.meta.url));

/**
 * Shows a modal dialog, which is gone from the page once it closes.
 * @param {string} title
 * @param {...Child} content
 */
export function showDialog(title, ...content) {
  const close = button("Close", () => dialog.close(), "quiet");
  const heading = el("div", { className: "row" }, el("h2", { className: "grow" }, title), close);
  const dialog = el(
    "dialog",
    { ariaLabel: title },
    el("div", { className: "stack" }, heading, ...content),
  );
  dialog.onclose = () => dialog.remove();
  document.querySelector("dialog")?.close();
  document.body.append(dialog);
  dialog.showModal();
  // On a short screen, focusing a button at the foot would scroll the title away.
  if (dialog.scrollTop > 0) close.focus();
  return dialog;
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control, className = "") {
  control.ariaLabel = label;
  return el("label", { className: `field ${className}` }, el("span", {}, label), control);
}

/**
 * @param {Record<string, string>} options The label of each value.
 * @param {string} [chosen]
 */
export function menu(options, chosen) {
  const entries = Object.entries(options);
  return el(
    "select",
    {},
    ...entries.map(([value, label]) => el("option", { value, selected: value === chosen }, label)),
  );
}

/** Where a form says what is wrong. */
export function problem() {
  return el("p", { className: "problem", role: "alert" });
}
