// The theme, which the game and the manual share. It follows the system, until the player chooses.

/**
 * @param {import("./storage.js").BrowserStorage} storage
 * @returns {() => void} It switches to the other theme.
 */
export function keepTheme(storage) {
  const { classList } = document.documentElement;
  const prefersLight = matchMedia("(prefers-color-scheme: light)");
  const apply = () => {
    const theme = storage.get("theme");
    classList.toggle("light", theme === "light" || (theme !== "dark" && prefersLight.matches));
  };
  prefersLight.onchange = apply;
  storage.watch("theme", apply);
  apply();
  return () => {
    storage.set("theme", classList.contains("light") ? "dark" : "light");
    apply();
  };
}
