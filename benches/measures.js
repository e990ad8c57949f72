// Each measure takes a fresh page and returns its figures.

import { gzipSync } from "node:zlib";

const round = (value) => Number(value.toFixed(1));

function spread(times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share) => round(sorted[Math.floor(share * (sorted.length - 1))]);
  return { samples: times.length, medianMs: at(0.5), p99Ms: at(0.99), worstMs: at(1) };
}

async function open(page, link = "") {
  await page.goto(`./${link}`);
  await page.locator("#score").waitFor();
}

async function megabytes(page) {
  const wasm = await page.evaluate(async () => {
    const { default: init } = await import("./pkg/wumpus.js");
    return (await init()).memory.buffer.byteLength;
  });
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  return { wasmMB: round(wasm / 1e6), scriptMB: round(usedSize / 1e6) };
}

export async function firstLoad(page) {
  const bodies = [];
  page.on("response", (response) => bodies.push(response.body()));
  await page.goto("./", { waitUntil: "networkidle" });
  const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
  return { files: sizes.length, gzippedKB: round(sizes.reduce((a, b) => a + b) / 1000) };
}

/** A step is the move, all its conclusions, the next decision, and the view in JavaScript. */
export async function stepOn64x64(page) {
  await open(page);
  const times = await page.evaluate(async () => {
    const { Match } = await import("./match.js");
    const { PageGame } = await import("./pkg/wumpus.js");
    const times = [];
    for (let seed = 1; seed <= 8; seed++) {
      const match = new Match(new PageGame(`#size=64&pits=0.05&seed=${seed}&agent=logic`, 0));
      while (!match.over) {
        const start = performance.now();
        match.step();
        times.push(performance.now() - start);
      }
      match.table.free();
    }
    return times;
  });
  return { ...spread(times), ...(await megabytes(page)) };
}

/** From asking the worker to having its move, over whole games. A game's first move fills the table. */
export async function perfectDuel(page) {
  await open(page);
  const { times, first, longestFrameMs } = await page.evaluate(async () => {
    const { Background } = await import("./background.js");
    const { PageGame } = await import("./pkg/wumpus.js");
    const [worker, times, first] = [new Background(), [], []];
    let [longestFrameMs, frame] = [0, performance.now()];
    setInterval(() => {
      longestFrameMs = Math.max(longestFrameMs, performance.now() - frame);
      frame = performance.now();
    }, 16);
    for (let seed = 0; seed < 100; seed++) {
      const table = new PageGame(
        `#game=duel&seed=${seed}&${seed % 2 ? "fair" : "pits=0"}&agent=random`,
        0,
      );
      for (let move = 0; !table.over(); move++) {
        const start = performance.now();
        table.play((await worker.run("advise", [table.link(), "expectiminimax"])).choice);
        times.push(performance.now() - start);
        if (move === 0) first.push(times.at(-1));
      }
    }
    return { times, first, longestFrameMs };
  });
  return {
    all: spread(times),
    first: spread(first),
    longestFrameMs: round(longestFrameMs),
    workerMB: await workerMegabytes(page),
  };
}

async function workerMegabytes(page) {
  const bytes = await page
    .workers()
    .at(-1)
    .evaluate(async () => {
      const { default: init } = await import("./pkg/full.js");
      return (await init()).memory.buffer.byteLength;
    });
  return round(bytes / 1e6);
}

/** From asking the worker to having its answer, at points along dealt games. */
export async function studyOn32x32(page) {
  await open(page);
  const times = await page.evaluate(async () => {
    const { Background } = await import("./background.js");
    const { PageGame } = await import("./pkg/wumpus.js");
    const [worker, times] = [new Background(), { odds: [], explain: [] }];
    const deals = ["pits=0.05", "pits=0.1&fair", "pit-count=60", "game=wumplus&pits=0.05"];
    await worker.run("deal", ["#", 0]);
    for (let seed = 0; seed < 24; seed++) {
      const table = new PageGame(`#size=32&${deals[seed % 4]}&seed=${seed}`, 0);
      for (let move = 1; !table.over(); move++) {
        table.play(table.adviseAtOnce("logic").choice);
        if (move % 37) continue;
        table.select(1 + ((move * 7) % 32), 1 + (((move * 13) >> 3) % 32));
        for (const [job, argument] of [
          ["odds", "death"],
          ["explain", ""],
        ]) {
          const start = performance.now();
          await worker.run(job, [table.link(), argument]);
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
  const review = () => page.locator("#show-review").click();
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
    workerMB: await workerMegabytes(page),
  };
}

/** First visits, on 1.6 Mbit/s with 150 ms round trips and a processor four times slower. */
export async function slowStart(page) {
  const times = [];
  await page.goto("./icon.svg");
  for (let visit = 0; visit < 9; visit++) {
    const settings = { viewport: page.viewportSize() };
    const fresh = await page.context().browser().newPage(settings);
    // The new browser process must not still be starting.
    await fresh.waitForTimeout(1000);
    times.push(await slowVisit(fresh, new URL("./", page.url()).href));
    await fresh.close();
  }
  return spread(times);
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
    const [wait, { reset }] = [
      (ms) => new Promise((done) => setTimeout(done, ms)),
      CanvasRenderingContext2D.prototype,
    ];
    let draws = 0;
    CanvasRenderingContext2D.prototype.reset = function () {
      draws++;
      reset.call(this);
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
    if (!document.querySelector("#ending").hidden) throw new Error("The game ended too soon.");
    return { idle, running, moves: document.querySelector("#move-number").textContent };
  });
}

export async function memoryOver1000Games(page) {
  await open(page, "#seed=1");
  const play = (games) =>
    page.evaluate(async (games) => {
      for (let game = 0; game < games; game++) {
        document.querySelector("#another").click();
        await new Promise((done) => setTimeout(done, 4));
        while (document.querySelector("#ending").hidden) document.querySelector("#step").click();
      }
    }, games);
  await play(200);
  const before = await megabytes(page);
  await play(1000);
  return { before, after: await megabytes(page) };
}
