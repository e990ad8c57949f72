// Games, claims, proofs and exercises all obey the one rule of what is kept.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Earlier } from "../../www/core/earlier.js";
import { BrowserStorage } from "../../www/core/storage.js";
import { keepRecordings } from "../../www/game/recordings.js";
import { KeptWork } from "../../www/learn/kept-work.js";
import { KeptClaims } from "../../www/puzzle/kept-claims.js";
import { browserStorage, settle, tableWith } from "./support.js";

function appWith(items) {
  const [storage, offers] = [new BrowserStorage(...browserStorage(items).tab()), []];
  const earlier = new Earlier(storage, (_, bringBack) => offers.push(bringBack));
  const navigation = { open: (link) => link };
  const kept = (work, part) => earlier.versions(work).map((version) => version[part]);
  return { earlier, tabStorage: storage, navigation, offers, kept };
}

/** Goes through these states of Learn, each given by how it differs from an untouched one. */
function learnThrough(...changes) {
  const app = appWith();
  const work = new KeptWork(app);
  const texts = { kb: "A", ask: "B", over: "" };
  const untouched = { texts, done: [], seed: "1", level: 1, answers: [], settings: {} };
  const places = [{}, ...changes].map((change) => ({ ...untouched, ...change }));
  for (let at = 1; at < places.length; at++) work.note(places[at - 1], places[at]);
  const ends = (links) => links.map((link) => decodeURIComponent(link.split("=").at(-1)));
  return { kept: ends(app.kept(work, "text")), offered: ends(app.offers.map((take) => take())) };
}

test("a game grows in place, and one that a move departs from is offered back whole", async () => {
  const app = appWith();
  const table = await tableWith("#preset=book");
  const work = keepRecordings({ ...table, ...app, notices: { fail: assert.ifError } });
  const moves = () => app.kept(work, "title").map((title) => title.match(/\d+ move.*\d/)[0]);
  for (const move of "LLL") await table.playback.play(move);
  const whole = table.now().recording;
  assert.deepEqual([moves(), app.offers.length], [["3 moves, score: −3"], 0]);
  await table.playback.seek(1);
  await table.playback.play("R");
  await settle();
  await table.playback.seek(0);
  await table.open("#seed=1");
  assert.deepEqual(moves().sort(), ["2 moves, score: −2", "3 moves, score: −3"]);
  assert.deepEqual([app.offers.length, app.offers[0]()], [1, whole]);
});

test("a proof that is taken back step by step is offered whole, and a new way stays beside it", () => {
  const steps = [[0, 1], [0, 1, 2, 3], [0, 1], [], [4, 5]].map((done) => ({ done }));
  assert.deepEqual(learnThrough(...steps), {
    kept: ["5-6", "1-2-3-4"],
    offered: ["1-2-3-4", "1-2-3-4"],
  });
});

test("an older link to an exercise overwrites none of the newer answers", () => {
  const answers = [["safe"], ["safe", "pit"], ["safe"], ["pit", "pit"]];
  assert.deepEqual(learnThrough(...answers.map((answers) => ({ answers }))), {
    kept: ["pit,pit", "safe,pit"],
    offered: [],
  });
});

test("checking an exercise keeps one version, and another exercise offers it back", () => {
  const answers = ["safe"];
  assert.deepEqual(learnThrough({ answers }, { answers, isChecked: true }, { seed: "2" }), {
    kept: ["yes"],
    offered: ["yes"],
  });
});

test("claims that Back takes off are offered whole, and a damaged version is no hindrance", () => {
  const app = appWith({ "wumpus.v1.claims.earlier": '[{"text":"{","time":1}]' });
  const restore = ({ claims }) => claims;
  const work = new KeptClaims(app.earlier, assert.fail, restore);
  const [none, one, two] = [[], [1], [1, 2]].map((claims) => ({
    puzzle: "1-1",
    claims,
    marks: [],
  }));
  work.note(one, two);
  work.note(two, one);
  work.note(one, none);
  assert.deepEqual(app.kept(work, "title"), ["Puzzle 1-1: 2 claims and 0 marks", undefined]);
  assert.deepEqual([app.offers.length, app.offers[1]()], [2, [1, 2]]);
});

test("the golden versions stay as they are when new work is kept", () => {
  const golden = readFileSync(new URL("../golden/storage.json", import.meta.url), "utf8");
  const app = appWith(JSON.parse(golden));
  for (const work of [{ key: "games" }, new KeptWork(app), new KeptClaims(app.earlier)]) {
    app.earlier.keep(work, { text: "new" });
    const stored = JSON.parse(JSON.parse(golden)[`wumpus.v1.${work.key}.earlier`]);
    assert.deepEqual(app.earlier.versions(work).slice(1), stored);
  }
});
