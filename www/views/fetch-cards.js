// The cards of proofs, odds and reviews are a bundle of their own, fetched when first wanted.

import { fetchBundle } from "../core/built.js";

/** @param {import("../app.js").App} app */
export function fetchCardsWhenWanted(app) {
  let isFetching = false;
  app.store.subscribe(({ jobs, look, studyCards }, before) => {
    // After a failure, asking for the same card again is enough.
    const isAsked = jobs !== before.jobs || look !== before.look;
    const isWanted = isAsked && (jobs.why || jobs.odds || jobs.review);
    if (studyCards || isFetching || !isWanted) return;
    isFetching = true;
    fetchBundle("study-cards")
      .then(({ studyCards }) => app.store.update({ studyCards }), app.notices.fail)
      .finally(() => {
        isFetching = false;
      });
  });
}
