// Paints the ground of one square: a boulder, or a piece of the chamber that has been carved out.
// Lengths are hundredths of a square, from its top left corner.

/** @import { Board } from "../pkg/wumpus.js" */

/** The dark between the boulders, whatever the page's theme. */
export const DEPTHS = "#0e1118";
/** Smaller squares, in CSS pixels, get a plainer form. */
export const DETAILED = 34;

/** North, east, south and west, as steps on the canvas. */
const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/**
 * A bit for each side of a square that borders lit ground.
 * @param {Pick<Board, "columns" | "tiles" | "cells">} board
 * @param {number} index
 */
export function openSides({ columns: { length }, tiles, cells }, index) {
  const isLit = (/** @type {number} */ near) => Number(tiles[cells[near]]?.ground === "lit");
  const x = index % length;
  const [east, west] = [x + 1 < length ? isLit(index + 1) : 0, x ? isLit(index - 1) : 0];
  return isLit(index + length) | (east << 1) | (isLit(index - length) << 2) | (west << 3);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {import("../pkg/wumpus.js").Ground} ground
 * @param {number} open From `openSides`.
 * @param {number} variant It picks the shape of the edges. The plain form has 0.
 */
export function paintGround(context, ground, open, variant) {
  let draws = 0;
  /** The same numbers from 0 to 1 for the same variant. */
  const noise = () => variant && (Math.sin(variant * 91.7 + ++draws * 37.3) * 9999 + 9999) % 1;
  context.fillStyle = DEPTHS;
  context.fillRect(0, 0, 100, 100);
  context.lineJoin = "round";
  if (ground === "lit") paintFloor(context, open, noise);
  else paintBoulder(context, ground === "uncovered", open > 0, noise);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {boolean} isUncovered Stripes show that its contents were revealed, and not found.
 * @param {boolean} isNear The lamp lights the rock beside the chamber.
 * @param {() => number} noise
 */
function paintBoulder(context, isUncovered, isNear, noise) {
  const cut = () => 8 + 11 * noise();
  const top = `M2 ${cut()}L${cut()} 3L${100 - cut()} 2`;
  const boulder = new Path2D(
    `${top}L97 ${cut()}L98 ${100 - cut()}L${100 - cut()} 97L${cut()} 98L3 ${100 - cut()}z`,
  );
  context.fillStyle = isNear || isUncovered ? "#2d3345" : "#1f2433";
  context.fill(boulder);
  context.clip(boulder);
  context.fillStyle = context.strokeStyle = "#ffffff0b";
  if (isUncovered) {
    context.lineWidth = 4;
    for (let x = 7; x < 200; x += 14) context.stroke(new Path2D(`M${x} 0l-100 100`));
    return;
  }
  context.fill(new Path2D(`${top}L${70 - cut()} 13L24 ${9 + cut()}L11 ${30 + 2 * cut()}z`));
  context.strokeStyle = "#11141c99";
  context.lineWidth = 1.4;
  if (noise() > 0.6) context.stroke(new Path2D(`M${60 + cut()} 98l-5-13 8-8-3-9`));
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} open
 * @param {() => number} noise
 */
function paintFloor(context, open, noise) {
  const isOpen = (/** @type {number} */ side) => (open >> (side % 4)) & 1;
  // Each side is traced clockwise. An open one reaches past the square, so that no seam shows.
  const sides = SIDES.map(([dx, dy], side) => {
    /** @type {(along: number, depth: number) => string} */
    const point = (along, depth) =>
      `${50 + dx * (50 - depth) - dy * (along - 50)} ${50 + dy * (50 - depth) + dx * (along - 50)}`;
    const [first, last] = [isOpen(side + 3), isOpen(side + 1)];
    if (isOpen(side)) return [point(first ? -2 : 3, -2), point(last ? 102 : 97, -2)];
    const rough = [18, 35, 52, 68, 84].map((along) => point(along, 2 + 5 * noise()));
    return [point(first ? -2 : 9, first ? 3 : 6), ...rough, point(last ? 102 : 91, last ? 3 : 6)];
  });
  const floor = new Path2D(`M${sides.flat().join("L")}z`);
  context.strokeStyle = "#2b1d10";
  context.lineWidth = 5;
  context.stroke(floor);
  context.fillStyle = "#d2b47e";
  context.fill(floor);
  context.clip(floor);
  if (!isOpen(0)) {
    // The face of the rock, which the chamber's far side shows.
    context.strokeStyle = "#6b4c2b";
    context.lineWidth = 15;
    context.lineCap = "square";
    context.stroke(new Path2D(`M${sides[0].join("L")}`));
  }
  context.fillStyle = "#8a6a3a38";
  for (let pebble = 0; pebble < 3 && noise(); pebble++) {
    context.beginPath();
    context.ellipse(12 + 76 * noise(), 25 + 66 * noise(), 1.5 + 2 * noise(), 1.4, 0, 0, 7);
    context.fill();
  }
  // The seams keep the grid readable. The plain form's are solid, since dashes would blur.
  context.strokeStyle = "#7a5a2c70";
  context.lineCap = "butt";
  context.lineWidth = noise() ? 2.6 : 7;
  context.setLineDash(noise() ? [5, 4] : []);
  context.stroke(new Path2D(`${isOpen(3) ? "M0 8v84" : ""}${isOpen(2) ? "M8 100h84" : ""}`));
}
