// Paints one frame of the board, layer by layer.

import { between, isSame } from "./camera.js";
import { CAPTIONED, EDGE, setCaption, UNITS } from "./lettering.js";
import {
  paintCoordinates,
  paintFigure,
  paintNote,
  paintPath,
  paintPin,
  paintRock,
  paintSelection,
} from "./marks.js";
import { PIECE_REACH, paintFlight, paintPiece, paintSparkles } from "./pieces.js";
import { TilePictures } from "./tiles.js";

/** @import { Board, Label, Square } from "../pkg/wumpus.js" */
/** @import { Camera, Point } from "./camera.js" */
/** @import { Motion } from "./motion.js" */
/**
 * @typedef {object} Marks What is drawn over the board.
 * @property {Square[]} [path] The agent's plan, from where it stands.
 * @property {Label[]} [labels] The agent's figures, which take the place of a square's odds.
 * @property {Label[]} [odds]
 * @property {string} [caption] What the figures are, for a saved picture.
 * @property {Label[]} [pins] The numbers of a proof's steps.
 * @property {Label[]} [notes] Pencil marks.
 * @property {Square} [hinted]
 * @property {Square} [selected]
 */
/** @typedef {ReturnType<Motion["now"]>} Moment */
/** @typedef {{motion: Motion, moment: Moment, marks: Marks, ink: string}} Scene */

/** Smaller squares, in CSS pixels, have no room for a figure. */
const FIGURED = 24;
/** Half the width of the path's arrowhead, in a tile's units. */
const PATH_REACH = 14;
/** A piece that was raised further would seem to leave its square. */
const MOST_LIFT = 27;

const pictures = new TilePictures();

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
    const { motion, moment, marks, ink } = this.scene;
    const { selected, hinted, path = [], pins = [], notes = [] } = marks;
    const pixel = (UNITS / camera.cell) * Math.sqrt(camera.textScale);
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    context.save();
    context.scale(this.ratio, this.ratio);
    paintCoordinates(context, camera, board, ink);
    context.beginPath();
    context.rect(camera.gutter, 0, camera.width, camera.height);
    context.clip();

    paintRock(context, camera, board);
    this.#paintTiles();
    if (selected) this.#on(selected, () => paintSelection(context, pixel));
    if (hinted) this.#on(hinted, () => paintSelection(context, pixel, true));
    this.#onEach(notes, ({ text }) => paintNote(context, text));
    if (moment.stride === 1 && path.length > 1) this.#paintPath(path);
    this.#paintPieces();
    this.#onEach(this.figures.values(), (label) =>
      paintFigure(context, label.text, camera, this.#styleOf(label)),
    );
    this.#onEach(pins, ({ text }) => paintPin(context, text, camera));
    const { flight } = board;
    if (flight && moment.flight < 1)
      this.#on(flight.from, () => paintFlight(context, flight, moment.flight));
    if (motion.winner && moment.cheer < 1) {
      // The exit is in a corner as a rule, so the burst drifts to where there is room for it.
      const middle = between(...camera.visible(), 0.5);
      const place = between(motion.winner.square, middle, 0.7 * Math.sqrt(moment.cheer));
      this.#on(place, () => paintSparkles(context, moment.cheer, camera.cell));
    }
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
   * Every unvisited square has odds, so only those of proved or suspected dangers stand out.
   * @param {Label & {chance?: number}} figure
   */
  #styleOf(figure) {
    if (this.scene.marks.labels?.includes(figure)) return "plate";
    return this.#tileAt(figure.square)?.figures.length && figure.chance ? "bold" : "faint";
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

  /** Changed squares fade into their new look. */
  #paintTiles() {
    const { context, ratio, board } = this;
    const { cell, textScale } = this.camera;
    const { previous } = this.scene.motion;
    const fade = this.scene.moment.stride;
    const pixels = Math.max(1, Math.floor(cell * ratio));
    const [low, high] = this.camera.visible();
    const layers = fade < 1 && previous ? [previous, board] : [board];
    const standing = layers.map(({ pieces }) =>
      pieces.filter(({ outcome }) => outcome !== "fell" && outcome !== "eaten"),
    );
    context.save();
    context.resetTransform();
    for (let y = low.y; y <= high.y; y++) {
      for (let x = low.x; x <= high.x; x++) {
        const index = this.#index({ x, y });
        const middle = this.camera.toCanvas({ x, y });
        const variant = pixels < 40 ? 0 : (x * 2 + y * 3) % 5;
        const hasFigure = this.figures.has(index);
        let under;
        for (const [layer, { tiles, cells }] of layers.entries()) {
          const occupied = standing[layer].some(({ square }) => isSame(square, { x, y }));
          const look = { pixels, cell, textScale, variant, occupied, hasFigure };
          const picture = pictures.get(tiles[cells[index]], look);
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
    // A square that was cut out twice would be back in.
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
    const { from, to, previous } = this.scene.motion;
    const { stances, stride, fate } = this.scene.moment;
    const swing = Math.sin(Math.PI * stride);
    const isSmall = this.camera.cell < CAPTIONED;
    /** @param {Point} place */
    const liftAt = ({ x, y }) =>
      Math.max(0, PIECE_REACH - this.#topOfWords({ x: Math.round(x), y: Math.round(y) }));
    this.board.pieces.forEach((piece, index) => {
      const other = stances[1 - index];
      const stance = stances[index];
      if (!stance) return;
      const crowding = other
        ? Math.max(0, 1 - Math.hypot(other.x - stance.x, other.y - stance.y))
        : 0;
      const lift = liftAt(from[index]) * (1 - stride) + liftAt(to[index]) * stride;
      const settled = previous?.pieces[index]?.outcome === piece.outcome;
      this.#on(stance, () => {
        // Two pieces on one square step aside for each other.
        this.context.translate(crowding * (index ? 32 : -32), 0);
        const scale = (1 - 0.3 * crowding) * (isSmall ? 1.3 : 1);
        paintPiece(this.context, piece, {
          scale,
          lift: Math.min(lift, MOST_LIFT),
          angle: stance.angle,
          fate: settled ? 1 : fate,
          hop: isSame(from[index], to[index]) ? 0 : swing,
          nudge: this.board.bumped === index ? swing : 0,
        });
      });
    });
  }

  /**
   * @param {Iterable<Label>} labels Those out of sight are skipped.
   * @param {(label: Label) => void} paint
   */
  #onEach(labels, paint) {
    const [low, high] = this.camera.visible();
    for (const label of labels) {
      const { x, y } = label.square;
      if (x >= low.x && x <= high.x && y >= low.y && y <= high.y)
        this.#on(label.square, () => paint(label));
    }
  }

  /**
   * Paints with the origin on a place of the board, in a tile's units.
   * @param {Point} place
   * @param {() => void} paint
   */
  #on(place, paint) {
    const { x, y } = this.camera.toCanvas(place);
    this.context.save();
    this.context.translate(x, y);
    this.context.scale(this.camera.cell / UNITS, this.camera.cell / UNITS);
    paint();
    this.context.restore();
  }
}
