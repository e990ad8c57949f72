import { UNLOADED } from "./errors.js";

/**
 * The address of a file that the build has made.
 * @param {string} name
 */
export const built = (name) => new URL(`pkg/${name}`, document.baseURI).href;

/**
 * The small wasm's bytes, or nothing if they do not come. Two bundles ask for them, and whichever
 * runs first leaves the promise on the window.
 * @returns {Promise<ArrayBuffer | undefined>}
 */
export function smallWasm() {
  const shared = /** @type {{smallWasm?: ReturnType<typeof smallWasm>}} */ (self);
  shared.smallWasm ??= fetch(built("wumpus_bg.wasm"))
    .then((response) => response.arrayBuffer())
    .catch(() => undefined);
  return shared.smallWasm;
}

let failures = 0;

/**
 * Imports a bundle that the first screen does without.
 * @param {string} name
 */
export async function fetchBundle(name) {
  try {
    // A browser remembers a failed import, so another try needs another address.
    return await import(built(`${name}.js${failures ? `?try=${failures}` : ""}`));
  } catch {
    failures++;
    throw new Error(UNLOADED);
  }
}
