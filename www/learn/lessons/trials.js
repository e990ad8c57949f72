// Keeps the worker solving random sentences, for as long as their plot is on show.

/** Each round has one sentence for each point of the plot. */
export const ROUNDS = 100;

/** @param {import("../../app.js").App} app */
export function keepTryingSentences({ store, jobs, notices }) {
  let isWorking = false;
  store.subscribe(async ({ place, learn }) => {
    const isWanted = place === "learn" && learn?.page === "hard-region";
    if (isWorking || !isWanted || learn.trials.length >= ROUNDS) return;
    isWorking = true;
    try {
      const round = await jobs.call("learn", "tryRandomSentences", learn.trials.length);
      const now = store.state.learn ?? learn;
      isWorking = false;
      store.update({ learn: { ...now, trials: [...now.trials, round] } });
    } catch (error) {
      notices.fail(error);
      isWorking = false;
    }
  });
}
