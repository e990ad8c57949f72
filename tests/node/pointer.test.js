import assert from "node:assert/strict";
import { test } from "node:test";
import { Camera } from "../../www/board/camera.js";

let pressAnywhere;
globalThis.addEventListener = (_, listener) => {
  pressAnywhere = listener;
};
const { listenToPointer } = await import("../../www/board/pointer.js");

let now = 0;

/** A 12×12 board on a phone, which lists the gestures that it hears. */
function boardWith(...gestures) {
  const camera = new Camera();
  camera.open(12, 12);
  camera.resize(390, 390);
  const heard = [];
  const hear = (name) => (square, isRepeat) =>
    heard.push(`${name} ${square.x},${square.y}${isRepeat ? " again" : ""}`);
  const canvas = {
    getBoundingClientRect: () => ({ left: 0, top: 0 }),
    setPointerCapture() {},
    addEventListener() {},
  };
  const handlers = Object.fromEntries(gestures.map((name) => [name, hear(name)]));
  listenToPointer(canvas, camera, handlers, () => {});
  const eventAt = (x, y, more) => {
    const point = camera.toCanvas({ x, y });
    return { clientX: point.x, clientY: point.y, button: 0, pointerId: 1, timeStamp: now, ...more };
  };
  const send = (type, x, y, more) => {
    const event = eventAt(x, y, { type, ...more });
    if (type === "pointerdown") pressAnywhere(event);
    canvas[`on${type}`](event);
  };
  const click = (x, y, more) => {
    send("pointerdown", x, y, more);
    send("pointerup", x, y, more);
  };
  now += 10_000;
  return { camera, heard, eventAt, send, click };
}

test("a click with a key held is a hold, and never a tap", () => {
  for (const key of ["ctrlKey", "metaKey", "altKey", "shiftKey"]) {
    const { heard, click } = boardWith("tap", "hold");
    click(2, 1, { [key]: true });
    assert.deepEqual(heard, ["hold 2,1"]);
  }
});

test("a tap repeats a press that was near and recent, wherever that landed", () => {
  const { heard, click, eventAt } = boardWith("tap");
  pressAnywhere(eventAt(2, 1));
  now += 300;
  click(2, 1);
  now += 300;
  click(6, 1);
  now += 700;
  click(6, 1);
  assert.deepEqual(heard, ["tap 2,1 again", "tap 6,1", "tap 6,1"]);
});

test("a finger that slides a little has still tapped", () => {
  const { camera, heard, send } = boardWith("tap");
  const slid = 3 + 11 / camera.cell;
  send("pointerdown", 3, 3);
  send("pointermove", slid, 3);
  send("pointerup", slid, 3);
  assert.deepEqual(heard, ["tap 3,3"]);
});

test("a quick sweep meets each square on its way once, even when zoomed in", () => {
  const { camera, heard, send } = boardWith("tap", "sweep");
  camera.zoom(1.5);
  send("pointerdown", 4, 5);
  send("pointermove", 7, 5);
  send("pointermove", 9, 6);
  send("pointerup", 9, 6);
  const squares = ["4,5", "5,5", "6,5", "7,5", "8,5", "8,6", "9,6"];
  assert.deepEqual(
    heard,
    squares.map((square) => `sweep ${square}`),
  );
});

test("two fingers zoom and pan, and the one that stays down paints nothing", () => {
  const { camera, heard, send } = boardWith("tap", "sweep");
  const { cell } = camera;
  const second = { pointerId: 2 };
  send("pointerdown", 5, 6);
  send("pointerdown", 7, 6, second);
  send("pointermove", 9, 6, second);
  assert.ok(Math.abs(camera.cell - 2 * cell) < 1e-6);
  const [before] = camera.visible();
  send("pointermove", 7, 8, second);
  send("pointermove", 5, 7);
  assert.ok(camera.visible()[0].y < before.y);
  send("pointerup", 7, 6, second);
  send("pointermove", 6, 6);
  send("pointerup", 6, 6);
  assert.deepEqual(heard, []);
});

test("without a sweep, one finger pans", () => {
  const { camera, heard, send } = boardWith("tap");
  camera.zoom(2);
  const [before] = camera.visible();
  send("pointerdown", 7, 6);
  send("pointermove", 5, 6);
  send("pointerup", 7, 6);
  assert.equal(camera.visible()[0].x, before.x + 2);
  assert.deepEqual(heard, []);
});
