// Sounds each new percept and each event.

import { fetchBundle } from "../core/built.js";

/** @import { Snapshot } from "../pkg/wumpus.js" */

/**
 * Gives the function with which a room plays sounds of its own.
 * @param {import("../app.js").App} app
 */
export function keepSounding({ store, notices }) {
  /** @type {AudioContext | undefined} */
  let audio;
  /** @type {Promise<typeof import("./synthesiser.js") | undefined> | undefined} */
  let synthesiser;

  /** @param {string[]} names */
  const play = async (names) => {
    if (!store.state.sound || !audio) return;
    const loaded = await synthesiser;
    for (const name of names) loaded?.play(audio, name);
  };

  store.subscribe(({ sound, snapshot, change }, before) => {
    if (!sound) return;
    // Browsers let audio start only during a click, such as the one that turned it on.
    audio ??= new AudioContext();
    synthesiser ??= fetchBundle("synthesiser").catch((error) => {
      store.update({ sound: false });
      synthesiser = undefined;
      notices.fail(error);
      return undefined;
    });
    if (change !== "moved" || !snapshot || !before.snapshot || snapshot === before.snapshot) return;
    const heard = noises(before.snapshot);
    play(noises(snapshot).filter((name) => !heard.includes(name)));
  });
  return play;
}

/**
 * @param {Snapshot} snapshot
 * @returns {string[]}
 */
function noises({ view, isWon }) {
  const sensed = view.status.percepts.filter(({ sensed }) => sensed);
  const { flight, happening } = view.board;
  const events = [flight ? "arrow" : "", /gold|slip/.exec(happening?.kind ?? "")?.[0] ?? ""];
  return [...sensed.map(({ percept }) => percept), ...events, isWon ? "won" : view.outcome];
}
