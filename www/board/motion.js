// Animation is the difference of two boards: where each piece is, at a moment between them.

/** @import { Board, Facing, Piece } from "../pkg/wumpus.js" */
/** @typedef {{x: number, y: number, angle: number}} Stance */

/** @type {Record<Facing, number>} Clockwise from north. */
export const ANGLES = { north: 0, east: Math.PI / 2, south: Math.PI, west: -Math.PI / 2 };

const STRIDE = 190;
const FATE = 650;
const JUMP = 420;
const FLIGHT = 380;

/** @param {Piece} piece */
function stanceOf({ square, facing }) {
  return { ...square, angle: facing ? ANGLES[facing] : 0 };
}

export class Motion {
  #start = performance.now();

  /**
   * @param {Board} board
   * @param {Stance[]} [from] Where the pieces were. Without it, nothing moves.
   * @param {number} [pace] The milliseconds until the next move, if one is coming.
   */
  constructor(board, from, pace = Number.POSITIVE_INFINITY) {
    this.board = board;
    this.to = board.pieces.map(stanceOf);
    this.from = this.to.map((to, index) => from?.[index] ?? to);
    const jumps = board.pieces.some(({ art }) => /wumpus/i.test(art));
    this.stride = from ? Math.max(1, Math.min(jumps ? JUMP : STRIDE, pace)) : 0;
    const fated = board.pieces.some(({ outcome }) => outcome !== "playing");
    this.duration = from
      ? Math.max(this.stride + (fated ? FATE : 0), board.flight ? FLIGHT : 0)
      : 0;
  }

  /** How far each part of the motion has come, from 0 to 1. */
  now() {
    const elapsed = performance.now() - this.#start;
    /** @type {(delay: number, length: number) => number} */
    const part = (delay, length) =>
      elapsed >= this.duration ? 1 : Math.min(Math.max((elapsed - delay) / length, 0), 1);
    const stride = part(0, this.stride);
    return {
      done: elapsed >= this.duration,
      stride,
      fate: part(this.stride, FATE),
      flight: part(0, FLIGHT),
      stances: this.to.map((to, index) => between(this.from[index], to, stride)),
    };
  }
}

/**
 * @param {Stance} from
 * @param {Stance} to
 * @param {number} progress
 */
function between(from, to, progress) {
  const eased = progress * (2 - progress);
  const turn = Math.atan2(Math.sin(to.angle - from.angle), Math.cos(to.angle - from.angle));
  return {
    x: from.x + (to.x - from.x) * eased,
    y: from.y + (to.y - from.y) * eased,
    angle: to.angle - turn * (1 - Math.min(1, 1.5 * eased)),
  };
}
