// Runs a user's agent in its worker. The user's code stands before this, in the same script.

import { Game, initSync } from "../pkg/full.js";

const MOST_LOGS = 1000;
const post = self.postMessage.bind(self);
/** @type {(observation: unknown) => any} */
let act;

let logs = 0;
for (const level of /** @type {const} */ (["log", "info", "debug", "warn", "error"])) {
  const log = console[level];
  console[level] = (...values) => logs++ < MOST_LOGS && log(...values);
}

/** @param {any} value A list of beliefs, which may be a Set, or whatever the agent gave instead. */
function plain(value) {
  const isList = typeof value === "object" && value?.[Symbol.iterator];
  return JSON.parse(JSON.stringify(isList ? [...value].slice(0, 5000) : value) ?? "null");
}

/**
 * @param {import("../pkg/full.js").Message} message
 * @param {WebAssembly.Module} wasm
 */
async function replyTo(message, wasm) {
  if (message.type === "start") {
    // @ts-expect-error The user's code declares it.
    const create = typeof createAgent === "function" && createAgent;
    if (!create) return { fault: "had no function createAgent" };
    initSync({ module: wasm });
    Object.assign(self, { Game });
    act = await create({ ...message.briefing, sides: message.sides });
    return typeof act === "function" ? {} : { fault: "got no function back from createAgent" };
  }
  const answer = await act(message.observation);
  const action = answer?.action ?? answer;
  return {
    action: (typeof action === "string" ? action : String(JSON.stringify(action))).slice(0, 100),
    reason: String(answer?.reason ?? "").slice(0, 300),
    beliefs: { safe: plain(answer?.safe), pit: plain(answer?.pit), wumpus: plain(answer?.wumpus) },
  };
}

self.onmessage = async ({ data: { turn, message, wasm } }) => {
  try {
    post({ turn, ...(await replyTo(message, wasm)) });
  } catch (error) {
    post({ turn, error: String(error).slice(0, 200), stack: String(Object(error).stack) });
  }
};
