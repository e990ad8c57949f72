// The board on a canvas. It knows no rules, and draws only while something changes.

import { el } from "../dom.js";
import { Camera, GUTTER } from "./camera.js";
import {
  paintFigure,
  paintLabels,
  paintNote,
  paintPath,
  paintPin,
  paintRock,
  paintSelection,
} from "./marks.js";
import { Motion } from "./motion.js";
import { paintFlight, paintPiece } from "./pieces.js";
import { listenToPointer } from "./pointer.js";
import { TilePictures, UNITS } from "./tiles.js";

/** @import { Change } from "../match.js" */
/** @import { Board, Label, Square } from "../pkg/wumpus.js" */
/** @import { Point } from "./camera.js" */
/** @typedef {{path?: Square[], labels?: Label[], odds?: Label[], pins?: Label[], notes?: Label[], hinted?: Square | undefined, selected?: Square | undefined}} Marks */
/** @typedef {Partial<Record<"tap" | "hold" | "sweep", (square: Square) => void>>} Handlers */

const calm = matchMedia("(prefers-reduced-motion: reduce)");

export class BoardCanvas {
  #camera = new Camera();
  #pictures = new TilePictures();
  /** @type {Motion | undefined} */
  #motion;
  /** @type {Board | undefined} The board that is fading out. */
  #previous;
  /** @type {Marks} */
  #marks = {};
  /** Whether the camera keeps the player in sight, which panning by hand suspends. */
  #following = true;
  #frame = 0;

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
      zoomButton("+", "Zoom in", 1.4),
      zoomButton("−", "Zoom out", 0.7),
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
    const resized = board.cells.length !== this.#motion?.board.cells.length;
    Object.assign(this.#marks, marks);
    if (change === "looked" && this.#motion && !this.#motion.now().done) {
      this.#motion.board = board;
    } else {
      this.#previous = animated ? this.#motion?.board : undefined;
      this.#motion = new Motion(board, animated ? this.#motion?.now().stances : undefined, pace);
    }
    if (change === "opened" || resized) this.#fit();
    if (change !== "moved") this.ink = getComputedStyle(this.canvas).color;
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
    const { context } = this;
    const [camera, { board }, moment] = [this.#camera, this.#motion, this.#motion.now()];
    if (this.#following && moment.stances[0]) camera.follow(moment.stances[0]);
    context.reset();
    context.scale(devicePixelRatio, devicePixelRatio);
    paintLabels(context, camera, board, this.ink || getComputedStyle(this.canvas).color);
    context.beginPath();
    context.rect(GUTTER, 0, camera.width, camera.height);
    context.clip();

    paintRock(context, camera, board);
    this.#paintTiles(board, moment.stride);
    const {
      selected,
      path = [],
      labels = [],
      odds = [],
      pins = [],
      notes = [],
      hinted,
    } = this.#marks;
    if (selected) this.#on(selected, () => paintSelection(context, UNITS / camera.cell));
    if (hinted) this.#on(hinted, () => paintSelection(context, UNITS / camera.cell, true));
    for (const { square, text } of notes) this.#on(square, () => paintNote(context, text));
    if (moment.stride === 1) paintPath(context, camera, path);
    this.#paintPieces(this.#motion, moment);
    const [low, high] = camera.visible();
    const inSight = (/** @type {Label} */ { square: { x, y } }) =>
      x >= low.x && x <= high.x && y >= low.y && y <= high.y;
    const figures = camera.cell < 24 ? [] : [...odds, ...(moment.stride === 1 ? labels : [])];
    for (const { square, text } of figures.filter(inSight)) {
      this.#on(square, () => paintFigure(context, text, UNITS / camera.cell));
    }
    for (const { square, text } of pins.filter(inSight)) {
      this.#on(square, () => paintPin(context, text, UNITS / camera.cell));
    }
    const { flight } = board;
    if (flight && moment.flight < 1)
      this.#on(flight.from, () => paintFlight(context, flight, moment.flight));
    if (!moment.done) this.redraw();
  }

  /**
   * @param {Board} board
   * @param {number} fade How far changed squares have turned into their new look.
   */
  #paintTiles(board, fade) {
    const { context } = this;
    const ratio = devicePixelRatio;
    const pixels = Math.max(1, Math.floor(this.#camera.cell * ratio));
    const [low, high] = this.#camera.visible();
    const layers = fade < 1 && this.#previous ? [this.#previous, board] : [board];
    const occupied = layers.map(occupiedCells);
    context.save();
    context.resetTransform();
    for (let y = low.y; y <= high.y; y++) {
      for (let x = low.x; x <= high.x; x++) {
        const index = (y - 1) * board.columns.length + x - 1;
        const middle = this.#camera.toCanvas({ x, y });
        let under;
        for (const [layer, { tiles, cells }] of layers.entries()) {
          const variant = pixels < 40 ? 0 : (x * 2 + y * 3) % 5;
          const look = { pixels, ratio, variant, occupied: occupied[layer].has(index) };
          const picture = this.#pictures.get(tiles[cells[index]], look);
          if (picture === under) continue;
          context.globalAlpha = under ? fade : 1;
          context.drawImage(
            picture,
            Math.round(middle.x * ratio - pixels / 2),
            Math.round(middle.y * ratio - pixels / 2),
          );
          under = picture;
        }
      }
    }
    context.restore();
  }

  /**
   * @param {Motion} motion
   * @param {ReturnType<Motion["now"]>} moment
   */
  #paintPieces({ board, from, to }, { stances, stride, fate }) {
    const swing = Math.sin(Math.PI * stride);
    board.pieces.forEach((piece, index) => {
      const other = stances[1 - index];
      const stance = stances[index];
      const crowding = other
        ? Math.max(0, 1 - Math.hypot(other.x - stance.x, other.y - stance.y))
        : 0;
      const moved = from[index].x !== to[index].x || from[index].y !== to[index].y;
      const settled = this.#previous?.pieces[index]?.outcome === piece.outcome;
      this.#on(stance, () => {
        // Two pieces on one square step aside for each other.
        this.context.translate(crowding * (index ? 26 : -26), 0);
        const scale = (1 - 0.25 * crowding) * (this.#camera.cell < 58 ? 1.3 : 1);
        this.context.scale(scale, scale);
        const nudge = board.bumped === index ? swing : 0;
        paintPiece(this.context, piece, {
          angle: stance.angle,
          fate: settled ? 1 : fate,
          hop: moved ? swing : 0,
          nudge,
        });
      });
    });
  }

  /**
   * Paints with the origin on a place of the board, in a tile's units.
   * @param {Point} place
   * @param {() => void} paint
   */
  #on(place, paint) {
    const { x, y } = this.#camera.toCanvas(place);
    this.context.save();
    this.context.translate(x, y);
    this.context.scale(this.#camera.cell / UNITS, this.#camera.cell / UNITS);
    paint();
    this.context.restore();
  }
}

/**
 * The squares whose figures make room for a piece.
 * @param {Board} board
 */
function occupiedCells({ pieces, columns }) {
  const standing = pieces.filter(({ outcome }) => outcome !== "fell" && outcome !== "eaten");
  return new Set(standing.map(({ square }) => (square.y - 1) * columns.length + square.x - 1));
}
