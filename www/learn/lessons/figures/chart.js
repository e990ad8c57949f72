// A cave with colours, numbers and arrows over its squares. It can be painted and dragged on.

import { html, nothing } from "lit-html";
import { FONT, UNITS } from "../../../board/lettering.js";
import { ANGLES } from "../../../board/motion.js";
import { learningCurve } from "./plot.js";

/** @import { Painter } from "../../../board/scene.js" */
/** @import { Chart, SquareMark, Stage } from "../../../pkg/full.js" */

const [INK, FRONTIER] = ["#14171f", "#f4b942"];
/** A square of fewer CSS pixels has no room for a number. */
const NUMBERED = 17;

/** @param {number} tint */
const colourOf = (tint) => (tint > 0 ? "#2fb59a" : "#e8503c");

/**
 * @param {Extract<Stage, {method: "charts"}>} stage
 * @param {import("../../course.js").Moment} moment
 */
export function chartFigure({ charts, frontier, curve }, { learn }) {
  return html`<div class="charts">
    ${charts.map((chart, place) => chartPicture(chart, learn.boards[place]))}
    ${frontier ? frontierTable(frontier) : nothing} ${curve ? learningCurve(curve) : nothing}
  </div>`;
}

/** @param {string[][]} table */
function frontierTable([headings, ...rows]) {
  return html`<div class="talk" tabindex="0" role="group" aria-label="The frontier, with the next node first">
    <table class="numbers" translate="no">
      <thead><tr>${headings.map((text) => html`<th scope="col">${text}</th>`)}</tr></thead>
      <tbody>${rows.map((row, place) => html`<tr class=${place ? "" : "named"}>${row.map((text) => html`<td>${text}</td>`)}</tr>`)}</tbody>
    </table>
  </div>`;
}

/**
 * @param {Chart} chart
 * @param {import("../../../board/canvas.js").BoardCanvas} drawn
 */
function chartPicture(chart, drawn) {
  const { title, caption, board, selected } = chart;
  // Each answer has a board of its own, so the canvas knows from that when to draw again.
  drawn.show(board, { selected, drawing: { paint: (it) => paintChart(it, chart) } }, "jumped");
  drawn.canvas.ariaLabel = `The cave. ${title} ${caption}`;
  return html`<figure class="chart">
    <div class="stage">${drawn.canvas}</div>
    <figcaption>${title ? html`<b>${title}</b><br>` : nothing}<span class="dim">${caption}</span></figcaption>
  </figure>`;
}

/**
 * @param {Painter} painter
 * @param {Chart} chart
 */
function paintChart(painter, { board, tints, marks, path }) {
  const { context, camera } = painter;
  const [{ cell }, width] = [camera, board.columns.length];
  const gap = Math.min(2, cell / 16);
  const [hero] = board.pieces;
  for (const mark of marks) painter.on(mark.square, () => paintSides(context, mark));
  tints.forEach((tint, index) => {
    if (!tint) return;
    const square = { x: (index % width) + 1, y: Math.floor(index / width) + 1 };
    const { x, y } = camera.toCanvas(square);
    const isBusy =
      board.tiles[board.cells[index]].figures.length ||
      (hero?.square.x === square.x && hero.square.y === square.y);
    context.fillStyle = colourOf(tint);
    context.globalAlpha = Math.abs(tint) / (isBusy ? 400 : 140);
    context.fillRect(x - cell / 2 + gap, y - cell / 2 + gap, cell - 2 * gap, cell - 2 * gap);
  });
  context.globalAlpha = 1;
  context.beginPath();
  for (const [place, square] of path.entries()) {
    // The line stops short of the pictures at its two ends.
    const next = path[place ? (place === path.length - 1 ? place - 1 : place) : 1] ?? square;
    const { x, y } = camera.toCanvas({
      x: 0.7 * square.x + 0.3 * next.x,
      y: 0.7 * square.y + 0.3 * next.y,
    });
    context.lineTo(x, y);
  }
  Object.assign(context, {
    lineWidth: Math.max(2, cell / 12),
    lineJoin: "round",
    lineCap: "round",
  });
  // Dark numbers are written over the line.
  context.strokeStyle = marks.some(({ sides }) => sides.length) ? "#fffdf8" : INK;
  context.stroke();
  for (const mark of marks) {
    const isBusy =
      board.tiles[board.cells[(mark.square.y - 1) * width + mark.square.x - 1]].figures.length > 0;
    const isUnder = hero?.square.x === mark.square.x && hero.square.y === mark.square.y;
    painter.on(mark.square, () => paintMark(context, mark, cell, isBusy || isUnder));
  }
}

/**
 * The origin is the square's middle.
 * @param {CanvasRenderingContext2D} context
 * @param {SquareMark} mark
 * @param {number} cell
 * @param {boolean} isBusy Whether the square has a picture, which the mark must leave in sight.
 */
function paintMark(context, { text, isOnFrontier, arrow, sides }, cell, isBusy) {
  if (sides.length) return writeOnSides(context, sides, cell);
  const isLow = isBusy || Boolean(arrow);
  const size = Math.min(Math.max(isLow ? 32 : 50, (11 * UNITS) / cell), isLow ? 54 : 90);
  if (isOnFrontier || (isBusy && text && cell >= NUMBERED)) {
    context.fillStyle = isOnFrontier ? FRONTIER : "#fffdf8d0";
    const top = isBusy && cell >= NUMBERED ? 64 - size * 1.1 : -64;
    context.fillRect(-64, top, 128, 64 - top);
  }
  context.fillStyle = INK;
  context.font = `700 ${size}px ${FONT}`;
  context.textAlign = "center";
  if (cell >= NUMBERED) context.fillText(text, 0, isLow ? 64 - size * 0.2 : size * 0.36, 124);
  if (!arrow) return;
  const lift = cell >= NUMBERED && text ? -size / 2 : 0;
  context.translate(isBusy ? 44 : 0, isBusy ? -40 : lift);
  context.rotate(ANGLES[arrow]);
  const scale = isBusy ? 0.7 : lift ? 1 : 1.6;
  context.scale(scale, scale);
  context.fill(new Path2D("M0-28 22 0H8V26H-8V0H-22Z"));
}

/** The way to each side of a square: east, north, west and south. */
const SIDES = [
  [1, 0],
  [0, -1],
  [-1, 0],
  [0, 1],
];

/**
 * A triangle for each move, on the side that it leads to. The origin is the square's middle.
 * @param {CanvasRenderingContext2D} context
 * @param {SquareMark} mark
 */
function paintSides(context, { sides }) {
  sides.forEach(([tint], side) => {
    const [x, y] = SIDES[side];
    const triangle = new Path2D(
      `M0 0L${68 * (x - y)} ${68 * (y + x)}L${68 * (x + y)} ${68 * (y - x)}Z`,
    );
    Object.assign(context, { fillStyle: colourOf(tint), globalAlpha: Math.abs(tint) / 125 });
    context.fill(triangle);
    Object.assign(context, { strokeStyle: "#14171f30", globalAlpha: 1 });
    context.stroke(triangle);
  });
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {SquareMark["sides"]} sides
 * @param {number} cell
 */
function writeOnSides(context, sides, cell) {
  if (cell < 3.5 * NUMBERED) return;
  const size = Math.max(19, (10 * UNITS) / cell);
  Object.assign(context, { font: `600 ${size}px ${FONT}`, textAlign: "center", fillStyle: INK });
  sides.forEach(([, text], side) => {
    const [x, y] = SIDES[side];
    context.fillText(text, 42 * x, 52 * y + size * 0.36, x ? 54 : 100);
  });
}
