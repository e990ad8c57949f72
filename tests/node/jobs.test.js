import assert from "node:assert/strict";
import { test } from "node:test";
import { Jobs, SLOW } from "../../www/core/jobs.js";
import { Store } from "../../www/core/store.js";
import { GRACE } from "../../www/core/worker-queue.js";
import { HandWorker, handClock, settle } from "./support.js";

function setUp() {
  const [store, clock, workers] = [new Store({ jobs: {} }), handClock(), []];
  const spawn = () => workers[workers.push(new HandWorker()) - 1];
  const jobs = new Jobs(store, spawn, clock);
  const ask = (formula) => jobs.want("why", { worker: "study", job: "explain", args: [formula] });
  return { jobs, clock, workers, ask, why: () => store.state.jobs.why };
}

test("the same question is asked once, and its answer goes with it", async () => {
  const { jobs, workers, ask, why } = setUp();
  ask("P22");
  ask("P22");
  assert.equal(why().status, "working");
  await workers[0].say({ result: "open" });
  assert.deepEqual([why().status, why().result, workers[0].asked.length], ["done", "open", 1]);
  jobs.want("why");
  assert.equal(why(), undefined);
});

test("a slow question shows no older answer", async () => {
  const { clock, workers, ask, why } = setUp();
  ask("P22");
  await workers[0].say({ result: "open" });
  ask("hard");
  await clock.wind(SLOW);
  assert.deepEqual([why().isSlow, why().result, why().earlier], [true, undefined, undefined]);
});

test("an answer that comes after its question has gone is not shown", async () => {
  const { workers, ask, why } = setUp();
  for (const formula of ["first", "passed over", "last"]) ask(formula);
  await workers[0].say({ result: "to the first" });
  assert.equal(why().result, undefined);
  await workers[0].say({ result: "to the last" });
  assert.equal(why().result, "to the last");
  assert.deepEqual(
    workers[0].asked.flatMap(({ args }) => args),
    ["first", "last"],
  );
});

test("a worker stuck on a dropped question is ended, but not while it is loading", async () => {
  const { clock, workers, ask } = setUp();
  ask("endless");
  ask("P22");
  await clock.wind(10 * GRACE);
  assert.equal(workers[0].isEnded, false);
  await workers[0].say({ begun: true });
  await clock.wind(GRACE);
  assert.deepEqual([workers[0].isEnded, workers[1].asked[0].args], [true, ["P22"]]);
});

test("Cancel ends the work at once, and it begins again only when asked to", async () => {
  const { jobs, workers, ask, why } = setUp();
  ask("hard");
  jobs.cancel("why");
  await settle();
  ask("hard");
  assert.deepEqual([why().status, workers[0].isEnded, workers.length], ["cancelled", true, 1]);
  jobs.retry("why");
  await workers[1].say({ result: "proved" });
  assert.equal(why().result, "proved");
});

test("a worker that dies is replaced once, and a failure is never for good", async () => {
  const { jobs, workers, ask, why } = setUp();
  ask("P22");
  workers[0].onerror(new Event("error"));
  assert.equal(why().status, "working");
  await workers[1].say({ unloaded: true });
  assert.equal(why().status, "failed");
  assert.match(why().error.message, /could not be loaded/);
  jobs.retry("why");
  await workers[2].say({ result: "open" });
  assert.equal(why().status, "done");
});

test("a job that is declined goes to another worker, and one that traps is reported", async () => {
  const { workers, ask, why } = setUp();
  ask("P22");
  await workers[0].say({ declined: true });
  await workers[1].say({ result: "open" });
  assert.equal(why().result, "open");
  ask("P31");
  await workers[1].say({ error: "a fault", trapped: true });
  assert.deepEqual([why().error.message, workers[1].isEnded, workers.length], ["a fault", true, 2]);
});

test("a refusal keeps its kind, and progress shows in the state", async () => {
  const { workers, ask, why } = setUp();
  ask("P2");
  await workers[0].say({ progress: 7 });
  assert.equal(why().progress, 7);
  await workers[0].say({ error: "no such square", details: { kind: "syntax" } });
  assert.equal(why().error.kind, "syntax");
});

test("one worker does not wait for another", async () => {
  const { jobs, workers, ask } = setUp();
  ask("endless");
  const answer = jobs.call("referee", "catalogue");
  await workers[1].say({ result: [] });
  assert.deepEqual(await answer, []);
});
