// The pictures, as vector paths about 80 units wide, centred on the origin.

/** @import { Art } from "../pkg/wumpus.js" */
/** @typedef {[path: string, colour: string, strokeWidth?: number]} Shape A fill, or else a stroke. */

/** Stands for the colour that the caller asks for. */
const INK = "ink";

/** @type {(x: number, y: number, rx: number, ry?: number) => string} */
const oval = (x, y, rx, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;

/** @type {(x: number, y: number) => string} */
const cross = (x, y) => `M${x - 5} ${y - 5}l10 10m0-10l-10 10`;

/** @type {(x: number, y: number, r: number) => string} */
const sparkle = (x, y, r) =>
  `M${x} ${y - r}q0 ${r} ${r} ${r}q${-r} 0 ${-r} ${r}q0 ${-r} ${-r} ${-r}q${r} 0 ${r} ${-r}z`;

/** @type {(fur: string, horn: string) => Shape[]} */
const wumpusBody = (fur, horn) => [
  ["M-24-18q-15-6-13-24 7 11 21 12zM24-18q15-6 13-24-7 11-21 12z", horn],
  ["M-33 30q-6-62 33-62t33 62l-9-5-7 8-9-6-8 7-8-7-9 6-7-8z", fur],
];

/** @type {(fur: string, patch: string, muzzle: string) => Shape[]} */
const supmuwBody = (fur, patch, muzzle) => [
  ["M-17-25q-9-5-7-16 5 7 14 9zM17-25q9-5 7-16-5 7-14 9z", "#d9b36a"],
  ["M-24-18q-14-6-18 3 7 9 19 6zM24-18q14-6 18 3-7 9-19 6z", patch],
  ["M-29 14q-5-47 29-47t29 47q-4 19-29 19t-29-19z", fur],
  ["M5-33q20 3 23 28-12 8-20-2-6-12-3-26z", patch],
  [oval(0, 17, 22, 15), muzzle],
  [oval(-8, 13, 2.5, 3.5) + oval(8, 13, 2.5, 3.5), "#7c3f57"],
];

/**
 * The explorer from the front, the side and the back.
 * @param {string} coat
 * @param {string} hat
 * @param {string} brim
 * @returns {Record<"south" | "east" | "north", Shape[]>}
 */
function explorer(coat, hat, brim) {
  const [skin, hair, leather, lamp] = ["#f2c49b", "#5a3a1e", "#8a5a2e", "#fffbe8"];
  /** @type {Shape} */
  const shadow = [oval(0, 36, 20, 5), "#0003"];
  /** @type {(head: string) => Shape[]} */
  const body = (head) => [
    shadow,
    ["M-11 22h9v14h-12q-1-5 3-6zM2 22h9v8q4 1 3 6h-12z", "#3a2a1e"],
    ["M-13 6l-7 12M13 6l7 12", coat, 7],
    [oval(-21, 20, 4) + oval(21, 20, 4), skin],
    ["M-15 24q-3-24 15-24t15 24z", coat],
    ["M-15 17h30v4h-30z", hair],
    [oval(0, -10, 16, 14), head],
    ["M-19-17q0-20 19-20t19 20z", hat],
    ["M-22-16h44", brim, 5],
  ];
  return {
    south: [
      ...body(skin),
      [oval(-6, -7, 2, 2.6) + oval(6, -7, 2, 2.6), "#2a1d14"],
      ["M-3-1q3 2.5 6 0", "#9a5a3c", 1.6],
      [oval(0, -27, 7), hair],
      [oval(0, -27, 5), lamp],
    ],
    north: [
      ...body(hair),
      ["M0-36v17", brim, 4],
      ["M-10 5h20q2 9 0 18h-20q-2-9 0-18z", leather],
      ["M-11 4h22", "#c9553f", 7],
    ],
    east: [
      shadow,
      ["M-10 22h8l-3 9h4v5h-13zM1 22h8l2 8q5 1 5 6h-13z", "#3a2a1e"],
      ["M-24 3h13v19h-13q-3-9 0-19z", leather],
      ["M-24 1h12", "#c9553f", 7],
      ["M-12 24q-3-24 12-24t12 24z", coat],
      ["M-12 17h24v4h-24z", hair],
      ["M0 7l9 9", "#0003", 7],
      [oval(12, 18, 4) + oval(1, -10, 15, 14) + oval(16, -6, 3), skin],
      ["M-14-15h9q0 9-5 13-5-5-4-13zM13-32h7v11h-7z", hair],
      [oval(9, -8, 2, 2.6), "#2a1d14"],
      ["M-17-17q0-20 18-20t18 20z", hat],
      ["M-18-16h42", brim, 5],
      [oval(20, -26.5, 3, 6), lamp],
    ],
  };
}

const [hero, rival] = [
  explorer("#2f7fa8", "#f4b942", "#d9952a"),
  explorer("#a33d3d", "#dfe7f5", "#8d9bb3"),
];

/** @typedef {Art | `${"hero" | "rival"}${"East" | "North"}` | "arrow" | "eraser" | "sparkle" | "heart"} Picture */

/** @type {Record<Picture, Shape[]>} */
const SHAPES = {
  pit: [
    ["M-38 0l7-17 17-9 22-1 20 8 10 17-6 17-18 11-24 1-21-10z", "#626c85"],
    ["M-31 2l6-14 14-7 18-1 16 7 8 13-5 14-15 8-19 1-17-8z", "#222634"],
    [oval(0, 6, 23, 15), "#05060a"],
  ],
  wumpus: [
    ...wumpusBody("#a4569e", "#f1e3c4"),
    [oval(-12, -8, 8) + oval(12, -8, 8), "#fff3cf"],
    [oval(-10, -6, 3.5) + oval(10, -6, 3.5), "#231326"],
    ["M-22-19l17 6M22-19l-17 6", "#5c2a5c", 4],
    ["M-17 7q17 5 34 0-3 15-17 15t-17-15z", "#231326"],
    ["M-12 8l4 8 4-7zM12 8l-4 8-4-7z", "#fff"],
  ],
  deadWumpus: [
    ...wumpusBody("#86758c", "#bdb5a4"),
    ["M2 12h10v7a5 5 0 0 1-10 0z", "#d98a9c"],
    [`${cross(-12, -8)}${cross(12, -8)}M-14 13q14-4 28 0`, "#231326", 3.5],
  ],
  supmuw: [
    ...supmuwBody("#f3ecdc", "#4fa9a0", "#f0a6ba"),
    [oval(-12, -8, 4.5) + oval(13, -8, 4.5), "#1d2430"],
    [oval(-13.5, -9.5, 1.5) + oval(11.5, -9.5, 1.5), "#fff"],
    ["M-9 22q9 7 18 0", "#7c3f57", 2.5],
  ],
  wildSupmuw: [
    ...supmuwBody("#e9d3c4", "#a33d3d", "#d98a9c"),
    [oval(-12, -6, 6.5) + oval(13, -6, 6.5), "#1d2430"],
    [oval(-12, -6, 5) + oval(13, -6, 5), "#ffd84a"],
    [oval(-11, -5, 2, 3.5) + oval(12, -5, 2, 3.5), "#1d2430"],
    ["M-21-17l16 7M22-17l-16 7", "#1d2430", 4.5],
    ["M-15 27q2-9 15-9t15 9q-15 5-30 0z", "#231326"],
    ["M-15 27l1-16 8 18zM15 27l-1-16-8 18z", "#fff"],
  ],
  deadSupmuw: [
    ...supmuwBody("#aaa69e", "#687f7e", "#b3959e"),
    [`${cross(-12, -8)}${cross(13, -8)}M-8 25h16`, "#1d2430", 3],
  ],
  gold: [
    ["M-36 26l7-21h22l7 21zM0 26l7-21h22l7 21zM-18 4l7-21h22l7 21z", "#6e4708", 4],
    ["M-36 26l7-21h22l7 21zM0 26l7-21h22l7 21zM-18 4l7-21h22l7 21z", "#f4b942"],
    ["M-31 11l2-6h22l2 6zM5 11l2-6h22l2 6zM-13-11l2-6h22l2 6z", "#ffe9a8"],
    ["M-18 4.5h36M0 26l7-21", "#6e4708", 1.5],
    [sparkle(25, -20, 11) + sparkle(-27, -12, 7), "#fffbe8"],
  ],
  wall: [
    ["M-38-38h76v76h-76z", "#8f8a80"],
    ["M-38-38h24v19h-24zM0-19h38v19h-38zM-14 0h28v19h-28zM-38 19h38v19h-38z", "#7b766d"],
    [
      "M-38-19h76M-38 0h76M-38 19h76M-14-38v19M14-38v19M0-19v19M-14 0v19M14 0v19M0 19v19",
      "#33302b",
      2,
    ],
  ],
  exit: [["M-13-28v56M13-28v56M-13-19h26M-13-6h26M-13 7h26M-13 20h26", INK, 5]],
  breeze: [["M-27-9h33a9 9 0 1 0-9-9M-27 3h45a9 9 0 1 1-9 9M-27 15h18", INK, 5.5]],
  stench: [["M-17 21q-10-10 0-21t0-21M0 21q-10-10 0-21t0-21M17 21q-10-10 0-21t0-21", INK, 6]],
  moo: [
    ["M-12 14v-32l30-6v32", INK, 5],
    [oval(-19, 15, 9, 7) + oval(11, 9, 9, 7), INK],
  ],
  safe: [["M-18 0l13 13 24-28", INK, 6]],
  hero: hero.south,
  heroEast: hero.east,
  heroNorth: hero.north,
  rival: rival.south,
  rivalEast: rival.east,
  rivalNorth: rival.north,
  heart: [["M0 14C-26-4-10-22 0-8 10-22 26-4 0 14z", "#e5527d"]],
  sparkle: [
    [sparkle(0, 0, 16), "#6e4708", 2],
    [sparkle(0, 0, 16), INK],
  ],
  eraser: [
    ["M-28 8l34-34 24 24-28 28h-14z", "#e58f9f"],
    ["M-28 8l12-12 24 24-6 6h-14z", "#cfd5e2"],
  ],
  arrow: [
    ["M0 30v-52M0 22l-7 9M0 22l7 9M0 14l-7 9M0 14l7 9", "#14171f", 7],
    ["M0 30v-52M0 22l-7 9M0 22l7 9M0 14l-7 9M0 14l7 9", "#fffbe8", 3.5],
    ["M0-38l9 19h-18z", "#f4b942"],
  ],
};

/** @type {Map<string, Path2D>} */
const paths = new Map();

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Picture} art
 * @param {{x?: number, y?: number, scale?: number, ink?: string, outline?: boolean}} [style]
 *   An outline draws the whole picture as thin lines of ink.
 */
export function drawArt(
  context,
  art,
  { x = 0, y = 0, scale = 1, ink = "#fff", outline = false } = {},
) {
  context.save();
  context.translate(x, y);
  context.scale(scale, scale);
  context.lineCap = context.lineJoin = "round";
  for (const [text, colour, width] of SHAPES[art]) {
    const path = paths.get(text) ?? new Path2D(text);
    paths.set(text, path);
    context.fillStyle = context.strokeStyle = outline || colour === INK ? ink : colour;
    context.lineWidth = outline ? 2.5 : (width ?? 0);
    if (outline || width) context.stroke(path);
    else context.fill(path);
  }
  context.restore();
}
