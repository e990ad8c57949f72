// Where a square's words go. From the bottom up come its figure, such as the odds, and its caption.
// The art and the agent's path keep above them. Lengths are in a tile's units, from its middle.

/** A square is painted as if it were this wide. */
export const UNITS = 143;
export const FONT = "system-ui, sans-serif";
/** The room for words ends here, at each side and at the bottom. */
export const EDGE = 63;
/** Smaller squares, in CSS pixels, have no room for a caption. */
export const CAPTIONED = 58;
/** A caption is set this much smaller before it is broken in two. */
const TIGHTEST = 0.8;

/** @typedef {{cell: number, textScale: number}} Scale A square's size in CSS pixels, and its text's. */

/** @type {(scale: Scale, usual: number, leastPixels: number) => number} */
const sizeOf = ({ cell, textScale }, usual, leastPixels) =>
  Math.max(usual * Math.sqrt(textScale), (leastPixels * textScale * UNITS) / cell);

/** @type {(scale: Scale) => number} */
export const figureSize = (scale) =>
  Math.min(sizeOf(scale, 20, 12), scale.cell < CAPTIONED * scale.textScale ? 42 : 30);

/** @type {(scale: Scale) => number} */
export const pinRadius = (scale) =>
  Math.min(sizeOf(scale, 13, 9), scale.cell < CAPTIONED ? 34 : 22);

/**
 * Sets the whole of a caption in one or two lines. `top` is where the square's words begin.
 * @param {CanvasRenderingContext2D} context It only measures.
 * @param {string} caption
 * @param {Scale} scale
 * @param {boolean} hasFigure
 */
export function setCaption(context, caption, scale, hasFigure) {
  const bottom = EDGE - (hasFigure ? 1.2 * figureSize(scale) : 0);
  if (!caption || scale.cell < CAPTIONED) return { lines: [], size: 0, top: bottom };
  context.font = `600 100px ${FONT}`;
  /** @param {string[]} lines */
  const sizeToFit = (lines) =>
    (200 * EDGE) / Math.max(...lines.map((line) => context.measureText(line).width));
  const wanted = Math.min(sizeOf(scale, 15, 10.5), 24);
  let lines = [caption];
  if (sizeToFit(lines) < wanted * TIGHTEST) {
    const ways = breaksOf(caption).sort((a, b) => sizeToFit(b) - sizeToFit(a));
    lines = ways[0] ?? lines;
  }
  const size = Math.min(wanted, sizeToFit(lines), lines.length > 1 ? 20 : wanted);
  return { lines, size, top: bottom - size * lines.length - 2 };
}

/**
 * The ways to make two lines of a caption: between the things that it names, or else its words.
 * @param {string} caption
 */
function breaksOf(caption) {
  const gap = caption.includes(" · ") ? " · " : " ";
  const parts = caption.split(gap);
  return parts
    .slice(1)
    .map((_, i) => [parts.slice(0, i + 1).join(gap), parts.slice(i + 1).join(gap)]);
}
