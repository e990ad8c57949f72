/** @typedef {{x: number, y: number}} Point */

/** Room for the coordinates on the left and below, in CSS pixels, at the usual size of text. */
const GUTTER = 22;
/** A board whose squares would be smaller than this is shown in part. */
const SMALLEST_WHOLE = 24;
const COMFORTABLE = 44;
const LARGEST = 190;

/** Which part of the board is in sight, and how large. Squares count from 1, upwards. */
export class Camera {
  /** @type {Point} The place on the board that is in the middle. */
  #centre = { x: 0, y: 0 };
  /** @type {number | undefined} The size of square that was zoomed to, or 0 for the whole board. */
  #chosen;
  #columns = 1;
  #rows = 1;
  width = 1;
  height = 1;
  /** How many times its usual size the text is. */
  textScale = 1;

  /**
   * Turns to a new board, and forgets the zoom.
   * @param {number} columns
   * @param {number} rows
   * @param {boolean} [whole] Whether to show all of it, however small its squares are then.
   */
  open(columns, rows, whole) {
    this.#columns = columns;
    this.#rows = rows;
    this.#chosen = whole ? 0 : undefined;
    this.#clamp();
  }

  /**
   * Fits the canvas, and keeps the zoom.
   * @param {number} width
   * @param {number} height
   */
  resize(width, height, textScale = 1) {
    this.textScale = textScale;
    this.width = Math.max(1, width - this.gutter);
    this.height = Math.max(1, height - this.gutter);
    this.#clamp();
  }

  get gutter() {
    return GUTTER * this.textScale;
  }

  /** The size of a square in CSS pixels. */
  get cell() {
    const whole = this.#whole;
    if (!this.zooms) return whole;
    return Math.max(whole, this.#chosen ?? (whole < SMALLEST_WHOLE ? COMFORTABLE : 0));
  }

  get #whole() {
    const largest = LARGEST * this.textScale;
    return Math.min(this.width / this.#columns, this.height / this.#rows, largest);
  }

  /** Whether the board is large enough to be worth zooming. */
  get zooms() {
    return this.#whole < COMFORTABLE * this.textScale && Math.max(this.#columns, this.#rows) > 10;
  }

  /**
   * @param {number} factor
   * @param {Point} [about] The point of the canvas that stays still, if not its middle.
   */
  zoom(factor, about = this.toCanvas(this.#centre)) {
    if (!this.zooms) return;
    const place = this.#toBoard(about);
    const cell = Math.min(this.cell * factor, LARGEST);
    this.#chosen = cell > this.#whole ? cell : 0;
    this.pan(this.toCanvas(place), about);
  }

  /**
   * Drags the board from one point of the canvas to another.
   * @param {Point} from
   * @param {Point} to
   */
  pan(from, to) {
    this.#centre.x -= (to.x - from.x) / this.cell;
    this.#centre.y += (to.y - from.y) / this.cell;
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
    const { cell } = this;
    return {
      x: this.gutter + this.width / 2 + (x - this.#centre.x) * cell,
      y: this.height / 2 - (y - this.#centre.y) * cell,
    };
  }

  /**
   * The square under a point of the canvas, if there is one.
   * @param {Point} point
   */
  squareAt(point) {
    const { x, y } = this.#nearest(point);
    const onBoard = x >= 1 && x <= this.#columns && y >= 1 && y <= this.#rows;
    const across = point.x - this.gutter;
    const inSight = across >= 0 && across <= this.width && point.y >= 0 && point.y <= this.height;
    return onBoard && inSight ? { x, y } : undefined;
  }

  /**
   * Every square under a line on the canvas, in order.
   * @param {Point} from
   * @param {Point} to
   */
  squaresAlong(from, to) {
    const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y)) || 1;
    /** @type {Point[]} */
    const squares = [];
    for (let step = 0; step <= steps; step++) {
      const square = this.squareAt(between(from, to, step / steps));
      if (square && !isSame(square, squares.at(-1))) squares.push(square);
    }
    return squares;
  }

  /** @returns {[Point, Point]} The first and last squares in sight. */
  visible() {
    const low = this.#nearest({ x: this.gutter, y: this.height });
    const high = this.#nearest({ x: this.gutter + this.width, y: 0 });
    return [
      { x: Math.max(low.x, 1), y: Math.max(low.y, 1) },
      { x: Math.min(high.x, this.#columns), y: Math.min(high.y, this.#rows) },
    ];
  }

  /** @param {Point} point */
  #toBoard({ x, y }) {
    return {
      x: this.#centre.x + (x - this.gutter - this.width / 2) / this.cell,
      y: this.#centre.y - (y - this.height / 2) / this.cell,
    };
  }

  /** @param {Point} point */
  #nearest(point) {
    const { x, y } = this.#toBoard(point);
    return { x: Math.round(x), y: Math.round(y) };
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

/** @type {(a: Point | undefined, b: Point | undefined) => boolean} */
export const isSame = (a, b) => a?.x === b?.x && a?.y === b?.y;

/** @type {(from: Point, to: Point, part: number) => Point} */
export const between = (from, to, part) => ({
  x: from.x + (to.x - from.x) * part,
  y: from.y + (to.y - from.y) * part,
});
