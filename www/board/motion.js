// Animation is the difference of two boards: where each piece is, at a moment between them.

import { between } from "./camera.js";

/** @import { Board, Facing, Piece } from "../pkg/wumpus.js" */
/** @typedef {{x: number, y: number, angle: number}} Stance */

/** @type {Record<Facing, number>} Clockwise from north. */
export const ANGLES = { north: 0, east: Math.PI / 2, south: Math.PI, west: -Math.PI / 2 };

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

const STRIDE = 190;
const FATE = 650;
const JUMP = 420;
const FLIGHT = 380;
const HAPPENING = 900;
const CHEER = 1400;

/** @param {Piece} piece */
function stanceOf({ square, facing }) {
  return { ...square, angle: facing ? ANGLES[facing] : 0 };
}

/**
 * The piece that has won or is out with gold, once nobody plays on.
 * @param {Board} board
 */
function winnerOf({ pieces }) {
  const players = pieces.filter(({ art }) => art === "hero" || art === "rival");
  if (players.some(({ outcome }) => outcome === "playing")) return undefined;
  return players.find(
    ({ outcome, hasGold }) => outcome === "won" || (outcome === "escaped" && hasGold),
  );
}

export class Motion {
  #start = performance.now();
  /** @type {Board} */
  board;

  /**
   * @param {Board} board
   * @param {Motion} [before] What was showing. Without it, nothing moves.
   * @param {number} [pace] The milliseconds until the next move, if one is coming.
   */
  constructor(board, before, pace = Number.POSITIVE_INFINITY) {
    const from = before?.now().stances;
    this.board = board;
    /** @type {Board | undefined} The board that is fading out. */
    this.previous = before?.board;
    /** @type {Piece | undefined} Whom to cheer, if this move ended the game well. */
    this.winner = before && !winnerOf(before.board) ? winnerOf(board) : undefined;
    /** @type {Stance[]} */
    this.to = board.pieces.map(stanceOf);
    /** @type {Stance[]} */
    this.from = this.to.map((to, index) => from?.[index] ?? to);
    // A jump and a skid take longer than a step.
    const jumps =
      board.happening?.kind === "slip" || board.pieces.some(({ art }) => /wumpus/i.test(art));
    /** @type {number} */
    this.stride = from ? Math.max(1, Math.min(jumps ? JUMP : STRIDE, pace)) : 0;
    const fated = board.pieces.some(({ outcome }) => outcome !== "playing");
    /** @type {number} */
    this.duration = from
      ? Math.max(
          this.stride + (fated ? FATE : 0),
          board.flight ? FLIGHT : 0,
          board.happening ? this.#wait + HAPPENING : 0,
          this.winner ? CHEER : 0,
        )
      : 0;
  }

  /** What happens at a move shows when the walk or the arrow has arrived. */
  get #wait() {
    return this.board.flight ? FLIGHT : this.stride;
  }

  now() {
    return this.at(performance.now() - this.#start);
  }

  /**
   * How far each part of the motion has come, from 0 to 1.
   * @param {number} elapsed In milliseconds.
   */
  at(elapsed) {
    /** @type {(delay: number, length: number) => number} */
    const part = (delay, length) =>
      elapsed >= this.duration ? 1 : Math.min(Math.max((elapsed - delay) / length, 0), 1);
    const stride = part(0, this.stride);
    return {
      done: elapsed >= this.duration,
      stride,
      fate: part(this.stride, FATE),
      flight: part(0, FLIGHT),
      happening: part(this.#wait, HAPPENING),
      cheer: part(0, CHEER),
      stances: this.to.map((to, index) => stanceBetween(this.from[index], to, stride)),
    };
  }
}

/**
 * @param {Stance} from
 * @param {Stance} to
 * @param {number} progress
 */
function stanceBetween(from, to, progress) {
  const eased = progress * (2 - progress);
  const turn = Math.atan2(Math.sin(to.angle - from.angle), Math.cos(to.angle - from.angle));
  return {
    ...between(from, to, eased),
    angle: to.angle - turn * (1 - Math.min(1, 1.5 * eased)),
  };
}
