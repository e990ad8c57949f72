// Paints the short moment of each event. The origin is the middle of the player's square, and
// `progress` runs from 0 to 1.

import { drawArt } from "./art.js";
import { UNITS } from "./lettering.js";
import { ANGLES } from "./motion.js";

/** @import { Art, Flight, Happening } from "../pkg/wumpus.js" */

const SPARKLES = 36;
/** Turning by this spreads any number of things evenly round a circle. */
const GOLDEN_ANGLE = 2.39996;

/** @type {Record<Exclude<Happening, "slip">, Art>} What rises above the player. */
const PICTURES = {
  scream: "deadWumpus",
  bellow: "deadSupmuw",
  gold: "gold",
  fed: "supmuw",
  held: "supmuw",
};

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
 * A cry is only heard, so it is drawn at the player, and does not give away who lay where.
 * @param {CanvasRenderingContext2D} context
 * @param {Happening} happening
 * @param {number} progress
 */
export function paintHappening(context, happening, progress) {
  const rise = 1 - (1 - progress) ** 3;
  context.globalAlpha = Math.min(1, 4 * (1 - progress));
  if (happening === "slip") return paintSkid(context, rise);
  if (happening === "gold") paintSparkles(context, progress, 0.4);
  else if (happening === "fed") {
    for (const x of [-55, 55])
      drawArt(context, "heart", { x: x * rise, y: -45 * rise, scale: rise });
  } else if (happening !== "held") {
    Object.assign(context, { strokeStyle: "#e9b6e4", lineWidth: 5 });
    for (const reach of [70, 120, 170]) {
      context.beginPath();
      context.arc(0, 0, reach * rise, 0, 7);
      context.stroke();
    }
  }
  const y = happening === "held" ? 60 - 25 * rise : -42 * rise;
  drawArt(context, PICTURES[happening], { y, scale: 0.75 * rise });
}

/**
 * Ripples spread from the feet of a player who has slipped.
 * @param {CanvasRenderingContext2D} context
 * @param {number} spread
 */
function paintSkid(context, spread) {
  Object.assign(context, { strokeStyle: "#bfe6ff", lineWidth: 6 });
  for (const reach of [40, 70]) {
    context.beginPath();
    context.ellipse(0, 42, reach * spread, 0.3 * reach * spread, 0, 0, 7);
    context.stroke();
  }
}

/**
 * The creature that eats the player springs at them.
 * @param {CanvasRenderingContext2D} context
 * @param {Art} art
 * @param {number} progress
 */
export function paintLunge(context, art, progress) {
  context.globalAlpha = Math.min(1, 5 * (1 - progress));
  drawArt(context, art, { y: -4, scale: 1.05 + 0.9 * Math.sin(Math.PI * progress) });
}

/**
 * Daylight falls down the shaft, and stays.
 * @param {CanvasRenderingContext2D} context
 * @param {number} progress
 */
export function paintDaylight(context, progress) {
  const light = context.createLinearGradient(0, -70, 0, 66);
  light.addColorStop(0, "#e4f4ff");
  light.addColorStop(1, "#fffbe850");
  Object.assign(context, { fillStyle: light, globalAlpha: progress });
  context.fill(new Path2D("M-30-70h60L62 54q-62 22-124 0z"));
}

/**
 * A fountain of gold, which rises, falls and twinkles out.
 * @param {CanvasRenderingContext2D} context
 * @param {number} progress
 * @param {number} scale
 */
export function paintSparkles(context, progress, scale) {
  const spread = 1 - (1 - progress) ** 3;
  for (let i = 1; i <= SPARKLES; i++) {
    const reach = 230 * Math.sqrt(i / SPARKLES) * spread;
    const twinkle = 0.75 + 0.25 * Math.sin(i + 20 * progress);
    const size = (0.6 + (i % 4) * 0.25) * twinkle * Math.min(1, 8 * progress, 2.5 * (1 - progress));
    drawArt(context, "sparkle", {
      x: scale * reach * Math.cos(i * GOLDEN_ANGLE),
      y: scale * (reach * Math.sin(i * GOLDEN_ANGLE) - 90 * spread + 110 * progress ** 2),
      scale: scale * size,
      ink: i % 3 ? "#f4b942" : "#fffbe8",
    });
  }
}
