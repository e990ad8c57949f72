export const UNLOADED =
  "a part of the game could not be loaded: check the connection, and try again";
export const FAULT =
  "the game met a fault of its own, which is no mistake of yours: please report it";

/** A job that was given up, for a newer one or on request. Nobody needs to be told. */
export class Cancelled extends Error {
  name = "Cancelled";
}

/**
 * Compares the error's name. `instanceof` would fail, as each bundle has its own copy of the class.
 * @param {unknown} error
 */
export function isCancelled(error) {
  return error instanceof Error && error.name === "Cancelled";
}

/**
 * An error's message, as a sentence.
 * @param {unknown} error
 */
export function cause(error) {
  const message = error instanceof Error ? error.message : String(error);
  return message.charAt(0).toUpperCase() + message.slice(1) + (/[.!?]$/.test(message) ? "" : ".");
}

/**
 * Whether the rules or a limit said no, so that trying again is no use.
 * @param {unknown} error
 * @returns {error is Error & import("../pkg/full.js").Refusal}
 */
export function isRefusal(error) {
  return error instanceof Error && "kind" in error;
}
