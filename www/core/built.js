import { UNLOADED } from "./errors.js";

/**
 * The address of a file that the build has made.
 * @param {string} name
 */
export const built = (name) => new URL(`pkg/${name}`, document.baseURI).href;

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
