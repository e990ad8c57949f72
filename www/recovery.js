// A trap leaves a wasm instance unusable. The address holds the whole game, so the page starts
// again from it.

import { tabStore } from "./storage.js";

/** A second trap within this many milliseconds is shown, and not retried. */
const CALM = 10_000;

/** @param {(error: unknown) => void} giveUp */
export function recoverFromTraps(giveUp) {
  /** @param {unknown} error */
  const recover = (error) => {
    if (!(error instanceof WebAssembly.RuntimeError)) return;
    const isRepeat = Date.now() - Number(tabStore.get("trap") ?? 0) < CALM;
    if (isRepeat || !tabStore.set("trap", `${Date.now()}`)) giveUp(error);
    else location.reload();
  };
  addEventListener("error", (event) => recover(event.error));
  addEventListener("unhandledrejection", (event) => recover(event.reason));
}
