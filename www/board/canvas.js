// The board on a canvas. It knows no rules, and draws only while something changes.

import { el } from "../dom.js";
import { Camera } from "./camera.js";
import { Motion } from "./motion.js";
import { listenToPointer } from "./pointer.js";
import { Painter } from "./scene.js";

/** @import { Change } from "../match.js" */
/** @import { Board, Square } from "../pkg/wumpus.js" */
/** @import { Point } from "./camera.js" */
/** @import { Marks, Moment } from "./scene.js" */
/** @typedef {Partial<Record<"tap" | "hold" | "sweep", (square: Square) => void>>} Handlers */

/** @type {Record<string, number>} By key. */
const ZOOMS = { "+": 1.4, "=": 1.4, "-": 0.7 };
/** The width in pixels of a saved picture, which is enough for a slide. */
const PICTURE = 1800;
/** The height of the strip below it that says what its figures are. */
const CAPTION = 110;

const calm = matchMedia("(prefers-reduced-motion: reduce)");

export class BoardCanvas {
  #camera = new Camera();
  /** @type {Motion | undefined} */
  #motion;
  /** @type {Board | undefined} The board that is fading out. */
  #previous;
  /** @type {Marks} */
  #marks = {};
  /** Whether the camera keeps the player in sight, which panning by hand suspends. */
  #following = true;
  #frame = 0;
  /** The labels' colour, which is the theme's. */
  #ink = "";

  /**
   * @param {HTMLElement} stage Holds the canvas.
   * @param {Handlers} handlers
   */
  constructor(stage, handlers) {
    this.canvas = /** @type {HTMLCanvasElement} */ (stage.querySelector("canvas"));
    this.context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
    /** @type {(sign: string, ariaLabel: string, factor: number) => HTMLElement} */
    const zoomButton = (sign, ariaLabel, factor) =>
      el("button", { type: "button", ariaLabel, onclick: () => this.#zoom(factor) }, sign);
    this.zoomButtons = el(
      "div",
      { className: "zoom" },
      zoomButton("+", "Zoom in", ZOOMS["+"]),
      zoomButton("−", "Zoom out", ZOOMS["-"]),
    );
    stage.append(this.zoomButtons);
    /** @type {(handler?: (square: Square) => void) => (point: Point) => void} */
    const onSquare = (handler) => (point) => {
      const square = this.#camera.squareAt(point);
      if (square) handler?.(square);
    };
    listenToPointer(this.canvas, {
      tap: onSquare(handlers.tap),
      hold: onSquare(handlers.hold),
      zoom: (factor) => this.#zoom(factor),
      drag: (from, to) => {
        if (!this.#camera.pans) return [from, to].forEach(onSquare(handlers.sweep));
        this.#following = false;
        this.#camera.pan(to.x - from.x, to.y - from.y);
        this.redraw();
      },
    });
    new ResizeObserver(() => {
      this.#fit();
      // Resizing wipes the canvas, and the next frame would be too late to hide that.
      this.#draw();
    }).observe(this.canvas);
    new MutationObserver(() => {
      this.#ink = "";
      this.redraw();
    }).observe(document.documentElement, { attributeFilter: ["class"] });
    this.canvas.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
      if (key in ZOOMS && !ctrlKey && !metaKey) this.#zoom(ZOOMS[key]);
    });
  }

  /**
   * @param {Board} board
   * @param {Marks} marks
   * @param {Change} change
   * @param {number} [pace] The milliseconds until the next move, if one is coming.
   */
  show(board, marks, change, pace) {
    const animated = change === "moved" && !calm.matches;
    const reselected =
      marks.selected && JSON.stringify(marks.selected) !== JSON.stringify(this.#marks.selected);
    const isFirst = !this.#motion;
    const resized = board.cells.length !== this.#motion?.board.cells.length;
    Object.assign(this.#marks, marks);
    if (change === "looked" && this.#motion && !this.#motion.now().done) {
      this.#motion.board = board;
    } else {
      this.#previous = animated ? this.#motion?.board : undefined;
      this.#motion = new Motion(board, animated ? this.#motion?.now().stances : undefined, pace);
    }
    // The first is fitted by the observer, which spares the page a layout.
    if (isFirst) this.canvas.width = 0;
    else if (change === "opened" || resized) this.#fit();
    if (change !== "looked") this.#following = true;
    else if (reselected && marks.selected) {
      this.#following = false;
      this.#camera.follow(marks.selected);
    }
    this.redraw();
  }

  /** @param {Marks} marks Those that it leaves out stay as they are. */
  mark(marks) {
    Object.assign(this.#marks, marks);
    this.redraw();
  }

  /** The board as it is shown, large and on the page's background. */
  picture() {
    const ratio = PICTURE / this.canvas.clientWidth;
    const { caption } = this.#marks;
    const height = Math.round(this.canvas.clientHeight * ratio) + (caption ? CAPTION : 0);
    const picture = el("canvas", { width: PICTURE, height });
    const context = /** @type {CanvasRenderingContext2D} */ (picture.getContext("2d"));
    if (this.#motion) this.#paint(context, ratio, this.#motion, this.#motion.now());
    context.resetTransform();
    if (caption) {
      context.clearRect(0, height - CAPTION, PICTURE, CAPTION);
      context.font = `52px ${getComputedStyle(document.body).fontFamily}`;
      Object.assign(context, { fillStyle: this.#ink, textAlign: "center", textBaseline: "middle" });
      context.fillText(caption, PICTURE / 2, height - CAPTION / 2);
    }
    context.globalCompositeOperation = "destination-over";
    context.fillStyle = getComputedStyle(document.body).backgroundColor;
    context.fillRect(0, 0, PICTURE, height);
    return picture;
  }

  redraw() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#draw();
    });
  }

  /** @param {number} factor */
  #zoom(factor) {
    if (!this.#camera.zooms) return false;
    this.#camera.zoom(factor);
    this.redraw();
    return true;
  }

  #fit() {
    if (!this.#motion) return;
    const { clientWidth, clientHeight } = this.canvas;
    const { columns, rows } = this.#motion.board;
    this.canvas.width = Math.round(clientWidth * devicePixelRatio);
    this.canvas.height = Math.round(clientHeight * devicePixelRatio);
    this.#camera.frame(columns.length, rows.length, clientWidth, clientHeight);
    this.canvas.classList.toggle("pans", this.#camera.zooms);
    this.zoomButtons.hidden = !this.#camera.zooms;
  }

  #draw() {
    if (!this.#motion || this.canvas.width === 0) return;
    const moment = this.#motion.now();
    if (this.#following && moment.stances[0]) this.#camera.follow(moment.stances[0]);
    this.#paint(this.context, devicePixelRatio, this.#motion, moment);
    if (!moment.done) this.redraw();
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {number} ratio
   * @param {Motion} motion
   * @param {Moment} moment
   */
  #paint(context, ratio, motion, moment) {
    this.#ink ||= getComputedStyle(this.canvas).color;
    const scene = { motion, moment, previous: this.#previous, marks: this.#marks, ink: this.#ink };
    new Painter(context, this.#camera, ratio).paint(scene);
  }
}
