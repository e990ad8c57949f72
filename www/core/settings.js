// What lasts from game to game: the theme, the sound, and how the screen is laid out.

import { isShowable } from "./state.js";
import { keepTheme } from "./theme.js";

/** A phone, upright or on its side. The style sheets go by the class `narrow` that this sets. */
const NARROW = "(max-width: 760px), (max-height: 500px)";

/**
 * @param {import("./state.js").PageStore} store
 * @param {import("./storage.js").BrowserStorage} storage
 */
export function keepSettings(store, storage) {
  const { classList } = document.documentElement;
  const [switchTheme, narrow] = [keepTheme(storage), matchMedia(NARROW)];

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
    switchTheme,
    toggleSound: () => store.update({ sound: !store.state.sound }),
    togglePad: () => store.update({ showsPad: !store.state.showsPad }),
  };
}
