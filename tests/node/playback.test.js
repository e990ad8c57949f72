import assert from "node:assert/strict";
import { test } from "node:test";
import { REPLY, STRIDE } from "../../www/game/playback.js";
import { settle, tableWith } from "./support.js";

/** The logic agent would turn back where this recording goes on. */
const RECORDED = "#preset=book&actions=FLFFGLLFFRFC&at=0";

test("Step goes forward along a recording, whoever is seated, and leaves it whole", async () => {
  for (const seat of ["", "&agent=logic", "&agent=probabilistic"]) {
    const { playback, now, view } = await tableWith(RECORDED + seat);
    const { recording, seats } = now();
    for (let press = 0; press < 14; press++) playback.step();
    await playback.settled();
    assert.deepEqual([view().at, view().status.score], [12, "988"]);
    assert.deepEqual([now().recording, now().seats], [recording, seats]);
  }
});

test("a run follows the recording at its pace, until it is paused", async () => {
  const { playback, clock, store, view } = await tableWith(RECORDED);
  await playback.toggleRun();
  await clock.wind(2 * store.state.pace);
  assert.deepEqual([view().at, store.state.mode], [3, "running"]);
  await playback.toggleRun();
  await clock.wind(10_000);
  assert.deepEqual([view().at, view().length, store.state.mode], [3, 12, "idle"]);
});

test("only a different move, or asking for it, cuts a recording", async () => {
  const { playback, actions, view, open } = await tableWith(RECORDED);
  await playback.play("F");
  assert.equal(view().length, 12);
  await playback.play("R");
  assert.equal(view().length, 2);
  await open(`${RECORDED}&agent=logic`);
  await actions.playOn();
  assert.deepEqual([view().at, view().length], [1, 1]);
});

test("only Watch seats an agent, which starts at once, and a person's move unseats it", async () => {
  const { playback, actions, now, store } = await tableWith("#preset=book&actions=F");
  await Promise.all([playback.step(), playback.toggleRun()]);
  assert.deepEqual([now().watching, now().view.length], [false, 1]);
  await actions.watch();
  assert.deepEqual([now().seats, now().view.at, store.state.mode], [["logic"], 2, "running"]);
  await playback.step();
  assert.deepEqual([now().view.at, store.state.mode], [2, "idle"], "Step pauses a run");
  await playback.play("L");
  assert.equal(now().watching, false);
});

test("a tap grabs the gold and climbs the ladder, but never ends a game that has not begun", async () => {
  const { playback, clock, now, open } = await tableWith("#preset=book");
  await playback.walkTo({ x: 1, y: 1 });
  assert.equal(now().view.length, 0);
  await open("#preset=book&actions=FLFF");
  await playback.walkTo({ x: 2, y: 3 }, true);
  assert.equal(now().view.length, 4, "the second half of a double tap does nothing");
  await playback.walkTo({ x: 2, y: 3 });
  await playback.walkTo({ x: 1, y: 1 });
  await clock.wind(10_000);
  assert.equal(now().isWon, true);
});

test("a walk goes a stride at a time, and Back stops it", async () => {
  const { playback, clock, store, view } = await tableWith("#preset=book&actions=F");
  await playback.walkTo({ x: 1, y: 2 });
  assert.deepEqual([view().at, store.state.mode], [2, "walking"]);
  await clock.wind(2 * STRIDE);
  assert.equal(view().at, 4);
  await playback.back();
  await clock.wind(10_000);
  assert.deepEqual([view().at, store.state.mode], [3, "idle"]);
});

test("a tap during a walk stops short of a pit; the same tap at rest steps in", async () => {
  const { playback, clock, view, toasts } = await tableWith("#preset=book&actions=F");
  playback.walkTo({ x: 1, y: 2 });
  await playback.walkTo({ x: 3, y: 1 });
  await clock.wind(10_000);
  assert.equal(view().outcome, "playing");
  assert.match(toasts[0], /stops beside/);
  await playback.walkTo({ x: 3, y: 1 });
  assert.equal(view().outcome, "fell");
});

test("one request takes the gold home", async () => {
  const { playback, clock, now } = await tableWith("#preset=book&actions=FLFFG");
  await playback.goHome();
  await clock.wind(10_000);
  assert.equal(now().isWon, true);
});

test("an opponent replies after a pause, and a request made meanwhile waits its turn", async () => {
  const { playback, clock, store, view } = await tableWith("#game=duel&seed=1&agent2=random");
  await playback.play("L");
  await playback.play("R");
  assert.deepEqual([view().at, store.state.mode], [1, "replying"]);
  await clock.wind(REPLY + STRIDE);
  assert.match(view().log[0].description, /1.*right/i);
  await clock.wind(10_000);
  assert.deepEqual([view().at, store.state.mode], [4, "idle"]);
});

test("a slow agent's move is made when it comes, and never in another position", async () => {
  const table = await tableWith("#preset=book&actions=F");
  const { playback, actions, view, store, clock } = table;
  let release = table.holdThoughts();
  await actions.seat(0, "probabilistic");
  await playback.step();
  await clock.wind(1000);
  await playback.step();
  assert.deepEqual([view().at, store.state.mode], [1, "stepping"]);
  release();
  release = table.holdThoughts();
  await settle();
  assert.equal(view().at, 2, "a press made while it thinks long adds no move");
  await playback.step();
  await playback.seek(0);
  await release();
  assert.deepEqual([view().at, view().length, store.state.mode], [0, 2, "idle"]);
});

test("Cancel ends a run, and Step asks the agent again", async () => {
  const table = await tableWith("#preset=book");
  const release = table.holdThoughts();
  await table.actions.seat(0, "probabilistic");
  await table.playback.toggleRun();
  table.jobs.cancel("advice");
  await release();
  assert.deepEqual([table.view().at, table.store.state.mode], [0, "idle"]);
  await table.playback.step();
  await settle();
  assert.equal(table.view().at, 1);
});

test("a refused move is told, and the game goes on", async () => {
  const { playback, view, toasts } = await tableWith("#preset=book");
  await playback.play("fly");
  await playback.play("F");
  assert.match(toasts[0], /fly/);
  assert.equal(view().at, 1);
});

test("another game stops the run of the last", async () => {
  const { playback, clock, view, open } = await tableWith("#preset=book&agent=logic");
  await playback.toggleRun();
  await open("#preset=supmuw-pit&agent=logic");
  await clock.wind(10_000);
  assert.equal(view().at, 0);
});
