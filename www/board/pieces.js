// Paints what moves: the players, a chase's wumpus and the arrow. The origin is the piece's middle.

import { drawArt } from "./art.js";
import { ANGLES } from "./motion.js";
import { FONT, UNITS } from "./tiles.js";

/** @import { Flight, Piece } from "../pkg/wumpus.js" */

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Piece} piece
 * @param {{angle: number, fate: number, hop: number, nudge: number}} moment
 *   `fate` runs from 0 to 1 as the piece falls, is eaten or climbs out.
 */
export function paintPiece(context, piece, { angle, fate, hop, nudge }) {
  const { art, outcome } = piece;
  if (art !== "hero" && art !== "rival") {
    return drawArt(context, art, { y: -4 - 50 * hop, scale: 1.15 + 0.25 * hop });
  }
  const dies = outcome === "fell" || outcome === "eaten";
  if (piece.toMove) paintHalo(context);
  if (dies) paintShock(context, fate);
  if (outcome === "escaped") {
    context.globalAlpha = 1 - (piece.badge ? 0.6 : 0.15) * fate;
    context.translate(0, -14 * fate);
  }
  const scale = dies ? 1.15 * (1 - fate * fate) : 1.15;
  context.save();
  context.rotate(angle + (outcome === "fell" ? 5 * fate * fate : 0));
  context.scale(scale, scale);
  context.translate(0, -22 * nudge);
  if (piece.facing) paintBeam(context);
  drawArt(context, art);
  context.restore();
  if (dies) return;
  if (piece.hasGold) drawArt(context, "gold", { x: 30, y: 24, scale: 0.42 });
  if (piece.badge)
    paintBadge(context, String(piece.badge), -30, 24, art === "hero" ? "#f4b942" : "#dfe7f5");
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Flight} flight
 * @param {number} progress
 */
export function paintFlight(context, { facing, squares }, progress) {
  context.rotate(ANGLES[facing]);
  context.globalAlpha = Math.min(1, 5 * (1 - progress));
  drawArt(context, "arrow", { y: -30 - progress * Math.max(squares, 0.3) * UNITS });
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

/** @param {CanvasRenderingContext2D} context */
function paintBeam(context) {
  const light = context.createLinearGradient(0, -8, 0, -62);
  light.addColorStop(0, "#fffbe0");
  light.addColorStop(1, "#fffbe000");
  context.fillStyle = light;
  context.fill(new Path2D("M0-8L-32-62h64z"));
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
  context.arc(0, 0, 42, 0, 2 * Math.PI);
  context.fillStyle = "#fffbe866";
  context.strokeStyle = "#3d2a10";
  context.lineWidth = 2.5;
  context.fill();
  context.stroke();
}
