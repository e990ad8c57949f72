// The quiet row at the foot of the panels: sound, the presentation view and the theme.

import { byId } from "../dom.js";
import { store } from "../storage.js";

const root = document.documentElement;
const prefersLight = matchMedia("(prefers-color-scheme: light)");

/** Follows the system, until the player chooses. */
export function applyTheme(theme = store.get("theme")) {
  root.classList.toggle("light", theme === "light" || (theme !== "dark" && prefersLight.matches));
}
prefersLight.onchange = () => applyTheme();

/** @param {import("../match.js").Match} match */
export function mountSettings(match) {
  const names = /** @type {const} */ (["sound", "presenting"]);
  for (const name of names) byId(name).onclick = () => match.set(name, !match.settings[name]);
  byId("theme").onclick = () => {
    const theme = root.classList.contains("light") ? "dark" : "light";
    store.set("theme", theme);
    applyTheme(theme);
  };
  match.subscribe(() => {
    for (const name of names) byId(name).ariaPressed = String(match.settings[name]);
  });
}
