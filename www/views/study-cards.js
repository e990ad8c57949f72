// The cards that show a worker's answers. They are a bundle of their own, as no first screen has them.

import { oddsCard } from "./odds.js";
import { reviewCard } from "./review.js";
import { whyCard } from "./why.js";

/**
 * @param {import("../core/state.js").Playing} state
 * @param {import("../app.js").App} app
 */
export function studyCards(state, app) {
  return [reviewCard(state, app), whyCard(state, app), oddsCard(state, app)];
}
