// The agents that the arena's editor starts with.

const EXPLORER = `// Called once a game. Return a function that takes each
// observation and answers "forward", "left", "right",
// "grab", "shoot" or "climb", or an object:
//   { action, reason, safe, pit, wumpus }
// The last three are its beliefs: lists of squares, such
// as [1, 2] or "1,2". The arena checks that each follows
// from the percepts. This agent steps only from squares
// with no warning, and never shoots. Do better!
function createAgent(briefing) {
  const FACINGS = ["east", "north", "west", "south"];
  const STEPS = [[1, 0], [0, 1], [-1, 0], [0, -1]];
  const tried = new Set();
  const safe = new Set();
  const trail = [];

  return ({ percepts, square, facing, gold }) => {
    // The squares ahead, to the left, behind and to the right, as "x,y".
    const around = [0, 1, 2, 3].map((turns) => {
      const [dx, dy] = STEPS[(FACINGS.indexOf(facing) + turns) % 4];
      return \`\${square.x + dx},\${square.y + dy}\`;
    });
    const here = \`\${square.x},\${square.y}\`;
    tried.add(here);
    if (trail.includes(here)) trail.length = trail.indexOf(here);
    trail.push(here);
    if (percepts.includes("bump")) tried.add(around[0]);
    if (!["breeze", "stench", "moo"].some((warning) => percepts.includes(warning))) {
      for (const near of around) safe.add(near);
    }

    const answer = (action, reason) => ({ action, reason, safe });
    if (percepts.includes("glitter")) return answer("grab", "It glitters.");
    const next = gold < briefing.golds && around.find((near) => safe.has(near) && !tried.has(near));
    const goal = next || trail.at(-2);
    if (!goal) return answer("climb", "Nothing more to do.");
    const action = ["forward", "left", "left", "right"][around.indexOf(goal)];
    return answer(action, next ? \`Exploring [\${next}].\` : "Going back.");
  };
}
`;

const DUELLIST = `// Called once a game. Return a function that takes each
// observation and answers with an action. In a duel all
// is seen, so an agent can look ahead: game.outcomes(action)
// lists what can follow, each with its chance and its game.
// This agent looks one move ahead, at the score alone.
// Make valueOf look deeper, and evaluate know about gold!
const ACTIONS = ["climb", "grab", "forward", "left", "right", "shoot"];

function createAgent(briefing) {
  // A guess at player 1's final lead. briefing.map has the
  // pits, golds, wumpuses and exits.
  const evaluate = (game) => game.observe().score;

  function valueOf(action, game) {
    let mean = 0;
    for (const outcome of game.outcomes(action)) {
      mean += outcome.chance * evaluate(outcome.game);
      outcome.game.free();
    }
    return mean;
  }

  return (observation) => {
    const game = Game.fromObservation(briefing, observation);
    // Player 1 wants the highest value, and player 2 the lowest.
    const sign = observation.player === 1 ? 1 : -1;
    const values = ACTIONS.map((action) => sign * valueOf(action, game));
    game.free();
    const best = Math.max(...values);
    return { action: ACTIONS[values.indexOf(best)], reason: \`I expect a lead of \${best}.\` };
  };
}
`;

const SKATER = `// Called once a game. Return a function that takes each
// observation and answers "N", "E", "S" or "W". All is
// seen: game.outcomes(move) lists what can follow, each
// with its chance and its game. This agent looks one move
// ahead, and likes to be near the gold. Walls can trap it.
// Work out what each square is really worth!
const MOVES = ["N", "E", "S", "W"];

function createAgent(briefing) {
  const [gold] = briefing.map.golds;

  // A guess at the final score.
  function evaluate({ square, score, outcome }) {
    if (outcome !== "playing") return score;
    const distance = Math.abs(square.x - gold.x) + Math.abs(square.y - gold.y);
    return score + briefing.prices.gold + 3 * distance * briefing.prices.move;
  }

  function valueOf(move, game) {
    let mean = 0;
    for (const outcome of game.outcomes(move)) {
      mean += outcome.chance * evaluate(outcome.game.observe());
      outcome.game.free();
    }
    return mean;
  }

  return (observation) => {
    const game = Game.fromObservation(briefing, observation);
    const values = MOVES.map((move) => valueOf(move, game));
    game.free();
    return MOVES[values.indexOf(Math.max(...values))];
  };
}
`;

/** @type {Record<string, string>} By the key under which the user's own code is stored. */
export const TEMPLATES = { agent: EXPLORER, "agent.duel": DUELLIST, "agent.slippery": SKATER };

/**
 * Classic and Wumplus share one agent, and each other game has its own.
 * @param {import("../pkg/full.js").GameEntry} entry
 */
export const keyOfCode = ({ game, isExplored }) => (isExplored ? "agent" : `agent.${game}`);
