// The board on a canvas. It knows no rules, and draws only while something changes.

import { Camera, isSame } from "./camera.js";
import { FONT } from "./lettering.js";
import { Motion, prefersReducedMotion } from "./motion.js";
import { listenToPointer } from "./pointer.js";
import { Painter } from "./scene.js";
import { blankCanvas } from "./tiles.js";

/** @import { Board, Square } from "../pkg/wumpus.js" */
/** @import { Gestures } from "./pointer.js" */
/** @typedef {import("./scene.js").Marks} Marks */
/**
 * @typedef {"opened" | "moved" | "jumped" | "looked"} Change How a board came about: as another
 *   game, by one move, by a jump along the timeline, or as the same position shown differently.
 */

/** The width in pixels of a saved picture, which is enough for a slide. */
const PICTURE = 1800;
/** The height of the strip below it that says what its figures are. */
const CAPTION = 110;
const USUAL_FONT_SIZE = 16;

const ZOOM_STEP = 1.4;

export class BoardCanvas {
  #camera = new Camera();
  /** @type {Motion | undefined} */
  #motion;
  /** @type {Marks} */
  #marks = {};
  /** The marks as JSON, to tell whether the next ones differ. */
  #marksText = "";
  /** @type {"player" | Square | undefined} What the camera keeps in sight, until it is moved by hand. */
  #subject;
  /** The size and style that the canvas was last fitted to. */
  #fitted = "";
  /** The coordinates' colour, which is the theme's. */
  #ink = "";
  #isStale = false;
  #isZoomable = false;
  #frame = 0;
  #handlers;

  /**
   * @param {HTMLCanvasElement} canvas Its size, colour and font size are the style sheet's to set.
   * @param {Gestures & {zoomable?: (isWorthZooming: boolean) => void}} [handlers]
   */
  constructor(canvas, handlers = {}) {
    this.canvas = canvas;
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.#handlers = handlers;
    listenToPointer(canvas, this.#camera, handlers, () => {
      this.#subject = undefined;
      this.#redraw();
    });
    new ResizeObserver(() => {
      // The next frame would be too late to hide that the old picture is stretched.
      this.#draw();
      this.#requestFrame();
    }).observe(canvas);
    const onTheme = () => this.#requestFrame();
    new MutationObserver(onTheme).observe(document.documentElement, { attributes: true });
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", onTheme);
  }

  /**
   * May be called at any time, as it does nothing for what it already shows.
   * @param {Board} board
   * @param {Marks} marks
   * @param {Change} change It counts only when the board is another object than before.
   * @param {number} [pace] The milliseconds until the next move, if one is coming.
   */
  show(board, marks, change, pace) {
    if (board !== this.#motion?.board) this.#showBoard(board, change, pace);
    for (const mark of /** @type {const} */ (["selected", "hinted"])) {
      if (marks[mark] && !isSame(marks[mark], this.#marks[mark])) this.#subject = marks[mark];
    }
    const text = JSON.stringify(marks);
    this.#isStale ||= text !== this.#marksText;
    this.#marks = { ...marks };
    this.#marksText = text;
    this.#requestFrame();
  }

  /** @param {1 | -1} way In, or out. */
  zoom(way) {
    this.#camera.zoom(ZOOM_STEP ** way);
    this.#redraw();
  }

  /** The board as it is shown, large and on the page's background. */
  picture() {
    this.#draw();
    const { width, height, gutter } = this.#camera;
    const ratio = PICTURE / (width + gutter);
    const bottom = Math.round((height + gutter) * ratio);
    const { caption } = this.#marks;
    const context = blankCanvas(PICTURE, bottom + (caption ? CAPTION : 0));
    if (this.#motion) this.#paint(context, ratio, this.#motion, this.#motion.at(Infinity));
    if (caption) {
      context.font = `52px ${FONT}`;
      Object.assign(context, { fillStyle: this.#ink, textAlign: "center", textBaseline: "middle" });
      context.fillText(caption, PICTURE / 2, bottom + CAPTION / 2, PICTURE);
    }
    context.globalCompositeOperation = "destination-over";
    context.fillStyle = getComputedStyle(document.body).backgroundColor;
    context.fillRect(0, 0, PICTURE, context.canvas.height);
    return context.canvas;
  }

  /**
   * @param {Board} board
   * @param {Change} change
   * @param {number} [pace]
   */
  #showBoard(board, change, pace) {
    const old = this.#motion;
    const [columns, rows] = [board.columns.length, board.rows.length];
    const isNew =
      change === "opened" ||
      old?.board.columns.length !== columns ||
      old.board.rows.length !== rows;
    // If dragging paints, as in the editor, it cannot also pan. So the whole board is shown.
    if (isNew) this.#camera.open(columns, rows, Boolean(this.#handlers.sweep));
    if (isNew || change !== "looked") this.#subject = "player";
    if (!isNew && change === "looked" && !old.now().done) old.board = board;
    else {
      const isAnimated = !isNew && change === "moved" && !prefersReducedMotion();
      this.#motion = new Motion(board, isAnimated ? old : undefined, pace);
    }
    this.#isStale = true;
  }

  #redraw() {
    this.#isStale = true;
    this.#requestFrame();
  }

  #requestFrame() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      if (this.#draw()) this.#noteZoomable();
    });
  }

  #noteZoomable() {
    const { zooms } = this.#camera;
    const { sweep, zoomable } = this.#handlers;
    this.canvas.style.touchAction = zooms || sweep ? "none" : "manipulation";
    if (zooms === this.#isZoomable) return;
    this.#isZoomable = zooms;
    zoomable?.(zooms);
  }

  /** Brings the canvas up to date, and says whether it is showing a board. */
  #draw() {
    const motion = this.#motion;
    if (!motion || !this.canvas.clientWidth || !this.canvas.clientHeight) return false;
    this.#fit();
    if (this.#isStale) {
      const moment = motion.now();
      const subject = this.#subject === "player" ? moment.stances[0] : this.#subject;
      if (subject) this.#camera.follow(subject);
      this.#paint(this.context, devicePixelRatio, motion, moment);
      this.#isStale = false;
      if (!moment.done) this.#redraw();
    }
    return true;
  }

  #fit() {
    const { clientWidth, clientHeight } = this.canvas;
    const { color, fontSize } = getComputedStyle(this.canvas);
    const fitted = [clientWidth, clientHeight, devicePixelRatio, color, fontSize].join();
    if (fitted === this.#fitted) return;
    this.#fitted = fitted;
    this.#ink = color;
    this.#isStale = true;
    this.canvas.width = Math.round(clientWidth * devicePixelRatio);
    this.canvas.height = Math.round(clientHeight * devicePixelRatio);
    const textScale = Math.max(1, Number.parseFloat(fontSize) / USUAL_FONT_SIZE);
    this.#camera.resize(clientWidth, clientHeight, textScale);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {number} ratio
   * @param {Motion} motion
   * @param {import("./scene.js").Moment} moment
   */
  #paint(context, ratio, motion, moment) {
    const scene = { motion, moment, marks: this.#marks, ink: this.#ink };
    new Painter(context, this.#camera, ratio, scene).paint();
  }
}
