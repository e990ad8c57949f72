// Remembers the last press, wherever it landed: the first tap of two may close a menu, or be on a
// button that another then replaces. Safari's clicks do not count taps.

/** Presses within so many CSS pixels are in the same place. */
const NEAR = 40;

let last = { x: 0, y: 0, time: -Infinity, pause: Infinity };

addEventListener(
  "pointerdown",
  ({ clientX: x, clientY: y, timeStamp: time }) => {
    const isNear = Math.hypot(x - last.x, y - last.y) <= NEAR;
    last = { x, y, time, pause: isNear ? time - last.time : Infinity };
  },
  { capture: true },
);

/**
 * Whether the latest press came so soon after one in the same place.
 * @param {number} milliseconds
 */
export const repeatsWithin = (milliseconds) => last.pause <= milliseconds;
