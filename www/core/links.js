// The links that the page hands out.

import { writeLook } from "./look.js";

/** @param {string} fragment */
export function urlOf(fragment) {
  // Markdown and chat programs leave these signs out of a link if they end it.
  const whole = fragment.replace(/[_*.]$/, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
  return new URL(whole, location.origin + location.pathname).href;
}

/**
 * The position with its overlays and question. The pencil and the guide are the player's own.
 * @param {import("./state.js").Playing} state
 */
export function sharedLink({ snapshot, look }) {
  return snapshot.link + writeLook({ ...look, pencil: false, guide: false });
}

/**
 * What to add to a link to seat these players.
 * @param {(string | undefined)[]} seats The agent in each seat, or undefined for a person.
 */
export function seatKeys(seats) {
  return seats.map((agent, seat) => `&agent${seat ? 2 : ""}=${agent ?? "person"}`).join("");
}

/**
 * The HTML that shows a link inside a course's page.
 * @param {string} fragment
 */
export function iframeOf(fragment) {
  const source = urlOf(`?view=embed${fragment}`);
  return `<iframe src="${source}" title="Wumpus World" width="100%" height="680" allow="clipboard-write"></iframe>`;
}

/** It is short enough to read out to a class. */
export function freshSeed() {
  return Math.floor(Math.random() * 1e9);
}
