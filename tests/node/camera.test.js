import assert from "node:assert/strict";
import { test } from "node:test";
import { Camera } from "../../www/board/camera.js";

function cameraOn(side, width = 390, height = 390) {
  const camera = new Camera();
  camera.open(side, side);
  camera.resize(width, height);
  return camera;
}

const isInSight = (camera, square) => camera.squareAt(camera.toCanvas(square)) !== undefined;

test("a small board is shown whole, and does not zoom", () => {
  const camera = cameraOn(4);
  camera.zoom(2);
  assert.equal(camera.zooms, false);
  assert.ok(isInSight(camera, { x: 1, y: 1 }) && isInSight(camera, { x: 4, y: 4 }));
});

test("a resize keeps the zoom and the place, and a new board forgets them", () => {
  const camera = cameraOn(40);
  const usual = camera.cell;
  camera.zoom(2);
  camera.follow({ x: 30, y: 30 });
  camera.resize(390, 330);
  assert.equal(camera.cell, 2 * usual);
  assert.ok(isInSight(camera, { x: 30, y: 30 }));
  camera.open(40, 40);
  assert.equal(camera.cell, usual);
});

test("a board that was zoomed out stays whole as the canvas shrinks", () => {
  const camera = cameraOn(40);
  camera.zoom(0.01);
  camera.resize(250, 250);
  assert.ok(isInSight(camera, { x: 1, y: 1 }) && isInSight(camera, { x: 40, y: 40 }));
});

test("following a square brings it into sight", () => {
  const camera = cameraOn(64);
  const far = { x: 64, y: 33 };
  assert.ok(!isInSight(camera, far));
  camera.follow(far);
  assert.ok(isInSight(camera, far));
});

test("zooming about a point keeps its square under it", () => {
  const camera = cameraOn(40);
  const point = { x: 340, y: 60 };
  const square = camera.squareAt(point);
  camera.zoom(3, point);
  assert.deepEqual(camera.squareAt(point), square);
});

test("larger text gets a wider gutter, and the board still fits", () => {
  const camera = cameraOn(4);
  const usual = camera.gutter;
  camera.resize(390, 390, 2);
  assert.equal(camera.gutter, 2 * usual);
  assert.equal(camera.toCanvas({ x: 0.5, y: 1 }).x, camera.gutter);
});
