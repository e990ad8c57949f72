// Double taps. On one screen every control stays where it is, so a second tap meets the same one.
// But the first tap may open a dialog, a card or another room, and the second is not meant for that.

/** Presses within this many CSS pixels are in the same place. */
const NEAR = 40;
const DOUBLE_TAP = 350;
/** A dialog takes a moment to go, so the second tap of someone who waits for it comes later. */
const SLOW_DOUBLE_TAP = 900;
const CONTROLS = "a, button, canvas, input, select, summary, textarea";

/** Safari's clicks do not count taps, so the last press is remembered. */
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

/** Drops the rest of a double tap whose first half has changed what lies under the finger. */
export function dropStrayTaps() {
  /** @param {{x: number, y: number}} point */
  const controlAt = ({ x, y }) => document.elementFromPoint(x, y)?.closest(CONTROLS);
  /** @type {{point: typeof last, control?: Element | null}} */
  let first = { point: last };
  let isStray = false;
  /** @param {MouseEvent} event */
  const onPress = (event) => {
    if (event.type === "pointerdown") {
      isStray =
        repeatsWithin(first.control?.closest("dialog") ? SLOW_DOUBLE_TAP : DOUBLE_TAP) &&
        controlAt(first.point) !== first.control;
      if (!isStray) first = { point: last, control: controlAt(last) };
    }
    // A click by the keyboard has no detail.
    if (!isStray || (event.type === "click" && !event.detail)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  for (const type of /** @type {const} */ (["pointerdown", "mousedown", "click"]))
    addEventListener(type, onPress, { capture: true });
}
