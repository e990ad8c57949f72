// The script of the manual's pages. It gives them the game's theme, and fills in the site's address.

import { BrowserStorage } from "./core/storage.js";
import { keepTheme } from "./core/theme.js";

const site = new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;
const PLACEHOLDER = "ADDRESS/";

keepTheme(new BrowserStorage(() => localStorage, window));

addEventListener("DOMContentLoaded", () => {
  for (const code of document.querySelectorAll("code"))
    code.textContent = code.textContent.replaceAll(PLACEHOLDER, site);
  for (const link of document.querySelectorAll("a"))
    if (link.download)
      link.href = link.href.replaceAll(encodeURIComponent(PLACEHOLDER), encodeURIComponent(site));
});
