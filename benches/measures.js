// Each measure takes a fresh page and returns its figures.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { MAPS } from "../www/learn/lessons/examples.js";
import {
  megabytes,
  open,
  openWithJobs,
  round,
  spread,
  watchMemory,
  workerMegabytes,
} from "./support.js";

export async function firstLoad(page) {
  const bodies = [];
  page.on("response", (response) => bodies.push(response.body()));
  await page.goto("./", { waitUntil: "networkidle" });
  const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
  return { files: sizes.length, gzippedKB: round(sizes.reduce((a, b) => a + b) / 1000) };
}

/** The longest that the page's thread is busy at a time, while the hardest links open. */
export async function blocking(page) {
  const hard = (name) => readFileSync(`tests/hard/${name}`, "utf8").trim();
  const [watched, fragment] = [
    "&agent=logic&square=9,9&show=odds",
    (link) => link.replace(/^[^#]*/, ""),
  ];
  const links = {
    book: "#preset=book",
    daily: "#daily=2026-12-27",
    wumplus: "#game=wumplus",
    deal64: "#size=64x64&fair=hard&seed=1",
    ...Object.fromEntries(
      ["dots-32", "dots-64", "count64-200"].map((name) => [
        name,
        fragment(hard(`${name}.link`)) + watched,
      ]),
    ),
    xor40: `#size=9x9&seed=1&${new URLSearchParams({ ask: hard("xor40.f") })}`,
  };
  await page.addInitScript(() => {
    self.tasks = [];
    const note = (list) => self.tasks.push(...list.getEntries().map(({ duration }) => duration));
    new PerformanceObserver(note).observe({ type: "longtask", buffered: true });
  });
  const longestMs = {};
  for (const [name, link] of Object.entries(links)) {
    await page.goto("about:blank");
    await open(page, link);
    await page.waitForFunction(() => !document.querySelector("[aria-busy=true]"));
    await page.waitForTimeout(500);
    longestMs[name] = (await page.evaluate(() => Math.max(0, ...self.tasks))) || "under 50";
  }
  return longestMs;
}

/** A step is the move, all its conclusions, the next decision, and the view back on the page. */
export const stepOn64x64 = (page) => timeSteps(page, "size=64&pits=0.05", 8);

/** The same, among 20 wumpuses. */
export const stepInAPack = (page) => timeSteps(page, "size=32&pits=0.03&wumpuses=20&golds=8", 12);

async function timeSteps(page, deal, games) {
  await watchMemory(page);
  await openWithJobs(page);
  const times = await page.evaluate(
    async ([deal, games]) => {
      const [times, lens] = [[], { reveal: false, truth: false }];
      for (let seed = 1; seed <= games; seed++) {
        let { snapshot } = await referee(
          "openAtOnce",
          `#${deal}&seed=${seed}&agent=logic`,
          0,
          lens,
        );
        while (!snapshot.hasEnded) {
          const start = performance.now();
          snapshot = await referee(
            "act",
            snapshot.link,
            [["play", snapshot.advice.choice, false]],
            lens,
          );
          times.push(performance.now() - start);
        }
      }
      return times;
    },
    [deal, games],
  );
  return { ...spread(times), ...(await megabytes(page)) };
}

/** From asking the worker to having the hybrid agent's move, over whole games on 4×4. */
export async function hybridMove(page) {
  await openWithJobs(page);
  const times = await page.evaluate(async () => {
    const [times, lens] = [[], { reveal: false, truth: false }];
    await jobs.call("agent", "open", "#seed=0", 0);
    for (let seed = 0; seed < 100; seed++) {
      let { snapshot } = await referee("openAtOnce", `#seed=${seed}`, 0, lens);
      while (!snapshot.hasEnded) {
        const start = performance.now();
        const { choice } = await jobs.call("agent", "advise", snapshot.link, "hybrid");
        times.push(performance.now() - start);
        snapshot = await referee("act", snapshot.link, [["play", choice, false]], lens);
      }
    }
    return times;
  });
  return spread(times);
}

/** From asking the worker to having its move, over whole games. A game's first move fills the table. */
export async function perfectDuel(page) {
  await watchMemory(page);
  await openWithJobs(page);
  const { times, first } = await page.evaluate(async () => {
    const [times, first, lens] = [[], [], { reveal: false, truth: false }];
    for (let seed = 0; seed < 100; seed++) {
      const deal = `#game=duel&seed=${seed}&${seed % 2 ? "fair" : "pits=0"}&agent=random`;
      let { snapshot } = await referee("openAtOnce", deal, 0, lens);
      while (!snapshot.hasEnded) {
        const start = performance.now();
        const { choice } = await jobs.call("agent", "advise", snapshot.link, "expectiminimax");
        times.push(performance.now() - start);
        if (snapshot.view.at === 0) first.push(times.at(-1));
        snapshot = await referee("act", snapshot.link, [["play", choice, false]], lens);
      }
    }
    return { times, first };
  });
  return { all: spread(times), first: spread(first), workerMB: await workerMegabytes(page) };
}

/** From asking the worker to having its answer, at points along dealt games. */
export async function studyOn32x32(page) {
  await openWithJobs(page);
  const times = await page.evaluate(async () => {
    const [times, lens] = [
      { odds: [], explain: [] },
      { reveal: false, truth: false },
    ];
    const deals = ["pits=0.05", "pits=0.1&fair", "pit-count=60", "game=wumplus&pits=0.05"];
    for (let seed = 0; seed < 24; seed++) {
      const deal = `#size=32&${deals[seed % 4]}&seed=${seed}&agent=logic`;
      const { link } = await jobs.call("study", "open", deal, 0);
      let { snapshot } = await referee("openAtOnce", link, 0, lens);
      for (let move = 1; !snapshot.hasEnded; move++) {
        const select = ["select", 1 + ((move * 7) % 32), 1 + (((move * 13) >> 3) % 32)];
        snapshot = await referee(
          "act",
          snapshot.link,
          [["play", snapshot.advice.choice, false], select],
          lens,
        );
        if (move % 37) continue;
        for (const [job, argument] of Object.entries({ odds: "death", explain: "" })) {
          const start = performance.now();
          await jobs.call("study", job, snapshot.link, argument);
          times[job].push(performance.now() - start);
        }
      }
    }
    return times;
  });
  return { odds: spread(times.odds), proof: spread(times.explain) };
}

/** Each from a cold start, with loading the worker. */
export async function solver(page) {
  const wait = async (link, ready, start = () => {}) => {
    await page.goto("about:blank");
    await open(page, link);
    const begun = performance.now();
    await start();
    await page.waitForFunction((ready) => document.querySelector(ready), ready);
    return round(performance.now() - begun);
  };
  const watch = () => page.getByLabel("Agent", { exact: true }).selectOption("Optimal");
  const review = () => page.getByRole("button", { name: "Review" }).click();
  const reviews = [await wait("#preset=book&actions=FLFFGLLFFRFC", "#review svg", review)];
  for (let seed = 1; seed < 12; seed++) {
    const actions = await page.evaluate(async (seed) => {
      const game = (await import("./api.js")).Game.open(`#seed=${seed}&fair`);
      // An early, wasted shot leads to the positions that best play never needs.
      const moves = seed % 3 ? [] : [..."FLS"];
      for (const move of moves) game.step(move);
      while (game.observe().outcome === "playing")
        game.step(moves[moves.push(game.suggest("logic").action) - 1]);
      return game.link();
    }, seed);
    reviews.push(await wait(actions, "#review svg", review));
  }
  return {
    review: spread(reviews),
    firstMoveMs: await wait("#preset=book&agent=logic", "#weighing li", watch),
    otherRulesMs: await wait("#pits=0.1&seed=2&fair&agent=logic", "#weighing li", watch),
  };
}

/** It is a measure of its own, since watching the memory turns the browser's cache off. */
export async function solverMemory(page) {
  await watchMemory(page);
  await open(page, "#pits=0.1&seed=2&fair&agent=optimal");
  await page.locator("#weighing li").first().waitFor();
  return { workerMB: await workerMegabytes(page) };
}

/**
 * First visits, on 1.6 Mbit/s with 150 ms round trips and the page's thread four times slower.
 * If $AGAINST is the address of another release, the two are visited in turn.
 */
export async function slowStart(page) {
  await page.goto("./icon.svg");
  const sites = [new URL("./", page.url()).href, process.env.AGAINST].filter(Boolean);
  const times = sites.map(() => []);
  for (let visit = 0; visit < 25; visit++) {
    for (const [index, site] of sites.entries()) {
      const fresh = await page.context().browser().newPage({ viewport: page.viewportSize() });
      // The new browser process must not still be starting.
      await fresh.waitForTimeout(1000);
      times[index].push(await slowVisit(fresh, site));
      await fresh.close();
    }
  }
  const [own, other] = times.map(spread);
  return other ? { own, other, ratio: Number((own.medianMs / other.medianMs).toFixed(3)) } : own;
}

async function slowVisit(page, address) {
  const session = await page.context().newCDPSession(page);
  const throughput = 1.6e6 / 8;
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 150,
    downloadThroughput: throughput,
    uploadThroughput: throughput,
  });
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.goto(address, { waitUntil: "commit" });
  const playable = await page.waitForFunction(
    () =>
      document.querySelector("#score")?.textContent &&
      // This runs in a frame, so the timer fires once the board is drawn.
      new Promise((done) => setTimeout(() => done(performance.now()))),
  );
  return playable.jsonValue();
}

export async function framesOn32x32(page) {
  await open(page, "#size=32&pits=0.02&seed=4&fair&agent=logic");
  await page.locator("#speed").selectOption("Fastest");
  return page.evaluate(async () => {
    const [wait, { clearRect }] = [
      (ms) => new Promise((done) => setTimeout(done, ms)),
      CanvasRenderingContext2D.prototype,
    ];
    let draws = 0;
    CanvasRenderingContext2D.prototype.clearRect = function (...area) {
      draws++;
      clearRect.apply(this, area);
    };
    const count = async (seconds) => {
      await wait(1000);
      draws = 0;
      await wait(1000 * seconds);
      return draws / seconds;
    };
    const idle = await count(1);
    document.querySelector("#run").click();
    const running = await count(15);
    if (document.querySelector("#ending")) throw new Error("The game ended too soon.");
    return { idle, running, moves: document.querySelector("#move-number").textContent };
  });
}

export async function memoryOver1000Games(page) {
  await watchMemory(page);
  await open(page, "#seed=1&agent=logic");
  const play = (games) =>
    page.evaluate(async (games) => {
      const find = (id) => document.getElementById(id);
      const change = () =>
        new Promise((done) => {
          new MutationObserver((_, observer) => done(observer.disconnect())).observe(find("page"), {
            subtree: true,
            childList: true,
            attributes: true,
            characterData: true,
          });
        });
      for (let game = 0; game < games; game++) {
        while (!find("ending")) await change(find("step").click());
        find("another").click();
        while (find("ending")) await change();
      }
    }, games);
  await play(200);
  const before = await megabytes(page);
  await play(1000);
  return { before, after: await megabytes(page) };
}

/** From asking the worker to having its answer: making ten years of Sundays, and playing some. */
export async function puzzles(page) {
  await openWithJobs(page);
  const times = await page.evaluate(async () => {
    const times = { first: [], making: [], proved: [], slip: [], hint: [] };
    const timed = async (list, ...call) => {
      const start = performance.now();
      const result = await jobs.call("puzzle", ...call);
      list.push(performance.now() - start);
      return result;
    };
    for (let week = 0; week < 522; week++) {
      const date = new Date(Date.UTC(2027, 0, 3 + 7 * week)).toISOString().slice(0, 10);
      await timed(week ? times.making : times.first, "puzzleMake", date);
      if (week % 10) continue;
      let turn = await timed([], "puzzleTurn", date, undefined, { to: "look" }, date);
      const request = (list, request) =>
        timed(list, "puzzleTurn", date, turn.attempt, request, date);
      while (!turn.view.result) {
        const { square, shoots } = (await request(times.hint, { to: "hint" })).attempt.faults.at(
          -1,
        ).claim;
        await request(times.slip, { to: shoots ? "enter" : "shoot", square }).catch(() => {});
        turn = await request(times.proved, { to: shoots ? "shoot" : "enter", square });
      }
    }
    return times;
  });
  return Object.fromEntries(Object.entries(times).map(([name, list]) => [name, spread(list)]));
}

/** Marking 300 hand-ins that have every kind of question, from asking the worker to having the table. */
export async function marking(page) {
  await openWithJobs(page);
  return page.evaluate(async () => {
    const set = {
      name: "Week 3",
      kinds: "squares-1,squares-2,squares-3,proof,chance",
      secret: "s",
    };
    const { code } = await jobs.call("learn", "marking", set, []);
    const answers = [
      ...Array(3).fill("safe,pit,safe,unknown,wumpus,safe"),
      "1-2:;3-4:;5-6:;7-8:;13-14:",
      "31",
    ];
    let text = "";
    for (let student = 0; student < 300; student++)
      text += `${(await jobs.call("learn", "homework", code, `s${student}`, answers)).code}\n`;
    const start = performance.now();
    const { marked } = await jobs.call("learn", "marking", set, [{ name: "list", text }]);
    return { rows: marked.rows.length, milliseconds: Math.round(performance.now() - start) };
  });
}

/** A table of 16 symbols from the worker, and the page's work for each step of each lesson. */
export async function lessons(page) {
  const chain = Array.from({ length: 15 }, (_, n) => `X${n} | X${n + 1} => X${(n + 5) % 16}`);
  const texts = { kb: chain.join("\n"), ask: "X0 | X15", over: "" };
  await openWithJobs(page);
  const tables = await page.evaluate(async (texts) => {
    const times = [];
    for (let round = 0; round <= 30; round++) {
      const start = performance.now();
      await jobs.call("learn", "lesson", "table", texts);
      times.push(performance.now() - start);
    }
    return times.slice(1);
  }, texts);
  const own = new URLSearchParams(texts);
  const links = {
    worlds: "worlds&example=thirty-two",
    table: "table",
    table16: `table&${own}`,
    cnf: `cnf&${own}`,
    resolution: "resolution&example=weather",
    dpll: `dpll&${own}`,
  };
  const steps = {};
  for (const [name, link] of Object.entries(links)) {
    await page.goto("about:blank");
    await page.goto(`./#learn=${link}`);
    await page.locator("#move-number").waitFor();
    const times = await page.evaluate(async () => {
      const times = [];
      for (let left = Number(document.getElementById("timeline").max); left > 0; left--) {
        await new Promise((resolve) => setTimeout(resolve, 100));
        const start = performance.now();
        dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown" }));
        await Promise.resolve();
        document.body.getBoundingClientRect();
        times.push(performance.now() - start);
      }
      return times;
    });
    steps[name] = spread(times);
  }
  return { table16: spread(tables), steps };
}

/** From changing a lesson's setting or step to the frame that shows the answer, the worker included. */
export async function following(page) {
  const figures = {};
  for (const [name, [link, selector]] of Object.entries({
    race32: [`race&${new URLSearchParams({ map: MAPS.large })}`, ".slider input"],
    values16: [`values&${new URLSearchParams({ map: MAPS.wide })}`, ".slider input"],
    learning: ["learning", ".slider input"],
    tree: ["duel-tree&depth=4&pruning=no", "#timeline"],
  })) {
    await page.goto("about:blank");
    await page.goto(`./#learn=${link}`);
    await page.locator("#learn-words").waitFor();
    const times = await page.evaluate(timeInputs, selector);
    figures[name] = { ...spread(times), step: await page.locator("#move-number").innerText() };
  }
  return figures;
}

/** The wait for the browser's next frame is left out, and the drawing in that frame is counted. */
async function timeInputs(selector) {
  const [times, input, frame] = [[], document.querySelector(selector), requestAnimationFrame];
  let [answered, drawing] = [() => {}, 0];
  self.requestAnimationFrame = (draw) =>
    frame((now) => {
      const start = performance.now();
      draw(now);
      drawing += performance.now() - start;
    });
  const { postMessage } = Worker.prototype;
  const listen = ({ data }) => "result" in data && setTimeout(answered);
  Worker.prototype.postMessage = function (message) {
    this.addEventListener("message", listen);
    postMessage.call(this, message);
  };
  for (let turn = 1; turn <= 60; turn++) {
    drawing = 0;
    const start = performance.now();
    await new Promise((resolve) => {
      answered = resolve;
      input.value = (Number(input.value) + 1) % (Number(input.max) + 1);
      input.dispatchEvent(new Event("input"));
    });
    document.body.getBoundingClientRect();
    const [waited, drawn] = [performance.now() - start, drawing];
    await new Promise((resolve) => setTimeout(resolve, 60));
    times.push(waited + drawing - drawn);
  }
  return times;
}

/** Each right and wrong law of the tests, judged in the worker as when it has just been typed. */
export async function laws(page) {
  const names =
    "start breeze stench one-wumpus percepts ok arrow wumpus-alive facing location".split(" ");
  const read = (/** @type {string} */ name) =>
    readFileSync(`tests/laws/${name}.txt`, "utf8").trim();
  const right = read("right")
    .split("\n\n")
    .map((law, place) => [names[place], law]);
  const wrong = read("wrong")
    .split("\n")
    .slice(1)
    .map((line) => line.split(" | "))
    .map(([name, , , law]) => [name, law.replace(" ; ", "\n")]);
  await openWithJobs(page);
  const { times, agent } = await page.evaluate(
    async ([right, wrong]) => {
      const timed = async (...call) => {
        const start = performance.now();
        await jobs.call("learn", ...call);
        return performance.now() - start;
      };
      await timed("judgeLaws", "start", {});
      const times = [];
      for (const [name, law] of [...right, ...wrong])
        times.push(await timed("judgeLaws", name, { [name]: law }));
      return { times, agent: await timed("lessonOnGame", "your-agent", Object.fromEntries(right)) };
    },
    [right, wrong],
  );
  return { law: spread(times), agent: round(agent) };
}
