/** @typedef {{x: number, y: number}} Point */

/** Room for the labels on the left and below, in CSS pixels. */
export const GUTTER = 22;
/** A board whose squares would be smaller than this is shown in part. */
const SMALLEST_WHOLE = 24;
const COMFORTABLE = 44;
const LARGEST = 190;

/** Which part of the board is in sight, and how large. Squares count from 1, upwards. */
export class Camera {
  /** The size of a square in CSS pixels. */
  cell = 1;
  /** @type {Point} The place on the board that is in the middle. */
  #centre = { x: 0, y: 0 };
  #columns = 1;
  #rows = 1;
  width = 1;
  height = 1;

  /**
   * @param {number} columns
   * @param {number} rows
   * @param {number} width
   * @param {number} height
   */
  frame(columns, rows, width, height) {
    this.#columns = columns;
    this.#rows = rows;
    this.width = Math.max(1, width - GUTTER);
    this.height = Math.max(1, height - GUTTER);
    this.cell = this.#whole >= SMALLEST_WHOLE || !this.zooms ? this.#whole : COMFORTABLE;
    this.#clamp();
  }

  get #whole() {
    return Math.min(this.width / this.#columns, this.height / this.#rows, LARGEST);
  }

  /** Whether the board is large enough to be worth zooming. */
  get zooms() {
    return this.#whole < COMFORTABLE && Math.max(this.#columns, this.#rows) > 10;
  }

  get pans() {
    return this.cell > this.#whole;
  }

  /** @param {number} factor */
  zoom(factor) {
    this.cell = Math.min(Math.max(this.cell * factor, this.#whole), LARGEST);
    this.#clamp();
  }

  /**
   * @param {number} dx
   * @param {number} dy
   */
  pan(dx, dy) {
    this.#centre = { x: this.#centre.x - dx / this.cell, y: this.#centre.y + dy / this.cell };
    this.#clamp();
  }

  /**
   * Moves no more than it takes to keep the place well inside.
   * @param {Point} place
   */
  follow({ x, y }) {
    const [slackX, slackY] = [this.width / this.cell / 4, this.height / this.cell / 4];
    this.#centre.x = Math.min(Math.max(this.#centre.x, x - slackX), x + slackX);
    this.#centre.y = Math.min(Math.max(this.#centre.y, y - slackY), y + slackY);
    this.#clamp();
  }

  /**
   * The middle of a square, on the canvas.
   * @param {Point} place
   */
  toCanvas({ x, y }) {
    return {
      x: GUTTER + this.width / 2 + (x - this.#centre.x) * this.cell,
      y: this.height / 2 - (y - this.#centre.y) * this.cell,
    };
  }

  /**
   * The square under a point of the canvas, if there is one.
   * @param {Point} point
   */
  squareAt(point) {
    const { x, y } = this.#toBoard(point);
    const inside = x >= 1 && x <= this.#columns && y >= 1 && y <= this.#rows;
    return inside && point.x >= GUTTER && point.y <= this.height ? { x, y } : undefined;
  }

  /** The first and last squares in sight. */
  visible() {
    const low = this.#toBoard({ x: GUTTER, y: this.height });
    const high = this.#toBoard({ x: GUTTER + this.width, y: 0 });
    return [
      { x: Math.max(low.x, 1), y: Math.max(low.y, 1) },
      { x: Math.min(high.x, this.#columns), y: Math.min(high.y, this.#rows) },
    ];
  }

  /** @param {Point} point */
  #toBoard({ x, y }) {
    return {
      x: Math.round(this.#centre.x + (x - GUTTER - this.width / 2) / this.cell),
      y: Math.round(this.#centre.y - (y - this.height / 2) / this.cell),
    };
  }

  #clamp() {
    /** @type {(centre: number, squares: number, pixels: number) => number} */
    const within = (centre, squares, pixels) => {
      const half = Math.min(pixels / this.cell, squares) / 2;
      return Math.min(Math.max(centre, 0.5 + half), squares + 0.5 - half);
    };
    this.#centre = {
      x: within(this.#centre.x, this.#columns, this.width),
      y: within(this.#centre.y, this.#rows, this.height),
    };
  }
}
