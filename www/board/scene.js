// Paints one frame of the board, layer by layer.

import { GUTTER } from "./camera.js";
import {
  paintFigure,
  paintLabels,
  paintNote,
  paintPath,
  paintPin,
  paintRock,
  paintSelection,
} from "./marks.js";
import { paintFlight, paintPiece } from "./pieces.js";
import { TilePictures, UNITS } from "./tiles.js";

/** @import { Board, Label, Square } from "../pkg/wumpus.js" */
/** @import { Camera, Point } from "./camera.js" */
/** @import { Motion } from "./motion.js" */
/** @typedef {{path?: Square[], labels?: Label[], odds?: Label[], caption?: string, pins?: Label[], notes?: Label[], hinted?: Square | undefined, selected?: Square | undefined}} Marks */
/** @typedef {ReturnType<Motion["now"]>} Moment */
/** @typedef {{motion: Motion, moment: Moment, previous: Board | undefined, marks: Marks, ink: string}} Scene */

const pictures = new TilePictures();

export class Painter {
  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Camera} camera
   * @param {number} ratio The canvas's pixels to a CSS pixel.
   */
  constructor(context, camera, ratio) {
    this.context = context;
    this.camera = camera;
    this.ratio = ratio;
  }

  /** @param {Scene} scene */
  paint(scene) {
    const { context, camera } = this;
    const { motion, moment, marks, ink } = scene;
    const { board } = motion;
    const { selected, hinted, path = [], labels = [], odds = [], pins = [], notes = [] } = marks;
    const pixel = UNITS / camera.cell;
    const still = moment.stride === 1;
    context.reset();
    context.scale(this.ratio, this.ratio);
    paintLabels(context, camera, board, ink);
    context.save();
    context.beginPath();
    context.rect(GUTTER, 0, camera.width, camera.height);
    context.clip();

    paintRock(context, camera, board);
    this.#paintTiles(scene);
    if (selected) this.#on(selected, () => paintSelection(context, pixel));
    if (hinted) this.#on(hinted, () => paintSelection(context, pixel, true));
    this.#onEach(notes, (text) => paintNote(context, text));
    if (still) paintPath(context, camera, path);
    this.#paintPieces(scene);
    const figures = camera.cell < 24 ? [] : [...odds, ...(still ? labels : [])];
    this.#onEach(figures, (text) => paintFigure(context, text, pixel));
    this.#onEach(pins, (text) => paintPin(context, text, pixel));
    const { flight } = board;
    if (flight && moment.flight < 1)
      this.#on(flight.from, () => paintFlight(context, flight, moment.flight));
    context.restore();
  }

  /**
   * @param {Label[]} labels Those out of sight are skipped.
   * @param {(text: string) => void} paint
   */
  #onEach(labels, paint) {
    const [low, high] = this.camera.visible();
    for (const { square, text } of labels) {
      const { x, y } = square;
      if (x >= low.x && x <= high.x && y >= low.y && y <= high.y)
        this.#on(square, () => paint(text));
    }
  }

  /**
   * Changed squares fade into their new look.
   * @param {Scene} scene
   */
  #paintTiles({ motion: { board }, moment: { stride: fade }, previous }) {
    const { context, ratio } = this;
    const pixels = Math.max(1, Math.floor(this.camera.cell * ratio));
    const [low, high] = this.camera.visible();
    const layers = fade < 1 && previous ? [previous, board] : [board];
    const occupied = layers.map(occupiedCells);
    context.save();
    context.resetTransform();
    for (let y = low.y; y <= high.y; y++) {
      for (let x = low.x; x <= high.x; x++) {
        const index = (y - 1) * board.columns.length + x - 1;
        const middle = this.camera.toCanvas({ x, y });
        let under;
        for (const [layer, { tiles, cells }] of layers.entries()) {
          const variant = pixels < 40 ? 0 : (x * 2 + y * 3) % 5;
          const look = { pixels, ratio, variant, occupied: occupied[layer].has(index) };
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

  /** @param {Scene} scene */
  #paintPieces({ motion: { board, from, to }, moment: { stances, stride, fate }, previous }) {
    const swing = Math.sin(Math.PI * stride);
    board.pieces.forEach((piece, index) => {
      const other = stances[1 - index];
      const stance = stances[index];
      const crowding = other
        ? Math.max(0, 1 - Math.hypot(other.x - stance.x, other.y - stance.y))
        : 0;
      const moved = from[index].x !== to[index].x || from[index].y !== to[index].y;
      const settled = previous?.pieces[index]?.outcome === piece.outcome;
      this.#on(stance, () => {
        // Two pieces on one square step aside for each other.
        this.context.translate(crowding * (index ? 26 : -26), 0);
        const scale = (1 - 0.25 * crowding) * (this.camera.cell < 58 ? 1.3 : 1);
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
    const { x, y } = this.camera.toCanvas(place);
    this.context.save();
    this.context.translate(x, y);
    this.context.scale(this.camera.cell / UNITS, this.camera.cell / UNITS);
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
