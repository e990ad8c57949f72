// Turns presses, drags and pinches on the canvas into gestures.

import { repeatsWithin } from "../core/presses.js";

import { between, isSame } from "./camera.js";

/** @import { Square } from "../pkg/wumpus.js" */
/** @import { Camera, Point } from "./camera.js" */
/**
 * @typedef {object} Gestures
 * @property {(square: Square, isRepeat: boolean, offCentre: number) => void} [tap] A repeat is the
 *   tail of a double tap. `offCentre` runs from 0 in the square's middle to 1 at its edge.
 * @property {(square: Square) => void} [hold] A long press, a right click, or a click with a key held.
 * @property {(square: Square) => void} [sweep] Each square that is dragged over. Without it, a drag pans.
 */

const LONG_PRESS = 480;
/** A finger that slides no further, in CSS pixels, has tapped. */
export const WOBBLE = 15;
/** A press repeats the one before if it is within this many milliseconds. */
const REPEAT = 600;
const BUTTONS = { main: 0, middle: 1, right: 2 };

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/**
 * @param {HTMLElement} canvas
 * @param {Camera} camera
 * @param {Gestures} gestures
 * @param {() => void} onCameraMoved
 */
export function listenToPointer(canvas, camera, { tap, hold, sweep }, onCameraMoved) {
  /** @type {Map<number, Point>} */
  const fingers = new Map();
  /** @type {"pressed" | "sweeping" | "panning" | "done"} */
  let state = "done";
  /** @type {Square | undefined} */
  let lastSwept;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  /** @param {MouseEvent} event */
  const pointOf = (event) => {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };

  /** @param {Point} point */
  const holdAt = (point) => {
    state = "done";
    const square = camera.squareAt(point);
    if (square) hold?.(square);
  };

  /** @type {(from: Point, to: Point) => void} */
  const sweepAlong = (from, to) => {
    for (const square of camera.squaresAlong(from, to)) {
      if (!isSame(square, lastSwept)) sweep?.(square);
      lastSwept = square;
    }
  };

  /** @type {(from: Point, to: Point) => void} */
  const panOrPinch = (from, to) => {
    const other = [...fingers.values()].find((finger) => finger !== to);
    if (other) {
      const middle = between(other, to, 0.5);
      camera.pan(between(other, from, 0.5), middle);
      camera.zoom(distance(other, to) / Math.max(distance(other, from), 1), middle);
    } else camera.pan(from, to);
    onCameraMoved();
  };

  canvas.onpointerdown = (event) => {
    const point = pointOf(event);
    const { button, ctrlKey, metaKey, altKey, shiftKey } = event;
    clearTimeout(timer);
    // A canvas that is moved during a press never hears that it ended.
    if (event.isPrimary) fingers.clear();
    if (button === BUTTONS.right || ctrlKey || metaKey || altKey || shiftKey) return holdAt(point);
    if (button !== BUTTONS.main && button !== BUTTONS.middle) return;
    fingers.set(event.pointerId, point);
    canvas.setPointerCapture(event.pointerId);
    state = fingers.size === 1 && button === BUTTONS.main ? "pressed" : "panning";
    lastSwept = undefined;
    timer = setTimeout(() => state === "pressed" && holdAt(point), LONG_PRESS);
  };

  canvas.onpointermove = (event) => {
    const from = fingers.get(event.pointerId);
    if (!from || state === "done") return;
    const to = pointOf(event);
    if (state === "pressed") {
      if (distance(from, to) <= WOBBLE) return;
      state = sweep ? "sweeping" : "panning";
    }
    fingers.set(event.pointerId, to);
    (state === "sweeping" ? sweepAlong : panOrPinch)(from, to);
  };

  canvas.onpointerup = canvas.onpointercancel = (event) => {
    const point = fingers.get(event.pointerId);
    const isTap = state === "pressed" && event.type === "pointerup";
    fingers.delete(event.pointerId);
    if (fingers.size === 0) state = "done";
    const square = isTap && point && camera.squareAt(point);
    if (!square) return;
    const middle = camera.toCanvas(square);
    const offset = Math.max(Math.abs(point.x - middle.x), Math.abs(point.y - middle.y));
    tap?.(square, repeatsWithin(REPEAT), (2 * offset) / camera.cell);
  };

  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.addEventListener(
    "wheel",
    (event) => {
      if (!camera.zooms) return;
      event.preventDefault();
      camera.zoom(Math.exp(-event.deltaY / 500), pointOf(event));
      onCameraMoved();
    },
    { passive: false },
  );
}
