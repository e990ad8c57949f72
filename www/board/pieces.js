// Paints what moves: the players, a chase's wumpus and the arrow. The origin is the piece's middle.

import { drawArt } from "./art.js";
import { FONT, UNITS } from "./lettering.js";
import { ANGLES } from "./motion.js";

/** @import { Flight, Piece } from "../pkg/wumpus.js" */

/** How far a player reaches from its middle, to the tip of its pointer. */
export const PIECE_REACH = 48;
const SPARKLES = 36;
/** Turning by this spreads any number of things evenly round a circle. */
const GOLDEN_ANGLE = 2.39996;

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Piece} piece
 * @param {{scale: number, lift: number, angle: number, fate: number, hop: number, nudge: number}} moment
 *   `fate` runs from 0 to 1 as the piece falls, is eaten or climbs out.
 *   `lift` raises it clear of the square's words.
 */
export function paintPiece(context, piece, { scale, lift, angle, fate, hop, nudge }) {
  const { art, outcome } = piece;
  const dies = outcome === "fell" || outcome === "eaten";
  const isPlayer = art === "hero" || art === "rival";
  if (dies && isPlayer) paintShock(context, fate);
  context.translate(0, -lift);
  context.scale(scale, scale);
  if (!isPlayer) return drawArt(context, art, { y: -4 - 50 * hop, scale: 1.15 + 0.25 * hop });
  if (piece.toMove) paintHalo(context);
  if (outcome === "escaped") {
    context.globalAlpha = 1 - (piece.badge ? 0.6 : 0.15) * fate;
    context.translate(0, -14 * fate);
  }
  const size = dies ? 1.15 * (1 - fate * fate) : 1.15;
  context.save();
  context.rotate(angle + (outcome === "fell" ? 5 * fate * fate : 0));
  context.scale(size, size);
  context.translate(0, -22 * nudge);
  if (piece.facing) {
    paintBeam(context);
    drawArt(context, "pointer", { ink: art === "hero" ? "#1f5f80" : "#a33d3d" });
  }
  drawArt(context, art);
  context.restore();
  if (dies) return;
  // What a player carries is behind it, clear of its pointer.
  /** @param {number} side */
  const behind = (side) => ({ x: -38 * Math.sin(angle + side), y: 38 * Math.cos(angle + side) });
  if (piece.hasGold) drawArt(context, "gold", { ...behind(-0.9), scale: 0.42 });
  const { x, y } = behind(0.9);
  if (piece.badge)
    paintBadge(context, String(piece.badge), x, y, art === "hero" ? "#f4b942" : "#dfe7f5");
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
 * A fountain of gold, which rises, falls and twinkles out.
 * @param {CanvasRenderingContext2D} context
 * @param {number} progress
 * @param {number} cell The size of a square in CSS pixels. A small one's burst is no smaller.
 */
export function paintSparkles(context, progress, cell) {
  const scale = Math.max(1, 100 / cell);
  const spread = 1 - (1 - progress) ** 3;
  context.scale(scale, scale);
  for (let i = 1; i <= SPARKLES; i++) {
    const reach = 230 * Math.sqrt(i / SPARKLES) * spread;
    const twinkle = 0.75 + 0.25 * Math.sin(i + 20 * progress);
    drawArt(context, "sparkle", {
      x: reach * Math.cos(i * GOLDEN_ANGLE),
      y: reach * Math.sin(i * GOLDEN_ANGLE) - 90 * spread + 110 * progress ** 2,
      scale: (0.6 + (i % 4) * 0.25) * twinkle * Math.min(1, 8 * progress, 2.5 * (1 - progress)),
      ink: i % 3 ? "#f4b942" : "#fffbe8",
    });
  }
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
  const light = context.createLinearGradient(0, -8, 0, -48);
  light.addColorStop(0, "#fffbe0");
  light.addColorStop(1, "#fffbe000");
  context.fillStyle = light;
  context.fill(new Path2D("M0-8L-30-48h60z"));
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
