// What the referee does. A link holds a whole game, so each job begins from one and a fresh
// worker can take over at any time.

/** @import { PageGame, PlannedWalk } from "../pkg/wumpus.js" */
/** @typedef {ReturnType<typeof import("../core/look.js").lensOf>} Lens */
/**
 * @template {keyof PageGame} Name
 * @typedef {Name extends unknown ? PageGame[Name] extends (...args: infer Args) => unknown ? [Name, ...Args] : never : never} Call
 */
/** @typedef {Call<"play" | "back" | "seek" | "cut" | "seat" | "select">} GameCall */
/** @typedef {Call<"stepTowards" | "walkTo" | "shootTowards" | "shootAt" | "goHome">} PlanCall */

/**
 * @param {() => import("../pkg/wumpus.js").Catalogue} catalogue
 * @param {(source: string, seed: number) => PageGame | undefined} openAtOnce Both are from one of
 *   the two wasm modules.
 */
export function refereeJobs(catalogue, openAtOnce) {
  /** @type {{link: string, game: PageGame} | undefined} The last game, to spare replaying it. */
  let held;

  /** @param {string} link */
  function gameOf(link) {
    if (held?.link === link) return held.game;
    const game = /** @type {PageGame} */ (openAtOnce(link, 0));
    hold(link, game);
    return game;
  }

  /**
   * @param {string} link
   * @param {PageGame} game
   */
  function hold(link, game) {
    if (held?.game !== game) held?.game.free();
    held = { link, game };
  }

  /**
   * @param {PageGame} game
   * @param {Lens} lens
   */
  function snapshotOf(game, { knowledge, reveal, truth }) {
    const snapshot = game.snapshot(knowledge, reveal, truth);
    hold(snapshot.link, game);
    return snapshot;
  }

  return {
    catalogue: () => catalogue().games,

    /**
     * Gives nothing for a file's text or a slow deal, which are work for the full wasm.
     * @param {string} source
     * @param {number} seed
     * @param {Lens} lens
     */
    openAtOnce(source, seed, lens) {
      const game = openAtOnce(source, seed);
      return game && { about: game.about(), snapshot: snapshotOf(game, lens) };
    },

    /**
     * @param {string} link
     * @param {GameCall[]} calls
     * @param {Lens} lens
     */
    act(link, calls, lens) {
      const game = gameOf(link);
      // If a call is refused, the game is no longer that of the link.
      hold("", game);
      for (const [name, ...args] of calls) Reflect.apply(game[name], game, args);
      return snapshotOf(game, lens);
    },

    /** @type {(link: string, planCall: PlanCall) => PlannedWalk} */
    plan(link, [name, ...args]) {
      const game = gameOf(link);
      return Reflect.apply(game[name], game, args);
    },
  };
}
