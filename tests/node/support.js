// A page without a DOM: a clock that is wound by hand, and workers that run in this thread.

import { readFileSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { Jobs } from "../../www/core/jobs.js";
import { lensOf, readLook } from "../../www/core/look.js";
import { firstState } from "../../www/core/state.js";
import { Store } from "../../www/core/store.js";
import { gameActions } from "../../www/game/actions.js";
import { Playback } from "../../www/game/playback.js";
import { keepAsking } from "../../www/game/questions.js";
import * as full from "../../www/pkg/full.js";
import { refereeJobs } from "../../www/workers/referee-jobs.js";

const built = (name) => readFileSync(new URL(`../../www/pkg/${name}`, import.meta.url));
full.initSync({ module: built("full_bg.wasm") });
const referee = refereeJobs(full.catalogue, full.PageGame.openAtOnce);

/** Lets every promise that can settle do so. */
export const settle = () => setImmediate();

export function handClock() {
  let now = 0;
  const timers = new Set();
  const after = (milliseconds, run) => {
    const timer = { at: now + milliseconds, run };
    timers.add(timer);
    return () => timers.delete(timer);
  };
  return {
    after,
    nextFrame: (run) => after(16, run),
    async wind(milliseconds) {
      const end = now + milliseconds;
      for (;;) {
        await settle();
        const [next] = [...timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
        if (!next) break;
        timers.delete(next);
        now = next.at;
        next.run();
      }
      now = end;
    },
  };
}

/** A worker that does nothing until the test answers for it. */
export class HandWorker {
  asked = [];
  isEnded = false;
  postMessage(message) {
    this.asked.push(message);
  }
  terminate() {
    this.isEnded = true;
  }
  say(data) {
    this.onmessage({ data });
    return settle();
  }
}

/** A worker that does its jobs, once its gate is open. */
function working(jobs, gate) {
  const worker = new HandWorker();
  worker.postMessage = async ({ job, args }) => {
    await gate();
    try {
      worker.say({ result: jobs[job](...args) });
    } catch (error) {
      worker.say({ error: error.message });
    }
  };
  return worker;
}

/** A table with the real rules and agents, and this link opened on it. */
export async function tableWith(link, prepare = () => {}) {
  const [store, clock, toasts] = [new Store(firstState()), handClock(), []];
  const thinking = { gate: undefined };
  const study = { advise: (link, agent) => new full.PageGame(link, 0).advise(agent) };
  const spawn = (worker) =>
    worker === "referee" ? working(referee, () => {}) : working(study, () => thinking.gate);
  const jobs = new Jobs(store, spawn, clock);
  const notices = {
    toast: (text) => toasts.push(text),
    fail: (error) => toasts.push(error.message),
  };
  const playback = new Playback(store, jobs, clock, notices);
  const actions = gameActions({ store, jobs, playback });
  keepAsking(store, jobs);
  store.update({ catalogue: referee.catalogue() });
  prepare(store);
  const open = (link, more) => {
    const look = readLook(link);
    const opened = referee.openAtOnce(new full.PageGame(link, 0).link(), 0, lensOf(look));
    const game = opened.snapshot.view.game;
    const isReplay = opened.snapshot.view.length > 0;
    return playback.begin(() => ({ ...opened, place: "game", game, look, isReplay, ...more }));
  };
  await open(link);
  return {
    ...{ store, jobs, clock, playback, actions, toasts, open },
    now: () => store.state.snapshot,
    view: () => store.state.snapshot.view,
    /** Holds the slow agents up, until the function that it returns is called. */
    holdThoughts() {
      let release;
      thinking.gate = new Promise((resolve) => {
        release = resolve;
      });
      return () => {
        release();
        return settle();
      };
    },
  };
}

/** One browser's storage. Each call of `tab` gives a tab's view of it. */
export function browserStorage(items = {}) {
  const tabs = [];
  const tab = () => {
    const events = new EventTarget();
    tabs.push(events);
    const tell = (key) => {
      for (const other of tabs.filter((other) => other !== events))
        other.dispatchEvent(Object.assign(new Event("storage"), { key }));
    };
    const area = {
      getItem: (key) => items[key] ?? null,
      setItem(key, value) {
        items[key] = value;
        tell(key);
      },
      removeItem(key) {
        delete items[key];
        tell(key);
      },
    };
    return [() => area, events];
  };
  return { items, tab };
}
