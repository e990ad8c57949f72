// What the small wasm declines, the page asks the full one, so only this would notice too much of that.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as full from "../../www/pkg/full.js";
import * as small from "../../www/pkg/wumpus.js";
import { refereeJobs } from "../../www/workers/referee-jobs.js";

const [quick, whole] = Object.entries({ wumpus: small, full }).map(([name, wasm]) => {
  wasm.initSync({
    module: readFileSync(new URL(`../../www/pkg/${name}_bg.wasm`, import.meta.url)),
  });
  return refereeJobs(wasm.catalogue, wasm.PageGame.openAtOnce);
});
const LENS = { knowledge: true, reveal: false, truth: true };

test("the small wasm plays each game's usual caves by itself, just as the full one does", () => {
  assert.deepEqual(quick.catalogue(), whole.catalogue());
  for (const { game, presets, isExplored } of whole.catalogue()) {
    // Even a deal of the slippery cave needs its solver, which a first visit does not wait for.
    if (game === "slippery") continue;
    const deals = [1, 2, 3, 4, 5].map((seed) => `#game=${game}&seed=${seed}`);
    if (game === "classic") deals.push("#fair=hard&seed=1", "#daily=2027-03-14");
    for (const cave of [...deals, ...presets.map(({ name }) => `#preset=${name}`)]) {
      const link = `${cave}&agent=${isExplored ? "logic" : "random"}`;
      let { snapshot } = whole.openAtOnce(link, 0, LENS);
      assert.deepEqual(quick.openAtOnce(link, 0, LENS).snapshot, snapshot);
      assert.ok(snapshot.advice, link);
      while (snapshot.advice) {
        const move = [snapshot.link, [["play", snapshot.advice.choice, false]], LENS];
        snapshot = whole.act(...move);
        assert.deepEqual(quick.act(...move), snapshot);
      }
    }
  }
});

test("the small wasm words a refusal itself", () => {
  assert.throws(() => quick.openAtOnce("#size=big", 0, LENS), { kind: "syntax" });
});

// This comes last, since a wasm that has declined is not used again.
test("the small wasm declines what it is built without, and does not trap", () => {
  const link = "#size=8x8&wumpuses=5&pits=0&seed=1&agent=logic";
  const play = (seed) => {
    let { snapshot } = quick.openAtOnce(link.replace("seed=1", `seed=${seed}`), 0, LENS);
    while (snapshot.advice)
      snapshot = quick.act(snapshot.link, [["play", snapshot.advice.choice, false]], LENS);
  };
  assert.throws(() => [1, 2, 3, 4, 5, 6, 7, 8].forEach(play), { declined: true });
});
