// Paints a hint, a slip or a rule over the board.

import { drawArt } from "../board/art.js";
import { isSame } from "../board/camera.js";
import { paintBadge } from "../board/pieces.js";
import { strokeWithEdge, traceSquare } from "../board/tiles.js";

/** @import { Painter } from "../board/scene.js" */
/** @import { Diagram, OutlinedGroup } from "../pkg/full.js" */

/** The groups differ in their numbers too, so never by colour alone. */
const COLOURS = ["#7cc4f5", "#f0a6ca", "#b7d45a", "#ffb27a", "#c9b8ff", "#7fe0d0"];
/** @type {Partial<Record<string, number>>} One square may be suspected of all three. */
const PLACES = { pit: -32, wumpus: 32 };
/** Half the side of a square, and of the outline within it, in a tile's units. */
const [HALF, INNER] = [71.5, 61];

/**
 * @param {Painter} painter
 * @param {Diagram} diagram
 */
export function paintDiagram(painter, { groups, ruledOut, evidence }) {
  const { context } = painter;
  for (const square of evidence) {
    painter.on(square, () => {
      traceSquare(context, 4);
      strokeWithEdge(context, ["#241a05", 10], ["#fffbe8", 5]);
    });
  }
  groups.forEach((group, index) => {
    paintGroup(painter, group, COLOURS[index % COLOURS.length]);
  });
  for (const { square, art } of ruledOut) {
    const all = ruledOut.filter((other) => isSame(other.square, square)).map(({ art }) => art);
    const isInGroup = groups.some(({ squares }) => squares.some((other) => isSame(other, square)));
    const scale = all.length > 2 ? 0.5 : isInGroup || all.length > 1 ? 0.62 : 0.9;
    painter.on(square, () => {
      context.translate((all.indexOf(art) - (all.length - 1) / 2) * 88 * scale, isInGroup ? 30 : 0);
      context.scale(scale, scale);
      drawArt(context, art, { scale: 0.9 });
      context.beginPath();
      context.moveTo(34, -34);
      context.lineTo(-34, 34);
      context.lineCap = "round";
      strokeWithEdge(context, ["#14171f", 13], ["#ff8272", 7]);
    });
  }
}

/**
 * Each square of the group is outlined, and those of a numbered group are joined where they meet.
 * @param {Painter} painter
 * @param {OutlinedGroup} group
 * @param {string} colour
 */
function paintGroup(painter, { squares, art, number }, colour) {
  const { context } = painter;
  for (const square of squares) {
    painter.on(square, () => {
      Object.assign(context, { strokeStyle: colour, fillStyle: `${colour}30`, lineWidth: 6 });
      context.beginPath();
      context.roundRect(-INNER, -INNER, 2 * INNER, 2 * INNER, 16);
      context.fill();
      context.stroke();
      for (const other of squares) {
        const [dx, dy] = [other.x - square.x, square.y - other.y];
        if (!number || Math.max(Math.abs(dx), Math.abs(dy)) !== 1) continue;
        const from = dx && dy ? INNER - 5 : INNER;
        context.lineWidth = 10;
        context.stroke(new Path2D(`M${dx * from} ${dy * from}L${dx * HALF} ${dy * HALF}`));
      }
      if (number) paintBadge(context, number, 28, -28, colour, 27);
      drawArt(
        context,
        art,
        number ? { x: -18, y: 24, scale: 0.7 } : { x: PLACES[art] ?? 0, y: -26, scale: 0.62 },
      );
    });
  }
}
