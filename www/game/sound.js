// Sounds each new percept, a death and a win.

import { fetchBundle } from "../core/built.js";

/** @import { PageStore } from "../core/state.js" */
/** @import { Snapshot } from "../pkg/wumpus.js" */

/** @param {PageStore} store */
export function keepSounding(store) {
  /** @type {AudioContext | undefined} */
  let audio;
  /** @type {Promise<typeof import("./synthesiser.js") | undefined> | undefined} */
  let synthesiser;
  store.subscribe(({ sound, snapshot, change }, before) => {
    if (!sound) return;
    // Browsers let audio start only during a click, such as the one that turned it on.
    audio ??= new AudioContext();
    synthesiser ??= fetchBundle("synthesiser").catch(() => {
      synthesiser = undefined;
    });
    const output = audio;
    if (change !== "moved" || !snapshot || !before.snapshot) return;
    const heard = noises(before.snapshot);
    for (const name of noises(snapshot))
      if (!heard.includes(name)) synthesiser?.then((loaded) => loaded?.play(output, name));
  });
}

/**
 * @param {Snapshot} snapshot
 * @returns {string[]}
 */
function noises({ view, isWon }) {
  const sensed = view.status.percepts.filter(({ sensed }) => sensed);
  return [...sensed.map(({ percept }) => percept), isWon ? "won" : view.outcome];
}
