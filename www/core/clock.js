/**
 * Whatever waits is given a clock, so that a test can give it one that it winds by hand.
 * Each method returns the function that calls the wait off.
 * @typedef {object} Clock
 * @property {(milliseconds: number, then: () => void) => () => void} after
 * @property {(then: () => void) => () => void} nextFrame
 */

/** @type {Clock} */
export const realClock = {
  after(milliseconds, then) {
    const timer = setTimeout(then, milliseconds);
    return () => clearTimeout(timer);
  },
  nextFrame(then) {
    const frame = requestAnimationFrame(then);
    return () => cancelAnimationFrame(frame);
  },
};
