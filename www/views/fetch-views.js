// The views that no first screen has are bundles of their own, fetched when first wanted.

import { fetchBundle } from "../core/built.js";
import { AT_HAND } from "./dialogs/frame.js";

/** @import { App } from "../app.js" */
/** @import { State } from "../core/state.js" */

/** @param {App} app */
export function fetchViewsWhenWanted(app) {
  /**
   * @param {string} bundle
   * @param {"studyTopics" | "dialogViews"} name What the bundle exports, and the state then holds.
   * @param {(state: State, before: State) => unknown} isWanted
   * @param {() => void} [giveUp]
   */
  const fetchWhen = (bundle, name, isWanted, giveUp) => {
    let isFetching = false;
    app.store.subscribe(async (state, before) => {
      if (state[name] || isFetching || !isWanted(state, before)) return;
      isFetching = true;
      try {
        app.store.update({ [name]: (await fetchBundle(bundle))[name] });
      } catch (error) {
        giveUp?.();
        app.notices.fail(error);
      }
      isFetching = false;
    });
  };

  // This is checked whenever the jobs or the look change, so asking again retries a failed fetch.
  fetchWhen(
    "study-topics",
    "studyTopics",
    ({ jobs, look }, before) =>
      (jobs !== before.jobs || look !== before.look) && (jobs.why || jobs.odds || jobs.review),
  );
  fetchWhen(
    "dialog-views",
    "dialogViews",
    ({ dialog }) => dialog && !(dialog.name in AT_HAND),
    app.dialogs.close,
  );
}
