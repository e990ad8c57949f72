// Passing words to the person: a toast goes by itself. Both it and a warning have the card's last line.

import { cause, isCancelled } from "./errors.js";

/**
 * @param {import("./state.js").PageStore} store
 * @param {import("./clock.js").Clock} clock
 */
export function noticesOf(store, clock) {
  let stopWaiting = () => {};
  let stopWarning = () => {};

  /**
   * @param {string} text
   * @param {() => unknown} [bringBack] With this, the toast has a button, and stays longer.
   */
  const toast = (text, bringBack) => {
    stopWaiting();
    store.update({ toast: text, bringBack });
    if (text)
      stopWaiting = clock.after((bringBack ? 5000 : 2500) + 40 * text.length, () => toast(""));
  };

  /** @param {unknown} error */
  const fail = (error) => {
    if (!isCancelled(error)) toast(cause(error));
  };

  /**
   * Does what a person asked for, and tells them if it could not be done.
   * @param {() => unknown} action
   */
  const attempt = async (action) => {
    if (store.state.toast) toast("");
    try {
      await action();
    } catch (error) {
      fail(error);
    }
  };

  const dismissWarning = () => store.update({ warning: undefined });

  /** @param {string} warning It stays far longer than a toast, and the next action leaves it. */
  const warn = (warning) => {
    store.update({ warning });
    stopWarning();
    stopWarning = clock.after(20_000, dismissWarning);
  };

  return { toast, fail, attempt, warn, dismissWarning };
}
