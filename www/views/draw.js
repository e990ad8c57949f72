// Draws the page from the state, and does what a view cannot say: dialogs, focus and scrolling.

import { render } from "lit-html";
import { pageView } from "./page.js";
import { despiteTranslation } from "./translation.js";

/** @import { App } from "../app.js" */
/** @import { State } from "../core/state.js" */

/**
 * In a run at full speed, the page's text is redrawn only once in this many moves. Nobody could
 * read it faster, and laying it out would cost frames.
 */
const TEXT_EVERY = 10;

/** @param {App} app */
export function keepDrawing(app) {
  const root = /** @type {HTMLElement} */ (document.getElementById("page"));
  root.replaceChildren();
  const safely = despiteTranslation(root);
  let [drawn, isDue] = [app.store.state, false];

  const draw = () => {
    const [{ state }, before] = [app.store, drawn];
    isDue = false;
    if (isPassing(state, before)) return;
    drawn = state;
    // Closing it, and not just removing it, gives the focus back.
    if (state.dialog?.name !== before.dialog?.name) root.querySelector("dialog")?.close();
    const focused = document.activeElement;
    const hadFocus = root.contains(focused);
    safely(() => render(pageView(state, app), root));
    // A topic that changes its place in the card loses the focus. On a phone it should, since the
    // keyboard would hide the answer.
    if (
      focused instanceof HTMLElement &&
      document.activeElement === document.body &&
      !state.isNarrow
    )
      focused.focus({ preventScroll: true });
    showDialog(root.querySelector("dialog"));
    if (
      state.dialog?.name === "share" &&
      state.dialog.isCopied === false &&
      (state.dialog !== before.dialog || state.dialogViews !== before.dialogViews)
    )
      root.querySelector("dialog")?.querySelector("input")?.focus();
    if (problemOf(state) !== problemOf(before))
      root.querySelector("dialog [role=alert]")?.scrollIntoView({ block: "nearest" });
    const isNewGame = state.about !== before.about && before.about;
    const hasLostFocus = hadFocus && document.activeElement === document.body;
    if (
      state.place === "game" &&
      !state.dialog &&
      (isNewGame || hasLostFocus) &&
      document.hasFocus()
    )
      app.table.focus();
    // What was just asked for is at the top of the card.
    if (isNewGame || state.asked !== before.asked) root.querySelector(".words")?.scrollTo(0, 0);
  };

  draw();
  app.store.subscribe(() => {
    if (!isDue) queueMicrotask(draw);
    isDue = true;
  });
}

/**
 * Whether this is a move of a run at full speed that the text may leave out.
 * @param {State} state
 * @param {State} before
 */
function isPassing(state, before) {
  const isHurried = [state, before].every(({ mode, pace }) => mode === "running" && pace === 0);
  const hasNews =
    state.jobs.advice?.isSlow || state.isHeldUp || before.isHeldUp || state.toast !== before.toast;
  return isHurried && !hasNews && (state.snapshot?.view.at ?? 0) % TEXT_EVERY > 0;
}

/** @param {HTMLDialogElement | null} dialog */
function showDialog(dialog) {
  if (!dialog || dialog.open) return;
  dialog.showModal();
  // On a short screen, focusing a button at the foot would scroll the title away.
  if (dialog.scrollTop > 0) dialog.querySelector("button")?.focus();
}

/** @param {State} state */
const problemOf = ({ dialog }) => dialog?.name === "new-cave" && dialog.problem;
