// What lasts from game to game: the theme, the sound, and how the screen is laid out.

import { isShowable } from "./state.js";

/** A phone, upright or on its side. The style sheets go by the class `narrow` that this sets. */
const NARROW = "(max-width: 760px), (max-height: 500px)";

/**
 * @param {import("./state.js").PageStore} store
 * @param {import("./storage.js").BrowserStorage} storage
 */
export function keepSettings(store, storage) {
  const { classList } = document.documentElement;
  const [prefersLight, narrow] = [matchMedia("(prefers-color-scheme: light)"), matchMedia(NARROW)];

  /** It follows the system, until the player chooses. */
  const applyTheme = () => {
    const theme = storage.get("theme");
    classList.toggle("light", theme === "light" || (theme !== "dark" && prefersLight.matches));
  };
  prefersLight.onchange = applyTheme;
  storage.watch("theme", applyTheme);
  applyTheme();

  store.subscribe(() => {
    const { isNarrow, frame } = store.state;
    classList.toggle("narrow", isNarrow);
    classList.toggle("presenting", frame === "present" && isShowable(store.state));
  });
  narrow.onchange = () => store.update({ isNarrow: narrow.matches });
  const view = new URLSearchParams(location.search).get("view");
  store.update({
    isNarrow: narrow.matches,
    frame: view === "present" || view === "embed" ? view : undefined,
  });

  return {
    switchTheme() {
      storage.set("theme", classList.contains("light") ? "dark" : "light");
      applyTheme();
    },
    toggleSound: () => store.update({ sound: !store.state.sound }),
    togglePad: () => store.update({ showsPad: !store.state.showsPad }),
  };
}
