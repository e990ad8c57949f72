// Paints one frame of the board, layer by layer.

import { between, isSame } from "./camera.js";
import { DETAILED, openSides } from "./ground.js";
import { CAPTIONED, EDGE, setCaption, UNITS } from "./lettering.js";
import {
  clipToBoard,
  paintCoordinates,
  paintDanger,
  paintLabel,
  paintNote,
  paintPath,
  paintPin,
  paintSelection,
} from "./marks.js";
import {
  paintDaylight,
  paintFlight,
  paintHappening,
  paintLunge,
  paintSparkles,
} from "./moments.js";
import { isDead, paintLamp, paintPiece } from "./pieces.js";
import { contentPicture, groundPicture } from "./tiles.js";

/** @import { Board, Label, Square } from "../pkg/wumpus.js" */
/** @import { Camera, Point } from "./camera.js" */
/** @import { Motion } from "./motion.js" */
/**
 * @typedef {object} Marks What is drawn over the board.
 * @property {Square[]} [path] The agent's plan, from where it stands.
 * @property {Label[]} [labels] The agent's figures, which take the place of a square's odds.
 * @property {(Label & {chance: number})[]} [odds]
 * @property {string} [caption] What the figures are, for a saved picture.
 * @property {Label[]} [pins] The numbers of a proof's steps.
 * @property {Label[]} [notes] Pencil marks.
 * @property {Square} [hinted]
 * @property {Square} [selected]
 * @property {{paint: (painter: Painter) => void}} [drawing] What a room draws over the board.
 */
/** @typedef {ReturnType<Motion["now"]>} Moment */
/** @typedef {{motion: Motion, moment: Moment, marks: Marks, ink: string}} Scene */

/** Smaller squares, in CSS pixels, have no room for a figure. */
const FIGURED = 24;
/** Half the width of the path's arrowhead, in a tile's units. */
const PATH_REACH = 14;

export class Painter {
  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Camera} camera
   * @param {number} ratio The canvas's pixels to a CSS pixel.
   * @param {Scene} scene
   */
  constructor(context, camera, ratio, scene) {
    this.context = context;
    this.camera = camera;
    this.ratio = ratio;
    this.scene = scene;
    this.board = scene.motion.board;
    const { odds = [], labels = [] } = camera.cell < FIGURED ? {} : scene.marks;
    /** The one figure of each square that has any. */
    this.figures = new Map([...odds, ...labels].map((label) => [this.#index(label.square), label]));
  }

  paint() {
    const { context, camera, board } = this;
    const { moment, marks, ink } = this.scene;
    const { selected, hinted, drawing, odds = [], path = [], pins = [], notes = [] } = marks;
    const pixel = (UNITS / camera.cell) * Math.sqrt(camera.textScale);
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    context.save();
    context.scale(this.ratio, this.ratio);
    paintCoordinates(context, camera, board, ink);
    context.beginPath();
    context.rect(camera.gutter, 0, camera.width, camera.height);
    context.clip();
    clipToBoard(context, camera, board);

    this.#paintSquares(groundPicture, true);
    this.#paintLight();
    this.#onEach(odds, ({ chance, square }) => {
      context.globalAlpha = this.#isFar(square) ? 0.4 : 1;
      paintDanger(context, chance);
    });
    this.#paintContents(false);
    if (selected) this.on(selected, () => paintSelection(context, pixel));
    if (hinted) this.on(hinted, () => paintSelection(context, pixel, true));
    this.#onEach(notes, ({ text, square }) =>
      paintNote(context, text, this.#tileAt(square).figures.length > 0),
    );
    if (moment.stride === 1 && path.length > 1) this.#paintPath(path);
    this.#paintPieces();
    this.#paintContents(true);
    this.#onEach(this.figures.values(), (label) =>
      paintLabel(context, label, camera, "chance" in label && this.#isFar(label.square)),
    );
    this.#onEach(pins, ({ text }) => paintPin(context, text, camera));
    drawing?.paint(this);
    this.#paintMoments();
    context.restore();
  }

  /** @param {Square} square */
  #index({ x, y }) {
    return (y - 1) * this.board.columns.length + x - 1;
  }

  /** @param {Square} square */
  #tileAt(square) {
    return this.board.tiles[this.board.cells[this.#index(square)]];
  }

  /**
   * Whether the square borders no lit ground. Such a square's odds are drawn faintly, so that those
   * of the squares that can be entered next stand out.
   * @param {Square} square
   */
  #isFar(square) {
    return !openSides(this.board, this.#index(square));
  }

  /**
   * How far below a square's middle its words begin.
   * @param {Square} square
   */
  #topOfWords(square) {
    const hasFigure = this.figures.has(this.#index(square));
    return setCaption(this.context, this.#tileAt(square)?.caption ?? "", this.camera, hasFigure)
      .top;
  }

  /** @param {boolean} occupied Whether to paint the squares that pieces stand on, or the others. */
  #paintContents(occupied) {
    this.#paintSquares((shown, index, look) => {
      const stands = shown.pieces.some(
        (piece) => !isDead(piece) && this.#index(piece.square) === index,
      );
      if (stands !== occupied) return undefined;
      const hasFigure = this.figures.has(index);
      return contentPicture(shown.tiles[shown.cells[index]], { ...look, occupied, hasFigure });
    });
  }

  /**
   * Changed squares fade into their new look. After a win, the change spreads from the winner.
   * @param {(board: Board, index: number, look: import("./tiles.js").Paint) => HTMLCanvasElement | undefined} pictureOf
   * @param {boolean} [isOpaque]
   */
  #paintSquares(pictureOf, isOpaque) {
    const { context, ratio, camera } = this;
    const { previous, winner } = this.scene.motion;
    const { stride, cheer } = this.scene.moment;
    const { cell, textScale } = camera;
    const look = { pixels: Math.ceil(cell * ratio), cell, textScale };
    const [low, high] = camera.visible();
    const span = high.x - low.x + high.y - low.y + 2;
    context.save();
    context.resetTransform();
    for (let y = low.y; y <= high.y; y++) {
      for (let x = low.x; x <= high.x; x++) {
        const index = this.#index({ x, y });
        const far = winner && Math.hypot(x - winner.square.x, y - winner.square.y);
        const fade = far ? Math.min(Math.max(cheer * span - far, 0), 1) : stride;
        const now = pictureOf(this.board, index, look);
        const before = fade < 1 && previous ? pictureOf(previous, index, look) : now;
        if (!now && !before) continue;
        const corner = camera.toCanvas({ x: x - 0.5, y: y + 0.5 });
        /** @type {(picture: HTMLCanvasElement | undefined, alpha: number) => void} */
        const draw = (picture, alpha) => {
          context.globalAlpha = alpha;
          if (picture)
            context.drawImage(picture, Math.floor(corner.x * ratio), Math.floor(corner.y * ratio));
        };
        if (before !== now) draw(before, isOpaque ? 1 : 1 - fade);
        draw(now, before === now ? 1 : fade);
      }
    }
    context.restore();
  }

  #paintLight() {
    const { stances, fate } = this.scene.moment;
    this.board.pieces.forEach(({ art, outcome, facing, square }, index) => {
      const stance = stances[index];
      if (!stance || (art !== "hero" && art !== "rival")) return;
      const above = this.#tileAt({ ...square, y: square.y + 1 });
      const isUnderWords = Boolean(above?.caption) && above.ground !== "lit";
      this.on(stance, () => {
        if (outcome === "escaped") paintDaylight(this.context, this.#isSettled(index) ? 1 : fate);
        else if (outcome === "playing" && this.camera.cell >= DETAILED / 2)
          paintLamp(this.context, facing && stance.angle, isUnderWords);
      });
    });
  }

  #paintMoments() {
    const { context, camera, board } = this;
    const { motion, moment } = this.scene;
    const { flight, happening } = board;
    if (flight && moment.flight < 1)
      this.on(flight.from, () => paintFlight(context, flight, moment.flight));
    if (happening && moment.happening % 1)
      this.on(happening.square, () => paintHappening(context, happening.kind, moment.happening));
    board.pieces.forEach(({ outcome, square }, index) => {
      const eater = this.#tileAt(square)?.figures.find(({ art }) => /^(wumpus|wild)/.test(art));
      if (outcome === "eaten" && eater && moment.fate % 1 && !this.#isSettled(index))
        this.on(square, () => paintLunge(context, eater.art, moment.fate));
    });
    if (motion.winner && moment.cheer < 1) {
      // The exit is in a corner as a rule, so the burst drifts to where there is room for it.
      const middle = between(...camera.visible(), 0.5);
      const place = between(motion.winner.square, middle, 0.7 * Math.sqrt(moment.cheer));
      this.on(place, () => paintSparkles(context, moment.cheer, Math.max(1, 100 / camera.cell)));
    }
  }

  /**
   * Whether the piece had met its fate before this move.
   * @param {number} index
   */
  #isSettled(index) {
    return this.scene.motion.previous?.pieces[index]?.outcome === this.board.pieces[index].outcome;
  }

  /**
   * The path runs above the words of its squares, and breaks off where it would cross them.
   * @param {Square[]} path
   */
  #paintPath(path) {
    const { context, camera } = this;
    const unit = camera.cell / UNITS;
    let lift = 0;
    context.save();
    context.beginPath();
    context.rect(camera.gutter, 0, camera.width, camera.height);
    // Cut each square out only once: under the even-odd rule a second cut would undo the first.
    for (const square of new Map(path.map((square) => [this.#index(square), square])).values()) {
      const top = this.#topOfWords(square);
      const { x, y } = camera.toCanvas(square);
      context.rect(x - EDGE * unit, y + top * unit, 2 * EDGE * unit, (EDGE - top) * unit);
      lift = Math.max(lift, PATH_REACH - top);
    }
    context.clip("evenodd");
    paintPath(context, camera, path, lift * unit);
    context.restore();
  }

  #paintPieces() {
    const { from, to } = this.scene.motion;
    const { stances, stride, fate, happening } = this.scene.moment;
    const skid = this.board.happening?.kind === "slip" ? Math.sin(Math.PI * stride) : 0;
    const isHeld = this.board.happening?.kind === "held";
    // A dead player takes no room, and the ring that marks the spot must stay on its square.
    const isAnyDead = this.board.pieces.some(isDead);
    this.board.pieces.forEach((piece, index) => {
      const [stance, other] = [stances[index], stances[1 - index]];
      if (!stance) return;
      const crowding =
        other && !isAnyDead
          ? Math.max(0, 1 - Math.hypot(other.x - stance.x, other.y - stance.y))
          : 0;
      this.on(stance, () => {
        // Two pieces on one square step aside for each other.
        this.context.translate(crowding * (index ? 32 : -32), 0);
        const scale = (1 - 0.25 * crowding) * (this.camera.cell < CAPTIONED ? 1.15 : 1);
        this.context.scale(scale, scale);
        paintPiece(this.context, piece, {
          angle: stance.angle,
          fate: this.#isSettled(index) ? 1 : fate,
          skid: skid * (to[index].x < from[index].x ? 1 : -1),
          stride: skid || isSame(from[index], to[index]) ? 0 : stride % 1,
          nudge: this.board.bumped === index ? Math.sin(Math.PI * stride) : 0,
          sink: isHeld ? Math.sin(Math.PI * happening) : 0,
        });
      });
    });
  }

  /**
   * @template {Label} Placed
   * @param {Iterable<Placed>} labels Those out of sight are skipped.
   * @param {(label: Placed) => void} paint
   */
  #onEach(labels, paint) {
    const [low, high] = this.camera.visible();
    for (const label of labels) {
      const { x, y } = label.square;
      if (x >= low.x && x <= high.x && y >= low.y && y <= high.y)
        this.on(label.square, () => paint(label));
    }
  }

  /**
   * Paints with the origin on a place of the board, in a tile's units.
   * @param {Point} place
   * @param {() => void} paint
   */
  on(place, paint) {
    const { x, y } = this.camera.toCanvas(place);
    this.context.save();
    this.context.translate(x, y);
    this.context.scale(this.camera.cell / UNITS, this.camera.cell / UNITS);
    paint();
    this.context.restore();
  }
}
