// Turns presses, drags and pinches on the canvas into gestures.

/** @import { Point } from "./camera.js" */
/**
 * @typedef {object} Gestures
 * @property {(point: Point) => void} tap
 * @property {(point: Point) => void} hold A long press or a right click.
 * @property {(from: Point, to: Point) => void} drag
 * @property {(factor: number) => boolean} zoom Says whether it did.
 */

const LONG_PRESS = 480;
const WOBBLE = 8;

/**
 * @param {HTMLElement} canvas
 * @param {Gestures} gestures
 */
export function listenToPointer(canvas, gestures) {
  /** @type {Map<number, Point>} */
  const fingers = new Map();
  /** @type {"pressed" | "dragging" | "done"} */
  let state = "done";
  let timer = 0;

  /** @param {MouseEvent} event */
  const pointOf = (event) => {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };
  /** @type {(a: Point, b: Point) => number} */
  const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

  canvas.onpointerdown = (event) => {
    const point = pointOf(event);
    if (event.button === 2) gestures.hold(point);
    if (event.button !== 0) return;
    fingers.set(event.pointerId, point);
    canvas.setPointerCapture(event.pointerId);
    state = fingers.size === 1 ? "pressed" : "dragging";
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      if (state !== "pressed") return;
      state = "done";
      gestures.hold(point);
    }, LONG_PRESS);
  };

  canvas.onpointermove = (event) => {
    const [from, to] = [fingers.get(event.pointerId), pointOf(event)];
    if (!from) return;
    if (state === "pressed" && distance(from, to) > WOBBLE) state = "dragging";
    if (state !== "dragging") return;
    const other = [...fingers.values()].find((finger) => finger !== from);
    if (other) gestures.zoom(distance(other, to) / Math.max(distance(other, from), 1));
    else gestures.drag(from, to);
    fingers.set(event.pointerId, to);
  };

  canvas.onpointerup = canvas.onpointercancel = (event) => {
    const point = fingers.get(event.pointerId);
    fingers.delete(event.pointerId);
    if (point && state === "pressed" && event.type === "pointerup") gestures.tap(point);
    if (fingers.size === 0) state = "done";
  };

  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.addEventListener(
    "wheel",
    (event) => gestures.zoom(Math.exp(-event.deltaY / 500)) && event.preventDefault(),
    { passive: false },
  );
}
