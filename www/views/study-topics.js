// The topics that show a worker's answers. They are a bundle of their own, as no first screen has them.

import { oddsTopic } from "./odds.js";
import { reviewTopic } from "./review.js";
import { whyTopic } from "./why.js";

/**
 * @param {import("../core/state.js").Playing} state
 * @param {import("../app.js").App} app
 */
export function studyTopics(state, app) {
  return {
    why: whyTopic(state, app),
    review: reviewTopic(state, app),
    odds: oddsTopic(state, app),
  };
}
