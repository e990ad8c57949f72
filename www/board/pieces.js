// Paints the players and a chase's wumpus. The origin is the piece's middle.

import { drawArt } from "./art.js";
import { FONT } from "./lettering.js";

/** @import { Piece } from "../pkg/wumpus.js" */

const SIZE = 1.25;

/** @param {Piece} piece */
export const isDead = ({ outcome }) => outcome === "fell" || outcome === "eaten";

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Piece} piece
 * @param {{angle: number, fate: number, stride: number, nudge: number, sink: number, skid: number}} moment
 *   `fate` runs from 0 to 1 as the piece falls, is eaten or climbs out, and `stride` as it walks.
 *   `sink` is how far it has dropped into a pit where it is caught, and `skid` how far it leans back in a slip.
 */
export function paintPiece(context, piece, { angle, fate, stride, nudge, sink, skid }) {
  const { art, outcome } = piece;
  const hop = Math.sin(Math.PI * stride);
  if (art !== "hero" && art !== "rival")
    return drawArt(context, art, { y: -4 - 50 * hop, scale: 1.15 + 0.25 * hop });
  const dies = isDead(piece);
  if (dies) paintShock(context, fate);
  if (piece.toMove) paintHalo(context);
  context.translate(22 * nudge * Math.sin(angle), -22 * nudge * Math.cos(angle));
  if (outcome === "escaped") {
    context.globalAlpha = piece.badge ? 1 - 0.6 * fate : 1;
    context.translate(0, -14 * fate);
  }
  const size = SIZE * (dies ? 1 - fate * fate : 1 - 0.6 * sink);
  // It is narrowest halfway through a turn, when one picture gives way to the next.
  const quarter = piece.facing && outcome !== "escaped" ? (angle / Math.PI) * 2 + 8 : 2;
  const way = Math.round(quarter) % 4;
  const width = (way === 3 ? -1 : 1) * (1 - Math.abs(quarter - Math.round(quarter)));
  context.save();
  context.translate(0, 2 - 8 * hop + 14 * sink);
  context.rotate(
    outcome === "fell" ? 5 * fate * fate : 0.12 * Math.sin(2 * Math.PI * stride) + 0.7 * skid,
  );
  context.scale(size * width, size);
  drawArt(context, way === 2 ? art : way ? `${art}East` : `${art}North`);
  if (piece.hasGold) drawArt(context, "gold", { x: way % 2 ? 17 : 0, y: 14, scale: 0.36 });
  context.restore();
  if (piece.badge && !dies)
    paintBadge(context, String(piece.badge), 44, -44, art === "hero" ? "#f4b942" : "#dfe7f5");
}

/**
 * The glow of the lamp, and the beam that shows which way its bearer faces.
 * @param {CanvasRenderingContext2D} context
 * @param {number | undefined} angle
 * @param {boolean} isUnderWords Whether the square above has pale words at its foot. The beam would
 *   wash them out, so it stops short of them.
 */
export function paintLamp(context, angle, isUnderWords) {
  const glow = context.createRadialGradient(0, 0, 0, 0, 0, 250);
  glow.addColorStop(0, "#fff2c4e0");
  glow.addColorStop(1, "#fff2c400");
  Object.assign(context, { fillStyle: glow, globalCompositeOperation: "overlay" });
  context.fillRect(-250, -250, 500, 500);
  if (angle === undefined) return;
  const reach = 135 - (isUnderWords ? 62 * Math.max(0, Math.cos(angle)) : 0);
  const beam = context.createLinearGradient(0, -20, 0, -reach);
  beam.addColorStop(0, "#fffbe8d0");
  beam.addColorStop(1, "#ffe9a800");
  Object.assign(context, { fillStyle: beam, globalCompositeOperation: "source-over" });
  context.translate(0, -10 - 21 * Math.abs(Math.sin(angle)));
  context.rotate(angle);
  context.fill(new Path2D("M-6-20L-42-130Q0-142 42-130L6-20z"));
}

/**
 * A numbered disc.
 * @param {CanvasRenderingContext2D} context
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {string} colour
 */
export function paintBadge(context, text, x, y, colour, radius = 13) {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fillStyle = colour;
  context.strokeStyle = "#241a05";
  context.lineWidth = 2;
  context.fill();
  context.stroke();
  context.font = `700 ${radius * 1.25}px ${FONT}`;
  context.textAlign = "center";
  context.fillStyle = "#241a05";
  context.fillText(text, x, y + radius * 0.44, radius * 1.7);
}

/**
 * A ring that widens, and stays to mark the spot.
 * @param {CanvasRenderingContext2D} context
 * @param {number} progress
 */
function paintShock(context, progress) {
  context.beginPath();
  context.roundRect(
    -66 * progress,
    -66 * progress,
    132 * progress,
    132 * progress,
    50 - 40 * progress,
  );
  context.strokeStyle = "#c8321f";
  context.lineWidth = 7 * progress;
  if (progress > 0) context.stroke();
}

/** @param {CanvasRenderingContext2D} context */
function paintHalo(context) {
  context.beginPath();
  context.ellipse(0, 45, 40, 14, 0, 0, 7);
  context.fillStyle = "#fffbe866";
  context.strokeStyle = "#3d2a10";
  context.lineWidth = 2.5;
  context.fill();
  context.stroke();
}
